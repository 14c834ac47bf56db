// The list of what fares differently on the two sides of a comparison.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { changesBetween, type ObjectChange } from '../explain/compare.ts'
import { keyAmong } from '../explain/object-keys.ts'
import { upgradeOf } from '../explain/upgrade/compare-releases.ts'
import type { DatedDivergence } from '../explain/upgrade/types.ts'
import { minorOf } from '../releases/versions.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { withoutDumps } from './dumps.ts'
import { shortText } from './lines.ts'
import { subjectOf } from './verdict.ts'
import type { DifferenceLine, ObjectDifference } from './views.ts'

const MOST_LINES = 8

/** The refusal, or a warning, that only one side has. */
function messageOf({ one, other }: ObjectChange): string | undefined {
  const refused = [other, one].find((write) => write && !write.accepted)
  if (refused) return withoutDumps(refused.refusal?.message ?? refused.problem?.message ?? refused.message)
  const before = new Set(one?.warnings)
  const after = new Set(other?.warnings)
  return [...after, ...before].find((warning) => before.has(warning) !== after.has(warning))
}

/** For sides that differ in their verbs or gates. */
export function differencesBetween(left: Write[], right: Write[]): ObjectDifference[] {
  return changesBetween(left, right).map((change) => {
    const write = change.other ?? change.one
    return {
      key: change.key,
      subject: write ? subjectOf(write) : change.key,
      lines: [{ change: change.change, message: messageOf(change) }],
    }
  })
}

function changeText({ sort, field, after }: DatedDivergence): string {
  if (sort === 'refused') return 'refused'
  if (sort === 'accepted') return 'no longer refused'
  if (sort === 'warned') return 'a new warning'
  if (sort === 'dropped') return `${field} is dropped`
  if (sort === 'stored') return `${field} is no longer dropped`
  return after === undefined ? `${field} is no longer filled in` : `${field} becomes ${shortText(after)}`
}

function lineOf(divergence: DatedDivergence, isUpgrade: boolean): DifferenceLine {
  const { message, since, lastWithout } = divergence
  const [exact, atMost] = isUpgrade ? ['from', 'at the latest'] : ['up to', 'at least']
  return {
    change: changeText(divergence),
    message: message && withoutDumps(message),
    releases: lastWithout ? `${exact} ${since} ${atMost}` : `${exact} ${since}`,
  }
}

interface Upgrade {
  step: number
  from: string
  to: string
  /** The step's writes on `to`. */
  writes: Write[]
}

/** For sides that differ in their release alone: the list of `kube-whatif upgrade`. */
export async function differencesOfUpgrade(
  engine: Engine,
  scenario: Scenario,
  { step, from, to, writes }: Upgrade,
): Promise<ObjectDifference[]> {
  const upgraded = await upgradeOf(engine, scenario, step, from, to)
  return upgraded.map(({ kind, name, document = 0, differences }) => {
    const lines = differences.slice(0, MOST_LINES).map((one) => lineOf(one, minorOf(from) <= minorOf(to)))
    if (differences.length > MOST_LINES) lines.push({ change: `and ${differences.length - MOST_LINES} more` })
    return { key: keyAmong(writes, document), subject: `${kind}/${name}`, lines }
  })
}
