// The ways of writing the step from one manifest to another.
import { equal, isObject, type Json, type JsonObject } from '../../../src/values/json.ts'
import type { Manifest } from './bases/common.ts'
import type { Shape } from './schema.ts'

type Value = Json | undefined

/** As by hand, with no directives; as kubectl computes it; or with lists replaced whole. */
type Style = 'plain' | 'directives' | 'replace'

const changedKeys = (before: object, after: object): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => !equal((before as JsonObject)[key], (after as JsonObject)[key]))

export function mergePatch(before: Value, after: Value): Json {
  if (!isObject(before) || !isObject(after)) return after ?? null
  return Object.fromEntries(changedKeys(before, after).map((key) => [key, mergePatch(before[key], after[key])]))
}

function listOperations(before: Json[], after: Json[], path: string): JsonObject[] {
  if (after.length > 0 && equal(before, after.slice(0, -1)))
    return [{ op: 'add', path: `${path}/-`, value: after.at(-1) }]
  if (before.length > 1 && equal([...before.slice(1), before[0]], after))
    return [{ op: 'move', from: `${path}/0`, path: `${path}/-` }]
  const gone = before.findIndex((_, index) => equal(before.toSpliced(index, 1), after))
  if (gone >= 0) return [{ op: 'remove', path: `${path}/${gone}` }]
  if (before.length !== after.length) return [{ op: 'replace', path, value: after }]
  return before.flatMap((item, at) => (equal(item, after[at]) ? [] : jsonPatch(item, after[at], `${path}/${at}`)))
}

export function jsonPatch(before: Value, after: Value, path = ''): JsonObject[] {
  if (before === undefined) return [{ op: 'add', path, value: after }]
  if (after === undefined) return [{ op: 'remove', path }]
  if (Array.isArray(before) && Array.isArray(after)) return listOperations(before, after, path)
  if (!isObject(before) || !isObject(after)) return [{ op: 'replace', path, value: after }]
  return changedKeys(before, after).flatMap((key) =>
    jsonPatch(before[key], after[key], `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`),
  )
}

function mergedList(name: string, before: Json[], after: Json[], shape: Shape, style: Style): JsonObject {
  const key = shape.mergeKey
  if (key && style === 'replace') return { [name]: [...after, { $patch: 'replace' }] }
  const idOf = (item: Json): Value => (key ? (item as JsonObject | null)?.[key] : item)
  const stub = (item: Json): JsonObject => ({ [key!]: idOf(item) })
  const find = (list: Json[], item: Json): Value => list.find((other) => idOf(other) === idOf(item))
  const items = after
    .filter((item) => !equal(find(before, item), item))
    .map((item) => {
      const old = find(before, item)
      if (!key || !isObject(item) || !isObject(old)) return item
      return { ...stub(item), ...strategicPatch(old, item, shape.child(0)!, style, shape) }
    })
  if (style === 'plain') return { [name]: items.length > 0 ? items : after }
  const gone = before.filter((item) => find(after, item) === undefined)
  if (key) items.push(...gone.map((item) => ({ ...stub(item), $patch: 'delete' })))
  return {
    ...(items.length > 0 && { [name]: items }),
    ...(!key && gone.length > 0 && { [`$deleteFromPrimitiveList/${name}`]: gone }),
    [`$setElementOrder/${name}`]: key ? after.map(stub) : after,
  }
}

/** `owner` is the list, for an item of one. */
export function strategicPatch(
  before: JsonObject,
  after: JsonObject,
  shape: Shape,
  style: Style,
  owner = shape,
): JsonObject {
  const retains = style === 'directives' && owner.strategy.includes('retainKeys')
  const patch: JsonObject = retains ? { $retainKeys: Object.keys(after).sort() } : {}
  for (const key of changedKeys(before, after)) {
    const [old, now, child] = [before[key], after[key], shape.child(key)]
    if (child?.strategy.includes('merge') && Array.isArray(old) && Array.isArray(now))
      Object.assign(patch, mergedList(key, old, now, child, style))
    else patch[key] = child && isObject(old) && isObject(now) ? strategicPatch(old, now, child, style) : (now ?? null)
  }
  return patch
}

/** What a second manager would apply: the object's name and only the fields that it wants changed. */
export function partialManifest(before: Manifest, after: Manifest, shape: Shape): JsonObject {
  const withoutNulls = JSON.stringify(
    strategicPatch(before, after, shape, 'plain'),
    (_, value: Json) => value ?? undefined,
  )
  const changes = JSON.parse(withoutNulls) as Partial<Manifest>
  const { apiVersion, kind, metadata } = before
  return { apiVersion, kind, ...changes, metadata: { name: metadata.name, ...changes.metadata } }
}
