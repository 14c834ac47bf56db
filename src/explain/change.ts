// A step as one change: what becomes of each object, worst first, and the counts. All of it is plain data.
import type { Hook, Origin, Untouched } from '../clients/history.ts'
import { isAssumed } from '../engine/assumed-kinds.ts'
import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import type { Target } from '../scenario/scenario.ts'
import { groupOf } from '../schema/resources.ts'
import type { Json } from '../values/json.ts'
import { valueAt, type Path } from '../values/path.ts'
import { objectEffectOf, podsOf, type ObjectEffect } from './effect.ts'

export interface ChangedObject extends Target {
  /** Names the object wherever it stands in the text. */
  key: string
  /** Its index among the step's writes. Absent for an untouched object that isn't a hook. */
  document?: number
  effect: ObjectEffect
  /** Why nothing was sent. A `waiting` object counts as removed; the others stand outside the five effects' counts. */
  untouched?: Untouched['reason'] | 'hook'
  hook?: Hook
  /** Whether its pods would be replaced. */
  rolls: boolean
  /** It is of a kind that was assumed, for want of a CRD. */
  unchecked: boolean
  /** The text and the line where it stands. For a removal, those of an earlier step. */
  step: number
  line: number
}

export interface Counts extends Record<ObjectEffect, number> {
  /** Of the changed. */
  rolls: number
  /** Of the removed: those that wait on a refusal. */
  waiting: number
  kept: number
  hooks: number
  notSent: number
  unchecked: number
}

export interface Change {
  counts: Counts
  /** Worst first, and then in the order of the text. */
  objects: ChangedObject[]
}

function textAt(value: Json | undefined, path: Path): string {
  const found = valueAt(value, path)
  return typeof found === 'string' ? found : ''
}

/** What a write was about. The texts are empty as far as its document couldn't be read. */
export function subjectOf({ address, submitted, current }: Write): Target {
  const written = (...path: Path): string => textAt(submitted, path)
  const namespace = address && !isAssumed(address.resource) ? address.namespace : written('metadata', 'namespace')
  return {
    apiVersion: address?.resource.apiVersion ?? written('apiVersion'),
    kind: address?.resource.kind ?? written('kind'),
    name: textAt(current, ['metadata', 'name']) || address?.name || written('metadata', 'name'),
    ...(namespace && { namespace }),
  }
}

export const keyOf = ({ apiVersion, kind, namespace, name }: Target): string =>
  [groupOf(apiVersion), kind, namespace || 'default', name].join('/')

const placeOf = ({ step, source }: Origin): Pick<ChangedObject, 'step' | 'line'> => ({ step, line: source.line })

/** A write is never changed, and most of a step's writes are asked about again at the next keystroke. */
const described = new WeakMap<Write, ChangedObject>()

export function changedObjectOf(write: Write): ChangedObject {
  const known = described.get(write)
  if (known) return known
  const subject = subjectOf(write)
  const effect = objectEffectOf(write)
  const object: ChangedObject = {
    ...subject,
    key: subject.kind ? keyOf(subject) : `document ${write.document}`,
    document: write.document,
    effect,
    ...(write.hook && { untouched: 'hook', hook: write.hook }),
    rolls: effect === 'changed' && (podsOf(write)?.roll ?? false),
    unchecked: write.address !== undefined && isAssumed(write.address.resource),
    ...placeOf(write.prunedFrom ?? write),
  }
  described.set(write, object)
  return object
}

export const untouchedObjectOf = ({ reason, target, origin }: Untouched): ChangedObject => ({
  ...target,
  key: keyOf(target),
  effect: reason === 'waiting' ? 'removed' : 'unchanged',
  untouched: reason,
  rolls: false,
  unchecked: false,
  ...placeOf(origin),
})

const WORST_FIRST = ['refused', 'removed', 'created', 'rolls', 'changed', 'not-sent', 'kept', 'hook', 'unchanged']

export function severityRank({
  effect,
  rolls,
  untouched,
}: Pick<ChangedObject, 'effect' | 'rolls' | 'untouched'>): number {
  if (untouched && untouched !== 'waiting') return WORST_FIRST.indexOf(untouched)
  return WORST_FIRST.indexOf(rolls ? 'rolls' : effect)
}

export function countsOf(objects: Pick<ChangedObject, 'effect' | 'rolls' | 'untouched' | 'unchecked'>[]): Counts {
  const count = (isCounted: (object: (typeof objects)[number]) => boolean): number => objects.filter(isCounted).length
  const withEffect = (wanted: ObjectEffect): number => count(({ effect }) => effect === wanted)
  const untouchedFor = (reason: ChangedObject['untouched']): number => count(({ untouched }) => untouched === reason)
  return {
    refused: withEffect('refused'),
    removed: withEffect('removed'),
    created: withEffect('created'),
    changed: withEffect('changed'),
    unchanged: count(({ effect, untouched }) => effect === 'unchanged' && !untouched),
    rolls: count(({ rolls }) => rolls),
    waiting: untouchedFor('waiting'),
    kept: untouchedFor('kept'),
    hooks: untouchedFor('hook'),
    notSent: untouchedFor('not-sent'),
    unchecked: count(({ unchecked }) => unchecked),
  }
}

/** The outcome of a step that had no object to write, such as an empty render. */
const isAboutNothing = ({ accepted, address, hook }: Write): boolean => accepted && !address && !hook

export function changeOf({ writes, untouched }: Pick<PlayedStep, 'writes' | 'untouched'>): Change {
  const objects = [
    ...writes.filter((write) => !isAboutNothing(write)).map(changedObjectOf),
    ...untouched.map(untouchedObjectOf),
  ]
  objects.sort((one, other) => severityRank(one) - severityRank(other))
  return { counts: countsOf(objects), objects }
}

/** `1 refused`, `21 changed, 5 roll` and the like, for each count that isn't zero. */
export function countPhrases(counts: Counts): string[] {
  const { refused, removed, created, changed, rolls, unchanged, notSent, kept, hooks } = counts
  const phrase = (count: number, words: string): string[] => (count > 0 ? [`${count} ${words}`] : [])
  const rolling = rolls > 0 ? `, ${rolls} ${rolls === 1 ? 'rolls' : 'roll'}` : ''
  return [
    ...phrase(refused, 'refused'),
    ...phrase(removed, 'removed'),
    ...phrase(created, 'created'),
    ...phrase(changed, `changed${rolling}`),
    ...phrase(unchanged, 'unchanged'),
    ...phrase(notSent, 'not sent'),
    ...phrase(kept, 'kept'),
    ...phrase(hooks, hooks === 1 ? 'hook' : 'hooks'),
  ]
}

/** Why nothing was sent for an object, as a sentence. */
export function untouchedNote({ untouched, hook }: Pick<ChangedObject, 'untouched' | 'hook'>): string | undefined {
  if (hook)
    return `A Helm hook, not run here: ${hook.events.join(', ')}. Its delete policy: ${hook.deletePolicies.join(', ')}.`
  if (untouched === 'waiting') return 'It is removed once nothing is refused.'
  if (untouched === 'kept') return 'The render lacks it, but helm.sh/resource-policy: keep leaves it in the cluster.'
  return untouched && 'Helm stopped before it sent this object.'
}
