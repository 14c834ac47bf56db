// One write under other verbs, releases and gates. Each answer comes from running it.
import type { Engine } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { jsonText } from '../values/go-text.ts'
import { equal, isObject } from '../values/json.ts'
import { pathText } from '../values/path.ts'
import { OFFERED_RELEASES } from '../releases/offered.ts'
import { gateProblem } from '../releases/release.ts'
import { isPatchVerb, type Scenario, type Step, type Verb } from '../scenario/scenario.ts'
import { content } from './asked.ts'
import { differences } from './differences.ts'
import { departuresOf, storageOf } from './effect.ts'
import { tryVariant, type Place } from './variant.ts'

export interface Verdict {
  code: number
  accepted: boolean
  /** kubectl's own line on success, or else the refusal. */
  message: string
  /** Accepted, though the result isn't what was submitted. */
  departs: boolean
  /** Something wasn't modelled. */
  hasCaveat: boolean
}

export interface VerbVerdict extends Verdict {
  verb: Verb
}

/** Neighbouring releases that behave alike, oldest first. */
export interface ReleaseGroup extends Verdict {
  releases: string[]
  /** How it differs from the group before it. */
  change?: string
}

export interface GateEffect extends Verdict {
  gate: string
  /** The setting that would change the result. */
  value: boolean
  change: string
}

/** Lets the caller give way to other work between two runs, or end the comparison by throwing. */
export type Pause = () => Promise<void> | void

const verdictOf = (write: Write): Verdict => ({
  code: write.code,
  accepted: write.accepted,
  message: write.refusal?.message ?? write.message,
  departs: write.accepted && departuresOf(write).length > 0,
  hasCaveat: write.caveats.length > 0,
})

function verbsThatFit({ verb, subresource }: Step, { submitted }: Write): Verb[] {
  if (verb === 'store' || verb === 'delete' || Array.isArray(submitted)) return [verb]
  if (isPatchVerb(verb))
    return verb === 'json-patch' && isObject(submitted)
      ? ['strategic-patch', 'merge-patch', verb]
      : [...new Set<Verb>(['strategic-patch', 'merge-patch', verb])]
  const verbs: Verb[] = subresource
    ? ['replace', 'server-side-apply']
    : ['create', 'replace', 'apply', 'server-side-apply']
  return [...new Set([...verbs, verb])]
}

export async function compareVerbs(
  engine: Engine,
  scenario: Scenario,
  place: Place,
  pause?: Pause,
): Promise<VerbVerdict[]> {
  const verdicts: VerbVerdict[] = []
  for (const verb of verbsThatFit(scenario.steps[place.step]!, await tryVariant(engine, scenario, place, {}))) {
    await pause?.()
    verdicts.push({ verb, ...verdictOf(await tryVariant(engine, scenario, place, { step: { verb } })) })
  }
  return verdicts
}

/** What a refusal is about, whatever its wording. */
const grounds = ({ refusal }: Write): string[] =>
  [...new Set(refusal?.errors.map(({ field, type }) => `${field} ${type}`))].sort()

function changedFields(one: Write, other: Write): string[] {
  const [before, after] = [one, other].map(({ current }) => current && content(current))
  return differences(before, after, other.address?.resource.shape)
    .filter(({ before: was, after: is }) => was !== null && is !== null)
    .map(({ path, before: was, after: is }) => {
      if (is === undefined) return `${pathText(path)} is absent`
      const value = typeof is === 'object' || jsonText(is).length > 40 ? undefined : jsonText(is)
      return `${pathText(path)} ${value ? `is ${value}` : was === undefined ? 'is added' : 'differs'}`
    })
}

/** In a few words, how the second write differs from the first. Wording and bookkeeping don't count. */
function changeBetween(one: Write, other: Write): string | undefined {
  if (one.accepted !== other.accepted) return other.accepted ? 'accepted' : 'refused'
  if (one.code !== other.code) return `${other.code} in place of ${one.code}`
  if (!other.accepted) return equal(grounds(one), grounds(other)) ? undefined : 'refused on other grounds'
  const fields = changedFields(one, other)
  if (fields.length > 0)
    return fields.slice(0, 2).join(', ') + (fields.length > 2 ? ` and ${fields.length - 2} more` : '')
  if ((storageOf(one) === 'unchanged') !== (storageOf(other) === 'unchanged'))
    return other.stored ? 'a write is stored' : 'nothing is stored'
  if (one.warnings.length === other.warnings.length) return undefined
  return other.warnings.length > one.warnings.length ? 'a new warning' : 'a warning goes'
}

export async function compareReleases(
  engine: Engine,
  scenario: Scenario,
  place: Place,
  pause?: Pause,
): Promise<ReleaseGroup[]> {
  const groups: ReleaseGroup[] = []
  let previous: Write | undefined
  for (const { name } of OFFERED_RELEASES.toReversed()) {
    await pause?.()
    const write = await tryVariant(engine, scenario, place, { kubernetes: name })
    const change = previous && changeBetween(previous, write)
    const releases = previous && !change ? groups.pop()! : { releases: [], change }
    groups.push({
      ...verdictOf(write),
      releases: [...releases.releases, name],
      ...(releases.change && { change: releases.change }),
    })
    previous = write
  }
  return groups
}

/** The gates that would change this very result. Only those that a rule asked about can. */
export async function gatesThatMatter(
  engine: Engine,
  scenario: Scenario,
  place: Place,
  pause?: Pause,
): Promise<GateEffect[]> {
  const write = await tryVariant(engine, scenario, place, {})
  const { release } = write
  const effects: GateEffect[] = []
  for (const gate of release.consultedGates.toSorted()) {
    const value = !release.enabled(gate)
    if (gateProblem(gate, value, release.minor)) continue
    await pause?.()
    const flipped = await tryVariant(engine, scenario, place, { featureGates: { [gate]: value } })
    const change = changeBetween(write, flipped)
    if (change) effects.push({ gate, value, change, ...verdictOf(flipped) })
  }
  return effects
}
