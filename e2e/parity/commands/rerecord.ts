import { isDeepStrictEqual, parseArgs } from 'node:util'
import { caseFiles, readCases, writeCases, type RecordedCase } from '../judge/case-files.ts'
import { isRecorded } from '../judge/readable-cases.ts'
import { Player } from '../player/player.ts'
import { record, recordTwice } from '../recorder/record.ts'
import type { Command } from './options.ts'

const help = `rerecord FILE_OR_FOLDER… [options]
  Asks real servers for the answers that kept cases lack: those of a new case, and the details of an older refusal.
  --only PATTERN       the cases whose id fits this regular expression
  --replace            record them anew, whatever they hold`

const OPTIONS = { only: { type: 'string', default: '' }, replace: { type: 'boolean', default: false } } as const
const SAVED_EVERY = 200

const lacksRefusals = ({ expected, refusals }: RecordedCase): boolean =>
  !refusals && expected.some(({ status }) => status)

/** The cases that can share a server, the largest group first. */
function byServer(cases: RecordedCase[]): RecordedCase[][] {
  const groups = new Map<string, RecordedCase[]>()
  for (const item of cases) {
    const { kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange } = item.scenario
    const key = JSON.stringify([kubernetes, featureGates, runtimeConfig, serviceCIDRs, nodePortRange])
    groups.set(key, groups.get(key) ?? [])
    groups.get(key)?.push(item)
  }
  return [...groups.values()].sort((one, other) => other.length - one.length)
}

async function recordAnew(player: Player, item: RecordedCase): Promise<void> {
  const { expected, refusals, terminal } = await recordTwice(player, { id: item.id, scenario: item.scenario })
  Object.assign(item, { expected, refusals, terminal })
}

/** The kept answer stays as it is, and gains the details only if the server answers the same again. */
async function addRefusals(player: Player, item: RecordedCase): Promise<void> {
  const { expected, refusals } = await record(player, item)
  if (!isDeepStrictEqual(expected, item.expected)) throw new Error('the server answered otherwise this time')
  item.refusals = refusals
}

async function run(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (positionals.length === 0) throw new Error('Name a file or a folder of recordings.')
  const files = caseFiles(positionals).map((file) => ({ file, cases: readCases(file) }))
  const chosen = files.flatMap(({ cases }) => cases).filter(({ id }) => new RegExp(values.only).test(id))
  const isDue = (item: RecordedCase): boolean => values.replace || !isRecorded(item)
  const unsaved = new Set<RecordedCase>()
  const save = (): void => {
    for (const { file, cases } of files) if (cases.some((item) => unsaved.has(item))) writeCases(file, cases)
    unsaved.clear()
  }
  let failures = 0
  const jobs = [
    { cases: chosen.filter(isDue), direct: false, act: recordAnew },
    { cases: chosen.filter((item) => !isDue(item) && lacksRefusals(item)), direct: true, act: addRefusals },
  ]
  for (const { cases, direct, act } of jobs)
    for (const group of byServer(cases)) {
      const [first] = group
      if (!first) continue
      console.log(`${group.length} cases on Kubernetes ${first.scenario.kubernetes}`)
      await Player.on(first.scenario, { direct }, async (player) => {
        for (const item of group) {
          try {
            await act(player, item)
            unsaved.add(item)
          } catch (error) {
            failures++
            console.error(`Left as it was: ${item.id}: ${(error as Error).message.slice(0, 200)}`)
          }
          if (unsaved.size >= SAVED_EVERY) save()
        }
      })
      save()
    }
  return failures === 0
}

export const rerecord: Command = { help, run }
