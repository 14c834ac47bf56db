// npx tsx e2e/parity/copied/main.ts
// Types each copied command into a shell, with the real kubectl and Helm and a real server on loopback, and checks that
// the request which arrives is the one that the engine sent.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual, promisify } from 'node:util'
import { exportCommand } from '../../../app/panels/editors/export-command.ts'
import { Engine } from '../../../src/engine/engine.ts'
import type { Write } from '../../../src/engine/write.ts'
import type { Step } from '../../../src/index.ts'
import { minorOf } from '../../../src/releases/versions.ts'
import { urlOf } from '../../../src/server/request.ts'
import { commandOf } from '../../../src/workbench/command.ts'
import { binary, CLIENT_RELEASE } from '../cluster/binaries.ts'
import { Cluster } from '../cluster/cluster.ts'
import { Wire, type Exchange } from '../player/wire.ts'
import { COPIED_CASES, type CopiedCase } from './cases.ts'

const PROXY_ADDRESS = '127.0.0.1:8001'
const PROXY_COMMENT = '# through kubectl proxy'

const cluster = await Cluster.start({ kubernetes: CLIENT_RELEASE })
const wire = await Wire.open(cluster)
const home = fs.mkdtempSync(path.join(cluster.dir, 'home-'))
const engine = new Engine()

function writeFiles({ submitted }: Step): void {
  const files = {
    'submitted.yaml': submitted,
    'submitted.json': submitted,
    'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
    'chart/templates/all.yaml': submitted,
    kubeconfig: JSON.stringify({
      'current-context': 'local',
      contexts: [{ name: 'local', context: { cluster: 'local' } }],
      clusters: [{ name: 'local', cluster: { server: wire.proxyUrl } }],
    }),
  }
  fs.mkdirSync(path.join(home, 'chart/templates'), { recursive: true })
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(home, name), text, { mode: 0o600 })
}

async function type(command: string, step: Step): Promise<void> {
  writeFiles(step)
  const programs = [binary(CLIENT_RELEASE, 'kubectl'), binary(step.verb === 'helm3' ? 'helm3' : 'helm', 'helm')]
  const PATH = [...programs.map((program) => path.dirname(program)), process.env.PATH].join(path.delimiter)
  const options = { cwd: home, env: { PATH, HOME: home, KUBECONFIG: path.join(home, 'kubeconfig') } }
  const proxyFlags = command.split(PROXY_COMMENT)[1]
  if (proxyFlags === undefined) {
    await promisify(execFile)('sh', ['-c', command], options)
    return
  }
  // The usual port may be somebody else's, so the proxy takes a free one.
  const proxy = spawn('sh', ['-c', `exec kubectl proxy --port=0${proxyFlags}`], options)
  try {
    const address = /127\.0\.0\.1:\d+/.exec(String(await once(proxy.stdout, 'data')))?.[0]
    if (!address) throw new Error('kubectl proxy named no address')
    await promisify(execFile)('sh', ['-c', command.replace(PROXY_ADDRESS, address)], options)
  } finally {
    proxy.kill()
  }
}

function summaryOf(method: string, url: string, code: number, user: unknown, groups: unknown): object {
  const { pathname, searchParams } = new URL(url, 'http://server')
  const option = (name: string): string | null => searchParams.get(name)
  return { method, pathname, code, manager: option('fieldManager'), force: option('force') === 'true', user, groups }
}

function expectedOf({ sent }: Write, { as, asGroups }: Step): object | undefined {
  const [first] = sent
  return first && summaryOf(first.request.method, urlOf(first.request), first.response.code, as, asGroups?.join(', '))
}

function arrivedOf({ method, url, answer, headers = {} }: Exchange): object {
  // Helm sends each group twice.
  const named = headers['impersonate-group']
  const groups = named && [...new Set(String(named).split(', '))].join(', ')
  return summaryOf(method, url, answer.code, headers['impersonate-user'], groups)
}

async function isSame({ about, steps, command }: CopiedCase): Promise<boolean> {
  const played = await engine.play({ kubernetes: CLIENT_RELEASE, steps })
  let expected: object | undefined
  for (const [index, step] of steps.entries()) {
    const write = played[index]?.writes.at(-1)
    if (!write) throw new Error(`${about}: step ${index + 1} wrote nothing`)
    wire.take()
    await type(index === steps.length - 1 ? command : commandOf(step, write), step)
    expected = expectedOf(write, step)
  }
  const arrived = wire
    .take()
    .filter(({ method }) => method !== 'GET')
    .map(arrivedOf)
  const same = arrived.some((request) => isDeepStrictEqual(request, expected))
  console.log(`${same ? 'same   ' : 'DIFFERS'} ${command}`)
  if (!same) console.log({ expected, arrived })
  return same
}

/** The Cluster tab's command must run, and the engine must take every object that it exports. */
async function exportIsUsable(): Promise<boolean> {
  const command = exportCommand(minorOf(CLIENT_RELEASE))
  await type(command, { verb: 'store', submitted: '' })
  const text = fs.readFileSync(path.join(home, 'cluster.yaml'), 'utf8')
  const { clusterWrites } = (await engine.start({ kubernetes: CLIENT_RELEASE, cluster: text, steps: [] })).setting
  const taken = clusterWrites.filter(({ accepted }) => accepted).length
  console.log(`${taken} of ${clusterWrites.length} objects taken from ${command}`)
  return taken > 0 && taken === clusterWrites.length
}

try {
  for (const copied of COPIED_CASES) if (!(await isSame(copied))) process.exitCode = 1
  if (!(await exportIsUsable())) process.exitCode = 1
} finally {
  wire.close()
  cluster.stop()
}
