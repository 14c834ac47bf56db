// What the rules about an update's leftovers and losses share.
import { lastAppliedText } from '../../../ownership/last-applied.ts'
import type { JsonObject, Json } from '../../../values/json.ts'
import { equal, isObject } from '../../../values/json.ts'
import { pathText, valueAt, type Path } from '../../../values/path.ts'
import { readJson } from '../../../yaml/read-json.ts'
import { defaulted } from '../../asked.ts'
import { withValue } from '../../differences.ts'
import { isUserMap } from '../../dropped.ts'
import { code, named, shown } from '../../words.ts'
import { isItem, lastStep, parentOf } from '../lookup.ts'
import type { Updated } from '../situation.ts'

export const REPLICAS = ['spec', 'replicas']

/** What an item is known by. A mount's name is that of its volume. */
const ITEM_KEYS = ['mountPath', 'name']
const CONTROL_PLANE_FIELDS =
  /\.serviceAccount$|\.finalizers|kubernetes\.io\/(revision|metadata\.name|bind-completed|bound-by-controller)$|template\.generation$|(controller-uid|job-name)$/

/** Fields that the server and its controllers keep up, and that no manifest is expected to have. */
export const isControlPlaneField = (path: Path): boolean => CONTROL_PLANE_FIELDS.test(pathText(path))

/** A label by its key, an item by its name, and any other field by its path. */
export function nameOf(path: Path, value: Json | undefined): string {
  const parent = parentOf(path)
  if (isUserMap(parent)) return `${code(lastStep(path))} in ${named(parent)}`
  if (!isItem(path)) return named(path)
  return `${shown(ITEM_KEYS.map((key) => valueAt(value, [key])).find(Boolean) ?? value)} in ${named(parent)}`
}

/** The manifest that a client-side apply last recorded, which a server-side apply may take over. */
export function lastAppliedOf({ write, existing }: Updated): Json | undefined {
  if (write.threeWay) return write.threeWay.lastApplied
  const read = readJson(lastAppliedText(existing) ?? '')
  return 'value' in read ? read.value : undefined
}

/** What the defaults would give a place of an object, if it were left out. */
export function defaultAt({ resource, write }: Updated, object: JsonObject, path: Path): Json | undefined {
  const without = withValue(object, path, undefined)
  return isObject(without) ? valueAt(defaulted(without, resource, write.release), path) : undefined
}

/** Whether a value of the existing object is the one that the defaults would give it. */
export const equalsDefault = (situation: Updated, path: Path): boolean =>
  equal(defaultAt(situation, situation.existing, path), valueAt(situation.existing, path))
