import { randomInt } from 'node:crypto'
import fs from 'node:fs'
import { parseArgs } from 'node:util'
import { COMPARED_VERSIONS, NEWEST_COMPARED, minorOf, releaseOf } from '../../../src/releases/versions.ts'
import { OLDEST_MINOR, SUBJECTS, families, type NamedFamily } from '../generator/custom/index.ts'
import { appendCases, type RecordedCase } from '../judge/case-files.ts'
import { Scoreboard } from '../judge/scoreboard.ts'
import { Player } from '../player/player.ts'
import { expectation, expectedRefusals } from '../recorder/expectation.ts'
import { listOf, wholeNumber, type Command } from './options.ts'

const RELEASES = COMPARED_VERSIONS.filter((version) => minorOf(version) >= OLDEST_MINOR).map(releaseOf)

const help = `custom [options]
  Like fresh, for CRDs, custom objects, CEL, quotas and limit ranges. Many cases share one CRD.
  --kubernetes ${releaseOf(NEWEST_COMPARED)}    ${RELEASES.join(', ')}; several run one after another
  --count 500          cases for each release
  --seed N             the same options and seed give the same cases; by default a new one
  --subjects A,B       ${Object.keys(SUBJECTS).join(', ')}; by default all
  --keep FILE          write the recording to a new .jsonl or .jsonl.gz
  --show 10            print the differences of so many cases`

const OPTIONS = {
  kubernetes: { type: 'string', default: releaseOf(NEWEST_COMPARED) },
  count: { type: 'string', default: '500' },
  seed: { type: 'string' },
  subjects: { type: 'string', default: Object.keys(SUBJECTS).join() },
  keep: { type: 'string' },
  show: { type: 'string', default: '10' },
} as const

/** The server lists the type errors of an apply in an order that is up to chance. */
const isRepeatable = ({ expected }: RecordedCase): boolean =>
  !/typed \w+ object [^"]*: errors:/.test(JSON.stringify(expected))

/** Plays the whole family once, and gives each story the answers to the shared steps and to its own. */
async function recordFamily(player: Player, { id, shared, stories }: NamedFamily): Promise<RecordedCase[]> {
  const { kubernetes } = player.stage
  const answers = await player.play({ kubernetes, steps: [...shared, ...stories.flatMap(({ steps }) => steps)] })
  const toShared = answers.splice(0, shared.length)
  const recorded = stories.map(({ about, steps }, index): RecordedCase => {
    const scenario = { kubernetes, steps: [...shared, ...steps] }
    const outcomes = [...toShared, ...answers.splice(0, steps.length)]
    const expected = expectation(scenario, outcomes)
    const refusals = expectedRefusals(scenario, outcomes)
    return { id: `${id}-${index}`, about, scenario, expected, refusals, terminal: outcomes.map(() => '') }
  })
  // Once a shared step is refused, all the stories say the same.
  return toShared.some(({ status }) => status) ? recorded.slice(0, 1) : recorded.filter(isRepeatable)
}

async function run(args: string[]): Promise<boolean> {
  const { values } = parseArgs({ args, options: OPTIONS })
  const seed = values.seed === undefined ? randomInt(1_000_000) : wholeNumber('seed', values.seed)
  const count = wholeNumber('count', values.count)
  const subjects = listOf('subjects', values.subjects, Object.keys(SUBJECTS))
  const scoreboard = new Scoreboard(wholeNumber('show', values.show))
  if (values.keep) fs.writeFileSync(values.keep, '', { flag: 'wx' })
  for (const kubernetes of listOf('kubernetes', values.kubernetes, RELEASES)) {
    console.error(`Starting Kubernetes ${kubernetes}; the seed is ${seed}`)
    await Player.on({ kubernetes }, { direct: true }, async (player) => {
      const source = families(subjects, seed, minorOf(kubernetes))
      for (let left = count; left > 0;) {
        const family = source.next().value
        const cases = await recordFamily(player, { ...family, stories: family.stories.slice(0, left) })
        if (values.keep) appendCases(values.keep, cases)
        for (const recorded of cases) await scoreboard.add(recorded)
        left -= cases.length
      }
    })
  }
  console.log(scoreboard.tables)
  return scoreboard.isClean
}

export const custom: Command = { help, run }
