// Applies a strategic merge patch. Neither argument is changed.
import { plainText, typeText } from '../values/go-text.ts'
import { compacted, isObject, own, put, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
import type { Release } from '../releases/release.ts'
import { childShape, type FieldShape, type Shape } from '../schema/shape.ts'
import {
  arrange,
  checkOrder,
  DELETE_FROM,
  DIRECTIVE,
  directiveOf,
  identityOf,
  RETAIN_KEYS,
  SET_ORDER,
} from './list-order.ts'
import { withoutNulls } from './merge-patch.ts'
import { PatchError } from './patch-error.ts'

/**
 * The release whose server applies the patch, or `patch` where kubectl merges one patch into another. In that case
 * nulls and directives are copied to the result, and have no effect yet.
 */
export type Target = Release | 'patch'

export function fieldIn(shape: Shape | undefined, key: string): Partial<FieldShape> & { merges: boolean } {
  const field = shape?.form === 'object' ? shape.fields.get(key) : undefined
  return {
    shape: childShape(shape, key),
    mergeKey: field?.mergeKey,
    patchStrategy: field?.patchStrategy,
    merges: Boolean(field?.patchStrategy?.includes('merge')),
  }
}

/** A value as Go's `%s` prints it, which marks anything but a string: `%!s(int64=1)`. */
function stringText(value: Json): string {
  if (typeof value === 'string') return value
  if (value === null) return '%!s(<nil>)'
  const inner = (item: Json = null): string => (item === null ? '<nil>' : stringText(item))
  if (Array.isArray(value)) return `[${value.map(inner).join(' ')}]`
  if (!isObject(value)) return `%!s(${typeText(value)}=${plainText(value)})`
  const entries = sortedKeys(value).map((key) => `${key}:${inner(value[key])}`)
  return `map[${entries.join(' ')}]`
}

const unknownDirective = (directive: Json, map: Json): PatchError =>
  new PatchError(`unknown patch type: ${stringText(directive)} in map: ${plainText(map)}`)

/** A value that is new to the target loses each map that holds a `$patch`. */
function withoutDirectives(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return itemsWithoutDirectives(value)
  if (!isObject(value)) return value
  if (DIRECTIVE in value) return undefined
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, withoutDirectives(item)] as const)
      .filter(([, item]) => item !== undefined),
  )
}

const itemsWithoutDirectives = (items: Json[]): Json[] =>
  items.map(withoutDirectives).filter((item) => item !== undefined)

/** Whether directives stay in a value that is new to the target. */
const keepsDirectives = (target: Target): boolean => target !== 'patch' && target.before(28)

function asList(value: Json | undefined): Json[] {
  if (Array.isArray(value)) return value
  throw new PatchError(`expected a []interface {}, but received a ${value === null ? 'nil' : typeText(value)}`)
}

export function holdsMaps(...lists: Json[][]): boolean {
  const items = lists.flat()
  const types = new Set(items.map(typeText))
  if (Array.isArray(items[0])) throw new PatchError('lists of lists are not supported', true)
  if (types.size > 1) throw new PatchError(`list element types are not identical: ${plainText(lists)}`)
  return isObject(items[0])
}

function mergeItems(live: Json[], patch: Json[], { shape, mergeKey }: Partial<FieldShape>, target: Target): Json[] {
  if (!holdsMaps(live, patch)) return arrange([...new Set([...live, ...patch])], patch, live, undefined)
  if (!mergeKey) throw new PatchError('cannot merge lists without merge key for type string')
  const plain = patch.filter((item) => directiveOf(item) === undefined)
  const deleted = new Set<Json | undefined>()
  for (const item of patch) {
    const directive = directiveOf(item)
    if (directive === 'delete') deleted.add(identityOf(item, mergeKey))
    else if (directive === 'merge') throw new PatchError('merging lists cannot yet be specified in the patch')
    else if (directive !== undefined && directive !== 'replace') throw unknownDirective(directive, item)
  }
  if (patch.some((item) => directiveOf(item) === 'replace')) return arrange(plain, [], plain, mergeKey)
  const keyOf = (item: Json): Json | undefined => (item as JsonObject)[mergeKey]
  const kept = live.filter((item) => !deleted.has(keyOf(item)))
  const merged = [...kept]
  const firstAt = new Map(kept.map((item, at) => [keyOf(item), at] as const).reverse())
  for (const item of plain) {
    const identity = identityOf(item, mergeKey)
    const at = firstAt.get(identity)
    if (at === undefined) {
      firstAt.set(identity, merged.length)
      merged.push(item)
    } else merged[at] = strategicMerge(merged[at] as JsonObject, item as JsonObject, childShape(shape, 0), target)
  }
  return arrange(merged, plain, kept, mergeKey)
}

/** The live list's order as the server sees it after deletions: new items fill the places that came free at its end. */
function liveOrder(live: Json[], patch: Json[], mergeKey: string | undefined): Json[] {
  const deleted = new Set(
    patch.filter((item) => directiveOf(item) === 'delete').map((item) => identityOf(item, mergeKey)),
  )
  if (deleted.size === 0) return live
  const kept = live.filter((item) => !deleted.has(identityOf(item, mergeKey)))
  const known = new Set(kept.map((item) => identityOf(item, mergeKey)))
  return [
    ...kept,
    ...patch.filter((item) => directiveOf(item) === undefined && !known.has(identityOf(item, mergeKey))),
  ].slice(0, live.length)
}

function mergeInOrder(
  live: Json | undefined,
  patch: Json | undefined,
  order: Json[],
  field: ReturnType<typeof fieldIn>,
  target: Target,
): Json[] | undefined {
  if (live === undefined && patch === undefined) return undefined
  const liveItems = live === undefined ? [] : asList(live)
  const patchItems = patch === undefined ? [] : asList(patch)
  checkOrder(patchItems, order, field.mergeKey)
  let merged = liveItems
  if (live === undefined) merged = keepsDirectives(target) ? patchItems : itemsWithoutDirectives(patchItems)
  else if (patch !== undefined) merged = field.merges ? mergeItems(liveItems, patchItems, field, target) : patchItems
  return arrange(merged, order, liveOrder(liveItems, patchItems, field.mergeKey), field.mergeKey)
}

/** Whether a key of a patch is a directive about other keys, and no field. */
const isKeyDirective = (key: string): boolean =>
  key === RETAIN_KEYS || key.startsWith(DELETE_FROM) || key.startsWith(SET_ORDER)

function retainKeys(result: JsonObject, patch: JsonObject): void {
  const retained = patch[RETAIN_KEYS]
  if (
    !Array.isArray(retained) ||
    Object.keys(patch).some((key) => patch[key] !== null && !isKeyDirective(key) && !retained.includes(key))
  )
    throw new PatchError('invalid patch format of retainKeys', true)
  for (const key of Object.keys(result)) if (!retained.includes(key)) delete result[key]
}

function listNamedBy(key: string, directive: string, what: string): string {
  if (!key.startsWith(`${directive}/`)) throw new PatchError(`invalid patch format of ${what}`, true)
  return key.slice(directive.length + 1)
}

function mergeValue(
  live: Json | undefined,
  patch: Json,
  field: ReturnType<typeof fieldIn>,
  target: Target,
): Json | undefined {
  if (patch === null) return target === 'patch' ? null : undefined
  if (isObject(live) && isObject(patch))
    return field.patchStrategy === 'replace' ? patch : strategicMerge(live, patch, field.shape, target)
  if (Array.isArray(live) && Array.isArray(patch)) return field.merges ? mergeItems(live, patch, field, target) : patch
  const added = target === 'patch' || target.before(23) ? patch : withoutNulls(patch)
  return keepsDirectives(target) ? added : withoutDirectives(added)
}

function setOrRemove(object: JsonObject, key: string, value: Json | undefined): void {
  if (value === undefined) delete object[key]
  else put(object, key, value)
}

/** Carries out one `$deleteFromPrimitiveList/name` on `result`. */
function deleteFromList(
  result: JsonObject,
  key: string,
  deleted: Json,
  shape: Shape | undefined,
  release: Release,
): void {
  const name = listNamedBy(key, DELETE_FROM, 'primitive list')
  if (deleted === null) return setOrRemove(result, name, undefined)
  const items = own(result, name)
  const field = fieldIn(shape, name)
  const canDelete = field.merges || release.since(28)
  if (canDelete && Array.isArray(items) && Array.isArray(deleted) && !holdsMaps(items, deleted)) {
    const kept = items.filter((item) => !deleted.includes(item))
    put(result, name, kept)
  } else if (typeText(items) === typeText(deleted) || release.before(23)) {
    // The server falls back on merging the directive's value into the field.
    setOrRemove(result, name, mergeValue(items, deleted, field, release))
  }
}

export function strategicMerge(
  live: JsonObject,
  patch: JsonObject,
  shape: Shape | undefined,
  target: Target,
): JsonObject {
  const { [DIRECTIVE]: directive, ...rest } = patch
  if (directive === 'replace') return rest
  if (directive === 'delete') return {}
  if (directive !== undefined) throw unknownDirective(directive, patch)
  const result = { ...live }
  if (RETAIN_KEYS in patch && target !== 'patch') retainKeys(result, patch)
  const keys = Object.keys(patch)
  const ordered = keys
    .filter((key) => key.startsWith(SET_ORDER))
    .map((key) => {
      const order = asList(patch[key])
      const name = listNamedBy(key, SET_ORDER, 'setElementOrder list')
      if (shape && !childShape(shape, name))
        throw new PatchError(
          `unable to find api field in struct ${shape.goType.replace(/^.*\./, '')} for the json field "${name}"`,
        )
      setOrRemove(result, name, mergeInOrder(own(result, name), own(patch, name), order, fieldIn(shape, name), target))
      return name
    })
  for (const key of keys.filter((name) => !ordered.includes(name))) {
    const value = patch[key]
    if (value === undefined) delete result[key]
    else if (!isKeyDirective(key))
      setOrRemove(result, key, mergeValue(own(result, key), value, fieldIn(shape, key), target))
    else if (target === 'patch') put(result, key, value)
    else if (key.startsWith(DELETE_FROM)) deleteFromList(result, key, value, shape, target)
  }
  return compacted(result)
}

/** The server uses a patch up as it merges, and quotes what is left of it in an error. */
export function leftOfPatch(patch: Json): Json {
  if (Array.isArray(patch)) return patch.map(leftOfPatch)
  if (!isObject(patch)) return patch
  const isUsedUp = (key: string): boolean =>
    key === RETAIN_KEYS || key.startsWith(SET_ORDER) || `${SET_ORDER}/${key}` in patch
  return Object.fromEntries(
    Object.entries(patch).flatMap(([key, value]) =>
      value === undefined || isUsedUp(key) ? [] : [[key, leftOfPatch(value)]],
    ),
  )
}
