// The hot-loop finder.
import { reconcile, type Reconciliation } from '../index.ts'
import {
  COMPARISONS,
  CheckingEngine,
  locate,
  pathText,
  readDocuments,
  WRITES,
  type LoopSettings,
} from '../workbench/cli-entry.ts'
import { defineCommand } from './command.ts'
import { onlyFile, readFile, readFiles, type File } from './files.ts'
import { choice, CLUSTER_FLAGS, flagsNamed, wholeNumber, type Flags } from './flags.ts'
import { CallError, EXIT, printData, type Io } from './io.ts'
import { DATA_FORMATS, dataText } from './output.ts'
import { startFrom, stepOf } from './plan.ts'
import { reportMishaps } from './report.ts'
import { settingsFrom } from './settings.ts'

async function rivalOf({ autoscaler, rival }: Flags, io: Io): Promise<LoopSettings['rival']> {
  if (autoscaler !== undefined && rival !== undefined)
    throw new CallError('cannot specify --autoscaler and --rival together')
  if (autoscaler !== undefined)
    return { type: 'autoscaler', replicas: wholeNumber('autoscaler', autoscaler, 2 ** 31 - 1) }
  return rival === undefined ? undefined : { type: 'operator', desired: (await readFile(rival, io)).text }
}

function listAndKey(setting: string): { list: string; key: string } {
  const [, list, key] = /^(.+)=([\w-]+)$/.exec(setting) ?? []
  if (!list || !key) throw new CallError(`--match-by takes PATH=KEY, not ${JSON.stringify(setting)}`)
  return { list, key }
}

function findingText({ verdict, summary, fields, remedies }: Reconciliation, { name, text }: File): string {
  const managed = readDocuments(text).length - 1
  const fieldLines = fields.map(({ path, reason }) => {
    const found = locate(text, managed, path)
    return `${name}:${(found?.key ?? found?.value)?.start.line ?? 1}: ${pathText(path)}: ${reason}`
  })
  const remedyLines = remedies.map(({ label }) => `  - ${label}`)
  return [
    `${verdict}: ${summary}`,
    ...fieldLines,
    ...(remedies.length > 0 ? ['Each of these settles it:'] : []),
    ...remedyLines,
  ].join('\n')
}

async function findLoop(flags: Flags, io: Io): Promise<number> {
  const format = choice('output', flags.output, DATA_FORMATS)
  const settings: LoopSettings = {
    compare: choice('compare', flags.compare, COMPARISONS) ?? 'whole',
    write: choice('write', flags.write, WRITES),
    trustLive: flags['trust-live'],
    matchBy: flags['match-by']?.map(listAndKey),
    rival: await rivalOf(flags, io),
  }
  const file = await onlyFile(flags.filename, io)
  const existing = await readFiles(flags.existing ?? [], false, io)
  const { scenario } = await startFrom(existing, await settingsFrom(flags, io), flags, new CheckingEngine(), io)
  reportMishaps(stepOf(file, { verb: 'create' }), io)
  const found = await reconcile({ ...scenario, ...settings, desired: file.text })
  for (const caveat of found.caveats) io.err(`${file.name}: caveat: ${caveat}`)
  printData(io, format ? dataText(found, format) : findingText(found, file), format)
  return found.verdict === 'settles' ? EXIT.accepted : EXIT.refused
}

export const loop = defineCommand({
  summary: 'Find out whether a controller that wants this manifest ever comes to rest',
  usage: ['loop -f FILE [--compare HOW]'],
  flags: {
    ...flagsNamed(
      'filename',
      'existing',
      'existing-verb',
      'compare',
      'write',
      'trust-live',
      'match-by',
      'autoscaler',
      'rival',
    ),
    ...CLUSTER_FLAGS,
    ...flagsNamed('output'),
  },
  act: (flags, io) => findLoop(flags, io),
})
