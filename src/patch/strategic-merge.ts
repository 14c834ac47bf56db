// Applies a strategic merge patch. Neither argument is changed.
import { plainText, typeText } from '../values/go-text.ts'
import { isObject, own, put, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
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
 * The release whose server applies the patch. With `patch` the target is itself a patch, as kubectl joins two, so
 * nulls and directives are carried over and not carried out.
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

/** Go's `%s`, which complains of whatever is no text: `%!s(int64=1)`. */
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
function withoutDirectives(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.map(withoutDirectives).filter((item) => item !== undefined)
  if (!isObject(value)) return value
  if (DIRECTIVE in value) return undefined
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, withoutDirectives(item!)] as const)
      .filter(([, item]) => item !== undefined),
  )
}

const asNew = (value: Json, target: Target): Json | undefined =>
  target !== 'patch' && target.before(28) ? value : withoutDirectives(value)

function asList(value: Json): Json[] {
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
    if (at === undefined) firstAt.set(identity, merged.push(item) - 1)
    else merged[at] = strategicMerge(merged[at] as JsonObject, item as JsonObject, childShape(shape, 0), target)
  }
  return arrange(merged, plain, kept, mergeKey)
}

/** The order that the server takes for the live one: new items fill the places that deleted ones left at its end. */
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
  if (live === undefined) merged = asNew(patchItems, target) as Json[]
  else if (patch !== undefined) merged = field.merges ? mergeItems(liveItems, patchItems, field, target) : patchItems
  return arrange(merged, order, liveOrder(liveItems, patchItems, field.mergeKey), field.mergeKey)
}

function retainKeys(result: JsonObject, patch: JsonObject): void {
  const retained = patch[RETAIN_KEYS]
  const isDirective = (key: string): boolean =>
    key === RETAIN_KEYS || key.startsWith(DELETE_FROM) || key.startsWith(SET_ORDER)
  if (
    !Array.isArray(retained) ||
    Object.keys(patch).some((key) => patch[key] !== null && !isDirective(key) && !retained.includes(key))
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
  return asNew(target === 'patch' || target.before(23) ? patch : withoutNulls(patch), target)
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
  const set = (key: string, value: Json | undefined): void => {
    if (value === undefined) delete result[key]
    else put(result, key, value)
  }
  if (RETAIN_KEYS in patch && target !== 'patch') retainKeys(result, patch)
  const keys = Object.keys(patch)
  const ordered = keys
    .filter((key) => key.startsWith(SET_ORDER))
    .map((key) => {
      const order = asList(patch[key]!)
      const name = listNamedBy(key, SET_ORDER, 'setElementOrder list')
      if (shape && !childShape(shape, name))
        throw new PatchError(
          `unable to find api field in struct ${shape.goType.replace(/^.*\./, '')} for the json field "${name}"`,
        )
      set(name, mergeInOrder(own(result, name), own(patch, name), order, fieldIn(shape, name), target))
      return name
    })
  for (const key of keys.filter((name) => !ordered.includes(name))) {
    const value = patch[key]!
    if (key !== RETAIN_KEYS && !key.startsWith(SET_ORDER) && !key.startsWith(DELETE_FROM))
      set(key, mergeValue(own(result, key), value, fieldIn(shape, key), target))
    else if (target === 'patch') set(key, value)
    else if (key.startsWith(DELETE_FROM)) {
      const name = listNamedBy(key, DELETE_FROM, 'primitive list')
      const items = own(result, name)
      const field = fieldIn(shape, name)
      if (value === null) set(name, undefined)
      else if (
        Array.isArray(items) &&
        Array.isArray(value) &&
        (field.merges || target.since(28)) &&
        !holdsMaps(items, value)
      )
        set(
          name,
          items.filter((item) => !value.includes(item)),
        )
      else if (typeText(items) === typeText(value) || target.before(23))
        set(name, mergeValue(items, value, field, target))
    }
  }
  return result
}

/** The server uses a patch up as it merges, and quotes what is left of it in an error. */
export function leftOfPatch(patch: Json): Json {
  if (Array.isArray(patch)) return patch.map(leftOfPatch)
  if (!isObject(patch)) return patch
  const isUsedUp = (key: string): boolean =>
    key === RETAIN_KEYS || key.startsWith(SET_ORDER) || `${SET_ORDER}/${key}` in patch
  return Object.fromEntries(
    Object.entries(patch).flatMap(([key, value]) => (isUsedUp(key) ? [] : [[key, leftOfPatch(value!)]])),
  )
}
