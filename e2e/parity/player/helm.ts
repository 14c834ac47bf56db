// The real Helm, given a chart that renders to exactly the step's text.
import { execFile, execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import type { Step } from '../../../src/index.ts'
import { binary } from '../cluster/binaries.ts'
import type { Ran } from './kubectl.ts'

const VERSIONS = { helm: '4.2.0', helm3: '3.19.0' }

function installed(verb: keyof typeof VERSIONS): string {
  const file = binary(verb, 'helm')
  if (!fs.existsSync(file)) {
    const prefix = path.dirname(path.dirname(file))
    const args = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `kubernetes-helm=${VERSIONS[verb]}`]
    execFileSync('micromamba', args, { stdio: ['ignore', 2, 2] })
  }
  return file
}

function writeChart(home: string, render: string, server: string): void {
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
    'chart/render.txt': render,
    'chart/templates/all.yaml': '{{ .Files.Get "render.txt" }}',
    kubeconfig: JSON.stringify({
      'current-context': 'local',
      contexts: [{ name: 'local', context: { cluster: 'local' } }],
      clusters: [{ name: 'local', cluster: { server } }],
    }),
  }
  fs.mkdirSync(path.join(home, 'chart/templates'), { recursive: true })
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(home, name), text, { mode: 0o600 })
}

/** Of what Helm prints, only its error is kept. `folder` gets Helm's files. */
export function runHelm(step: Step, server: string, folder: string): Promise<Ran> {
  const { verb, submitted, force, namespace, helmRelease } = step
  const home = fs.mkdtempSync(path.join(folder, 'helm-'))
  writeChart(home, submitted, server)
  const args = [
    'upgrade',
    '--install',
    ...(namespace ? [`--namespace=${namespace}`] : []),
    ...(force && verb === 'helm' ? ['--force-conflicts'] : []),
    '--',
    helmRelease || 'release',
    './chart',
  ]
  const env = { HOME: home, KUBECONFIG: path.join(home, 'kubeconfig'), GOMAXPROCS: '1', GOGC: 'off' }
  const program = installed(verb === 'helm3' ? 'helm3' : 'helm')
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd: home, env, timeout: 180_000 }, (error, _stdout, stderr) => {
      fs.rmSync(home, { recursive: true, force: true })
      if (error?.killed) reject(new Error('Helm did not finish'))
      else resolve({ succeeded: !error, terminal: /^Error: [^]*/m.exec(stderr)?.[0].trimEnd() ?? '' })
    })
  })
}
