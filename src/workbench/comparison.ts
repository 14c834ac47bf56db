// One write under other verbs, releases and gates.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { compareReleases, compareVerbs, type ReleaseGroup, type VerbVerdict } from '../explain/compare.ts'
import { tryVariant, type Place } from '../explain/variant.ts'
import type { Scenario } from '../scenario/scenario.ts'
import { changedLines } from './lines.ts'
import { variantOf } from './variation.ts'
import { verdictOf } from './verdict.ts'
import type { Comparison, Side, Variation } from './views.ts'

export { gatesThatMatter } from '../explain/compare.ts'

export interface Strips {
  verbs: VerbVerdict[]
  releases: ReleaseGroup[]
}

export async function stripsOf(engine: Engine, scenario: Scenario, place: Place): Promise<Strips> {
  return {
    verbs: await compareVerbs(engine, scenario, place),
    releases: await compareReleases(engine, scenario, place),
  }
}

const sideOf = (write: Write): Side => ({ verdict: verdictOf(write), terminal: write.terminal, caveats: write.caveats })

export async function sideBySide(
  engine: Engine,
  scenario: Scenario,
  place: Place,
  variations: [Variation, Variation],
  managedFields: boolean,
): Promise<Comparison> {
  const left = await tryVariant(engine, scenario, place, variantOf(variations[0]))
  const right = await tryVariant(engine, scenario, place, variantOf(variations[1]))
  const [hasLeft, hasRight] = [left.accepted && left.current !== null, right.accepted && right.current !== null]
  const lines = changedLines(hasLeft && hasRight ? left.current : null, hasRight ? right : left, managedFields)
  return {
    sides: [sideOf(left), sideOf(right)],
    hasObject: [hasLeft, hasRight],
    lines: hasLeft || hasRight ? lines.map(({ text, change, routine }) => ({ text, change, routine })) : [],
  }
}
