// Server-side apply: merge, remove what the applier no longer sends, and find the conflicts.
import { equal, isObject, type JsonObject } from '../values/json.ts'
import { leavesNull } from './emptied.ts'
import { FieldSet } from './field-set.ts'
import { fieldsOf, fittedTo, without, withParents } from './fields-of.ts'
import { isSameManager, type Manager, type ManagerId } from './managers.ts'
import { merge } from './merge.ts'
import { effectOf, UNOWNED, widened, type Tracking } from './track.ts'

export interface Conflict {
  manager: Manager
  fields: FieldSet
}

export interface Applied {
  /** The very `live` that was passed, if nothing changed. */
  object: JsonObject
  /** The managers as they would be if every conflict were forced. */
  managers: Manager[]
  conflicts: Conflict[]
  /** The removal of what the applier no longer sends left a null. */
  leftNull: boolean
}

/** An object in one API version, with that version's shape. */
type View = NonNullable<ReturnType<Tracking['inVersion']>>

const presentIn = ({ object, shape }: View): FieldSet => withParents(fieldsOf(object, shape), shape)

function withoutFields({ object, shape }: View, fields: FieldSet, apiVersion: string): JsonObject {
  const rest = without(object, shape, fields)
  return { ...(isObject(rest) && rest), ...(object.apiVersion !== undefined && { apiVersion, kind: object.kind }) }
}

/** Removes what the applier had sent before, unless it still does or someone else owns it, in whichever version. */
function prune(merged: JsonObject, previous: Manager, managers: Manager[], tracking: Tracking): JsonObject {
  const view = (object: JsonObject, apiVersion: string): View | undefined =>
    apiVersion === tracking.apiVersion && (object.apiVersion ?? apiVersion) === apiVersion
      ? { object, shape: tracking.shape }
      : tracking.inVersion(
          object,
          apiVersion,
          'failed to prune fields: failed to convert merged object to last applied version: ',
        )
  const ownedIn = ({ shape }: View, owners: Manager[]): FieldSet =>
    withParents(
      owners.reduce((all, { fields }) => all.union(fittedTo(fields, shape)), FieldSet.EMPTY),
      shape,
    )
  const managersOf = (version: string): Manager[] => managers.filter(({ apiVersion }) => apiVersion === version)
  const isOwnedStill = managersOf(previous.apiVersion).some(({ fields }) => fields.covers(previous.fields))
  if (isOwnedStill) return merged
  const asSent = view(merged, previous.apiVersion)
  if (!asSent) return merged
  const sentBefore = ownedIn(asSent, [previous])
  if (ownedIn(asSent, managersOf(previous.apiVersion)).covers(sentBefore)) return merged
  let pruned = withoutFields(asSent, sentBefore, previous.apiVersion)
  for (const version of new Set([previous, ...managers].map(({ apiVersion }) => apiVersion))) {
    const whole = view(merged, version)
    const rest = view(pruned, version)
    if (!whole || !rest) continue
    const staying = presentIn(rest).union(ownedIn(whole, managersOf(version)))
    pruned = withoutFields(whole, presentIn(whole).difference(staying), version)
  }
  // Both views exist: `asSent` is in the first version, and the request is in the second.
  const lost = presentIn(asSent).difference(presentIn(view(pruned, previous.apiVersion)!))
  const result = withoutFields(asSent, lost.intersection(sentBefore), previous.apiVersion)
  return view(result, tracking.apiVersion)!.object
}

export function apply(
  live: JsonObject,
  configuration: JsonObject,
  listed: Manager[],
  applier: ManagerId,
  tracking: Tracking,
): Applied {
  const managers = widened(listed, live, tracking)
  const previous = managers.find((manager) => isSameManager(manager, applier))
  const rest = managers.filter((manager) => manager !== previous)
  const entry = { ...applier, fields: fieldsOf(configuration, tracking.shape).outside(tracking.ignored) }
  // This throws if the live object can't be converted to the version that the applier last used.
  if (previous && previous.apiVersion !== tracking.apiVersion) tracking.inVersion(live, previous.apiVersion)
  const merged = merge(live, configuration, tracking.shape, tracking.release.since(23)) as JsonObject
  const object = previous ? prune(merged, previous, [...rest, entry], tracking) : merged
  const { changes, others } = effectOf(live, object, rest, tracking)
  // An older server takes a list in another order for no change.
  const isChanged = tracking.release.since(27)
    ? !equal(live, object)
    : !changes.written.isEmpty || !changes.removed.isEmpty
  const owned = entry.fields.difference(UNOWNED)
  // An equal earlier set is reused, because its JSON is cached.
  const isAsBefore = previous?.fields.covers(owned) && owned.covers(previous.fields)
  return {
    object: isChanged ? object : live,
    leftNull: leavesNull(merged, object, tracking.shape),
    managers: [
      ...others.map(({ manager }) => manager),
      {
        ...entry,
        fields: previous && isAsBefore ? previous.fields : owned,
        time: isChanged || (!previous && tracking.release.before(25)) ? tracking.now : previous?.time,
      },
    ],
    conflicts: others
      .filter(({ overwritten }) => !overwritten.isEmpty)
      .map(({ manager, overwritten }) => ({ manager, fields: overwritten })),
  }
}
