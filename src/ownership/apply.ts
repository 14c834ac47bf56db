// Server-side apply: merge, remove what the applier no longer sends, and find the conflicts.
import { equal, isObject, type Json, type JsonObject } from '../field/json.ts'
import { FieldSet } from './field-set.ts'
import { fieldsOf, fittedTo, without, withParents } from './fields-of.ts'
import { isSameManager, type Manager, type ManagerId } from './managers.ts'
import { merge } from './merge.ts'
import { effectOf, UNOWNED, type Tracking } from './track.ts'

export interface Conflict {
  manager: Manager
  fields: FieldSet
}

export interface Applied {
  /** The very `live` that was passed, if nothing changed. */
  object: JsonObject
  /** As they are if the conflicts are forced. */
  managers: Manager[]
  conflicts: Conflict[]
}

/** Removes what the applier had sent before, unless it still does or someone else owns it. */
function prune(merged: JsonObject, previous: Manager, managers: Manager[], tracking: Tracking): JsonObject {
  const view =
    previous.apiVersion === tracking.apiVersion
      ? { object: merged, shape: tracking.shape }
      : tracking.inVersion(merged, previous.apiVersion)
  if (!view) return merged
  const { object, shape } = view
  const fieldsIn = (value: Json): FieldSet => withParents(fieldsOf(value, shape), shape)
  const sentBefore = withParents(fittedTo(previous.fields, shape), shape)
  const owned = withParents(
    managers.reduce((all, { fields }) => all.union(fittedTo(fields, shape)), FieldSet.EMPTY),
    shape,
  )
  if (sentBefore.difference(owned).isEmpty) return merged
  const present = fieldsIn(object)
  const unwanted = present.difference(fieldsIn(without(object, shape, sentBefore)).union(owned))
  const lost = present.difference(fieldsIn(without(object, shape, unwanted)))
  const pruned = without(object, shape, lost.intersection(sentBefore))
  if (!isObject(pruned)) return {}
  return previous.apiVersion === tracking.apiVersion
    ? pruned
    : (tracking.inVersion(pruned, tracking.apiVersion)?.object ?? merged)
}

export function apply(
  live: JsonObject,
  configuration: JsonObject,
  managers: Manager[],
  applier: ManagerId,
  tracking: Tracking,
): Applied {
  const previous = managers.find((manager) => isSameManager(manager, applier))
  const rest = managers.filter((manager) => manager !== previous)
  const entry = { ...applier, fields: fieldsOf(configuration, tracking.shape).outside(tracking.ignored) }
  const merged = merge(live, configuration, tracking.shape, tracking.release.since(23)) as JsonObject
  const object = previous ? prune(merged, previous, [...rest, entry], tracking) : merged
  const { changes, others } = effectOf(live, object, rest, tracking)
  // An older server takes a list in another order for no change.
  const isChanged = tracking.release.since(27)
    ? !equal(live, object)
    : !changes.written.isEmpty || !changes.removed.isEmpty
  return {
    object: isChanged ? object : live,
    managers: [
      ...others.map(({ manager }) => manager),
      {
        ...entry,
        fields: entry.fields.difference(UNOWNED),
        time: isChanged || (!previous && tracking.release.before(25)) ? tracking.now : previous?.time,
      },
    ],
    conflicts: others
      .filter(({ overwritten }) => !overwritten.isEmpty)
      .map(({ manager, overwritten }) => ({ manager, fields: overwritten })),
  }
}
