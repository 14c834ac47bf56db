// A chart's two renders: our command as a whole process, against kubectl's server-side dry run.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import type { Cluster } from '../parity/cluster/cluster.ts'
import { checkPlayable } from '../parity/player/guard.ts'
import { kubectlOn } from './kubectl.ts'
import { definitions, render } from './renders.ts'
import { median, millisecondsOf, type Race } from './timing.ts'

const ROUNDS = 7
const PARTS = ['crds', 'old', 'new'] as const
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.log('maxRSS',process.resourceUsage().maxRSS))"

type Chart = Record<(typeof PARTS)[number], string>

function readPart(folder: string, part: string): string {
  const file = path.join(folder, `${part}.yaml`)
  return (fs.existsSync(file) ? fs.readFileSync(file) : gunzipSync(fs.readFileSync(`${file}.gz`))).toString()
}

/** Without a folder: a made-up chart of a real one's size, most of which is its own three CRDs. */
function chartIn(folder: string | undefined): Chart {
  if (folder) return { crds: readPart(folder, 'crds'), old: readPart(folder, 'old'), new: readPart(folder, 'new') }
  return {
    crds: definitions('others', 4, 450),
    old: `${definitions('own', 3, 1550)}---\n${render(57, 0)}`,
    new: `${definitions('own', 3, 2050)}---\n${render(57, 1)}`,
  }
}

function runCommand(nodeFlags: string[], files: Chart, version: string): string {
  const existing = ['--existing', files.crds, '--existing', files.old, '--existing-verb', 'server-side-apply']
  const words = ['apply', '--server-side', '-f', files.new, ...existing, '--kubernetes', version]
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, 'dist/lib/cli.js', ...words], {
    encoding: 'utf8',
  })
  // 1 is a refusal, which a real chart may hold.
  if (status !== 0 && status !== 1) throw new Error(`the command failed: ${stderr}`)
  return stdout
}

export async function raceChart(
  cluster: Cluster,
  version: string,
  folder: string | undefined,
): Promise<{ race: Race; megabytes: number }> {
  const chart = chartIn(folder)
  const files = { ...chart }
  for (const part of PARTS) {
    checkPlayable({ kubernetes: version, steps: [{ verb: 'apply', submitted: chart[part] }] })
    files[part] = path.join(cluster.dir, `${part}.yaml`)
    fs.writeFileSync(files[part], chart[part])
  }
  for (const name of new Set(chart.old.match(/(?<=^ {2}namespace: "?)[\w-]+/gm)))
    kubectlOn(cluster, ['create', 'namespace', name])
  for (const file of [files.crds, files.old]) {
    const { status, stderr } = kubectlOn(cluster, ['apply', '--server-side', '-f', file])
    if (status !== 0) throw new Error(`the server didn't take ${file}: ${stderr}`)
    kubectlOn(cluster, ['wait', '--for=condition=Established', 'crd', '--all'])
  }
  const ours: number[] = []
  const theirs: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await millisecondsOf(() => runCommand([], files, version)))
    theirs.push(
      await millisecondsOf(() => kubectlOn(cluster, ['apply', '--server-side', '--dry-run=server', '-f', files.new])),
    )
  }
  const kilobytes = /maxRSS (\d+)/.exec(runCommand(['--import', REPORT_MEMORY], files, version))?.[1]
  const work = `${folder ? 'A published' : 'A made-up'} chart's upgrade as a whole process, against kubectl`
  return { race: { work, ours: median(ours), theirs: median(theirs), goal: 2 }, megabytes: Number(kilobytes) / 1024 }
}
