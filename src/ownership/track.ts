// Who owns what after a write.
import type { Json, JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import type { Release } from '../releases/release.ts'
import { childShape, type Shape } from '../schema/shape.ts'
import { compare, type Changes } from './compare.ts'
import { isGranularList, itemsByElement } from './elements.ts'
import { FieldSet } from './field-set.ts'
import { fieldsOf, fittedTo } from './fields-of.ts'
import { capUpdaters, isSameManager, type Manager, type ManagerId } from './managers.ts'

/** What tracking needs to know of a request. Objects are passed as encoded JSON without managedFields. */
export interface Tracking {
  release: Release
  apiVersion: string
  shape: Shape
  /** The fields that a write to this endpoint can't change. */
  ignored: FieldSet
  /** The same, for entries that were made in another version. */
  ignoredElsewhere: FieldSet
  now: string
  /**
   * Converts an object for an entry that was made in another version, or gives `undefined` if that version is gone.
   * If the conversion is refused, the message starts with `failure`.
   */
  inVersion(object: JsonObject, apiVersion: string, failure?: string): { object: JsonObject; shape: Shape } | undefined
}

const IDENTITY = [
  'name',
  'namespace',
  'creationTimestamp',
  'selfLink',
  'uid',
  'clusterName',
  'generation',
  'managedFields',
  'resourceVersion',
]
/** Nobody owns these. */
export const UNOWNED = FieldSet.ofFields([
  ['apiVersion'],
  ['kind'],
  ['metadata'],
  ...IDENTITY.map((name) => ['metadata', name]),
])

export interface Effect {
  changes: Changes
  /** Each earlier manager with what it keeps, and with what the write took from it by giving it another value. */
  others: { manager: Manager; overwritten: FieldSet }[]
}

function withContents(set: FieldSet, value: Json | undefined, shape: Shape | undefined): FieldSet {
  if (value === undefined || !shape) return set
  if (set.children.size === 0) return set.isMember ? set.union(fieldsOf(value, shape)) : set
  const items = Array.isArray(value) && isGranularList(shape) ? itemsByElement(value, shape) : undefined
  return FieldSet.of(
    set.isMember,
    Array.from(set.children, ([element, child]) => {
      const step = element[0] === 'f' ? element.slice(2) : 0
      return [element, withContents(child, items?.get(element)?.[0] ?? valueAt(value, [step]), childShape(shape, step))]
    }),
  )
}

/**
 * In 1.20 and 1.21, a manager that owns a map or a list but none of its parts gets all the parts. The server assumes
 * that it has owned the field since a time when the field was atomic.
 */
export function widened(managers: Manager[], live: JsonObject, { release, shape }: Tracking): Manager[] {
  if (release.since(22) || release.before(20)) return managers
  return managers.map((manager) => ({ ...manager, fields: withContents(manager.fields, live, shape) }))
}

export function effectOf(before: JsonObject, after: JsonObject, managers: Manager[], tracking: Tracking): Effect {
  const changesIn = (old: JsonObject, fresh: JsonObject, shape: Shape, ignored: FieldSet): Changes => {
    const { written, removed } = compare(old, fresh, shape)
    return { written: written.outside(ignored), removed: removed.outside(ignored) }
  }
  const changes = changesIn(before, after, tracking.shape, tracking.ignored)
  const others = managers.flatMap((manager) => {
    let own = changes
    let shape = tracking.shape
    if (manager.apiVersion !== tracking.apiVersion) {
      const old = tracking.inVersion(before, manager.apiVersion)
      const fresh = tracking.inVersion(after, manager.apiVersion, 'failed to convert new object: ')
      if (!old || !fresh) return []
      shape = old.shape
      own = changesIn(old.object, fresh.object, shape, tracking.ignoredElsewhere)
    }
    const fields = fittedTo(manager.fields, shape)
    const overwritten = fields.intersection(own.written)
    return [{ manager: { ...manager, fields: fields.difference(overwritten).difference(own.removed) }, overwritten }]
  })
  return { changes, others }
}

/** Any write but an apply: the writer takes each field that it changes. */
export function trackUpdate(
  before: JsonObject,
  after: JsonObject,
  managers: Manager[],
  writer: ManagerId,
  tracking: Tracking,
): Manager[] {
  const { changes, others } = effectOf(before, after, widened(managers, before, tracking), tracking)
  const kept = others.map(({ manager }) => manager).filter(({ fields }) => !fields.isEmpty)
  const taken = changes.written.difference(UNOWNED)
  if (taken.isEmpty) return capUpdaters(kept)
  const earlier = kept.find((manager) => isSameManager(manager, writer))
  // Before 1.25 an entry's time stays that of its first write.
  const time = earlier && tracking.release.before(25) ? earlier.time : tracking.now
  return capUpdaters([
    ...kept.filter((manager) => manager !== earlier),
    { ...writer, time, fields: taken.union(earlier?.fields ?? FieldSet.EMPTY) },
  ])
}
