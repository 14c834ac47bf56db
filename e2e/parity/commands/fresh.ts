import { randomInt } from 'node:crypto'
import fs from 'node:fs'
import { parseArgs } from 'node:util'
import { DEFAULT_RELEASE } from '../../../src/releases/offered.ts'
import { FlaggedRelease } from '../../../src/releases/flagged-release.ts'
import { COMPARED_VERSIONS, releaseOf } from '../../../src/releases/versions.ts'
import type { ClusterSettings } from '../cluster/cluster.ts'
import { KINDS, readCatalogue } from '../generator/catalogue.ts'
import { FLOWS } from '../generator/flows.ts'
import { generate, type Order } from '../generator/generate.ts'
import { appendCases, type RecordedCase } from '../judge/case-files.ts'
import { Scoreboard } from '../judge/scoreboard.ts'
import { Player } from '../player/player.ts'
import { record } from '../recorder/record.ts'
import { listOf, wholeNumber, type Command } from './options.ts'

const BATCH = 250
// So many in a row mean that the server is gone.
const MOST_FAILURES = 10

const help = `fresh [options]
  Installs a real server, starts it on loopback, generates cases, plays them on both sides and prints the figures.
  --kubernetes 1.34    ${COMPARED_VERSIONS.map(releaseOf).join(', ')}; several run one after another
  --count 500          cases for each release
  --seed N             the same options and seed give the same cases; by default a new one
  --kinds A,B          by default all ${KINDS.length}
  --flows A,B          ${Object.keys(FLOWS).join(', ')}; by default create,update
  --gates A=true,…     feature gates
  --kubectl            start kubectl for every step, not only for those that need it (slow)
  --keep FILE          write the recording to a new .jsonl or .jsonl.gz
  --show 10            print the differences of so many cases`

const OPTIONS = {
  kubernetes: { type: 'string', default: DEFAULT_RELEASE },
  count: { type: 'string', default: '500' },
  seed: { type: 'string' },
  kinds: { type: 'string', default: KINDS.join() },
  flows: { type: 'string', default: 'create,update' },
  gates: { type: 'string' },
  kubectl: { type: 'boolean' },
  keep: { type: 'string' },
  show: { type: 'string', default: '10' },
} as const

function settingsOf(kubernetes: string, gates: string | undefined): ClusterSettings {
  if (gates === undefined) return { kubernetes }
  const entries = gates.split(',').map((setting) => {
    const [, name, value] = /^(\w+)=(true|false)$/.exec(setting) ?? []
    if (!name) throw new Error(`--gates takes Name=true or Name=false, not "${setting}".`)
    return [name, value === 'true'] as const
  })
  return { kubernetes, featureGates: new FlaggedRelease(kubernetes, Object.fromEntries(entries)).gates }
}

/** A case that can't be played is named, and another takes its place. */
async function* recordings(player: Player, order: Order, count: number): AsyncGenerator<RecordedCase[]> {
  const cases = generate(await readCatalogue(player.stage.discovery), order)
  const batch: RecordedCase[] = []
  for (let done = 0, failures = 0; done < count;) {
    const item = cases.next().value
    try {
      batch.push(await record(player, item))
      failures = 0
    } catch (error) {
      if (++failures === MOST_FAILURES) throw error
      console.error(`Left out ${item.id} (${item.about}): ${(error as Error).message.slice(0, 200)}`)
      continue
    }
    if (++done % BATCH !== 0 && done < count) continue
    console.error(`Recorded ${done} of ${count}`)
    yield batch.splice(0)
  }
}

async function run(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: OPTIONS })
  const { keep, gates, kubectl } = values
  const seed = values.seed === undefined ? randomInt(1_000_000) : wholeNumber('seed', values.seed)
  const count = wholeNumber('count', values.count)
  const kinds = listOf('kinds', values.kinds, KINDS)
  const flows = listOf('flows', values.flows, Object.keys(FLOWS))
  const releases = listOf('kubernetes', values.kubernetes, COMPARED_VERSIONS.map(releaseOf))
  const clusters = releases.map((release) => settingsOf(release, gates))
  const scoreboard = new Scoreboard(wholeNumber('show', values.show))
  if (keep) fs.writeFileSync(keep, '', { flag: 'wx' })
  for (const settings of clusters) {
    console.error(`Starting Kubernetes ${settings.kubernetes}; the seed is ${seed}`)
    await Player.on(settings, { direct: !kubectl }, async (player) => {
      for await (const batch of recordings(player, { seed, kinds, flows, settings }, count)) {
        if (keep) appendCases(keep, batch)
        for (const recorded of batch) await scoreboard.add(recorded)
      }
    })
  }
  console.log(scoreboard.tables)
  return scoreboard.isClean
}

export const fresh: Command = { help, run }
