// One step under other verbs, releases and gates: the strips, and two sides in full.
import type { Engine, PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { changeBetween, changesBetween, type ObjectChange } from '../explain/compare.ts'
import { keyAmong, writesByKey } from '../explain/object-keys.ts'
import { playVariant, upToStep, variedWithNotes, type Place } from '../explain/variant.ts'
import { gateProblem } from '../releases/gate-settings.ts'
import { OFFERED_RELEASES, offeredRelease } from '../releases/offered.ts'
import { takesOption, VERB_TABLE, type Scenario } from '../scenario/scenario.ts'
import { equal } from '../values/json.ts'
import { withoutDumps } from './dumps.ts'
import { stepAt } from './focus.ts'
import { changedLines } from './lines.ts'
import { wholeChangeOf } from './report.ts'
import { variantOf } from './variation.ts'
import { subjectOf, verdictOf } from './verdict.ts'
import type { Comparison, ObjectDifference, Side, Variation } from './views.ts'

export { compareReleases, compareVerbs, gatesThatMatter } from '../explain/compare.ts'

const MOST_MESSAGES = 5

/** One side as it was run. A server that wouldn't start plays nothing. */
interface Run {
  side: Side
  played?: PlayedStep
  write?: Write
}

interface Subject {
  engine: Engine
  scenario: Scenario
  step: number
  /** The key of the object in focus. */
  key: string
  /** The name of the release in force at the step. */
  release: string
}

async function runSide({ engine, scenario, step, key, release }: Subject, variation: Variation): Promise<Run> {
  const { verb, kubernetes = release, featureGates = {} } = variation
  const { minor } = offeredRelease(kubernetes)
  const problems = Object.entries(featureGates).flatMap(([gate, value]) => gateProblem(gate, value, minor) ?? [])
  if (problems[0]) return { side: { problem: problems[0], notes: [] } }
  const { notes } = variedWithNotes(upToStep(scenario, step), step, variantOf(variation))
  const { subresource } = stepAt(scenario.steps, step)
  if (verb && subresource && !takesOption(verb, 'subresource'))
    notes.push(`${VERB_TABLE[verb].label} takes no subresource: this writes the object, not its ${subresource}.`)
  const played = await playVariant(engine, scenario, step, variantOf(variation))
  // The one write of a step stands for its object, even if a side couldn't tell what that is.
  const change = wholeChangeOf(played)
  const write = writesByKey(played.writes).get(key) ?? (played.writes.length === 1 ? played.writes[0] : undefined)
  const shown = write && { verdict: verdictOf(write), terminal: write.terminal, caveats: write.caveats }
  return { side: { notes, change, write: shown }, played, write }
}

function messagesOf({ one, other }: ObjectChange): string[] {
  const refused = [other, one].find((write) => write && !write.accepted)
  if (refused) return [withoutDumps(refused.refusal?.message ?? refused.problem?.message ?? refused.message)]
  const [before = [], after = []] = [one?.warnings, other?.warnings]
  if (before.length === after.length) return []
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before]
  const common = new Set(fewer)
  return more.filter((warning) => !common.has(warning)).slice(0, MOST_MESSAGES)
}

/** For two sides that differ in their release alone: the first release in which each object fares as in the newer. */
async function firstReleases(subject: Subject, left: Variation, right: Variation): Promise<Map<string, string>> {
  const { engine, scenario, step, release } = subject
  const found = new Map<string, string>()
  if (left.verb !== right.verb || !equal(left.featureGates ?? {}, right.featureGates ?? {})) return found
  const positions = [left, right].map(({ kubernetes = release }) =>
    OFFERED_RELEASES.indexOf(offeredRelease(kubernetes)),
  )
  const newestFirst = OFFERED_RELEASES.slice(Math.min(...positions), Math.max(...positions) + 1)
  let newest: ReadonlyMap<string, Write> | undefined
  let newer = ''
  for (const { name } of newestFirst) {
    const { writes } = await playVariant(engine, scenario, step, { ...variantOf(left), kubernetes: name })
    const byKey = writesByKey(writes)
    newest ??= byKey
    for (const key of new Set([...newest.keys(), ...byKey.keys()]))
      if (!found.has(key) && changeBetween(byKey.get(key), newest.get(key))) found.set(key, newer)
    newer = name
  }
  return found
}

function differenceOf(change: ObjectChange, releases: Map<string, string>): ObjectDifference {
  const write = change.other ?? change.one
  return {
    key: change.key,
    subject: write ? subjectOf(write) : change.key,
    change: change.change,
    messages: messagesOf(change),
    release: releases.get(change.key),
  }
}

export async function sideBySide(
  engine: Engine,
  scenario: Scenario,
  { step, document }: Place,
  [leftVariation, rightVariation]: [Variation, Variation],
  managedFields: boolean,
): Promise<Comparison> {
  const { writes, cluster } = await playVariant(engine, scenario, step, {})
  const subject = { engine, scenario, step, key: keyAmong(writes, document), release: cluster.release.name }
  const left = await runSide(subject, leftVariation)
  const right = await runSide(subject, rightVariation)
  const changes = left.played && right.played ? changesBetween(left.played.writes, right.played.writes) : []
  const releases = changes.length > 0 ? await firstReleases(subject, leftVariation, rightVariation) : new Map()
  const [leftStored, rightStored] = [left.write, right.write].map((one) =>
    one?.accepted && one.current ? one : undefined,
  )
  const shown = rightStored ?? leftStored
  const lines = shown ? changedLines((rightStored && leftStored?.current) ?? null, shown, managedFields) : []
  return {
    left: left.side,
    right: right.side,
    hasLeftObject: leftStored !== undefined,
    hasRightObject: rightStored !== undefined,
    lines: lines.map(({ text, change, routine }) => ({ text, change, routine })),
    differences: changes.map((change) => differenceOf(change, releases)),
  }
}
