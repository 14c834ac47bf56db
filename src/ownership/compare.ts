import { equal, isEmpty, isObject, own, type Json, type JsonObject } from '../values/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { fieldElement, isGranularList, isGranularObject, itemElement, itemsByElement } from './elements.ts'
import { FieldSet, type Element } from './field-set.ts'

export interface Changes {
  /** Added or given another value. */
  written: FieldSet
  removed: FieldSet
}

const NONE: Changes = { written: FieldSet.EMPTY, removed: FieldSet.EMPTY }
const WRITTEN: Changes = { written: FieldSet.LEAF, removed: FieldSet.EMPTY }
const REMOVED: Changes = { written: FieldSet.EMPTY, removed: FieldSet.LEAF }
const both = (one: Changes, other: Changes): Changes => ({
  written: one.written.union(other.written),
  removed: one.removed.union(other.removed),
})

/** Items that share their keys are owned as one. */
function compareItems(before: Json[] = [], after: Json[] = [], shape: Shape): Changes {
  if (before.length > 1 && after.length > 1) return equal(before, after) ? NONE : WRITTEN
  if (before.length > 1) return both(REMOVED, compare(undefined, after[0], shape))
  if (after.length > 1) return both(WRITTEN, compare(before[0], undefined, shape))
  return compare(before[0], after[0], shape)
}

function hasParts(value: Json | undefined, shape: Shape | undefined): boolean {
  if (Array.isArray(value)) return isGranularList(shape) && value.length > 0
  return isObject(value) && isGranularObject(shape) && !isEmpty(value)
}

const LEAF = FieldSet.LEAF.toJson()

/** As `fieldsV1`: the value itself and every part of it. */
const allFieldsJson = (value: Json, shape: Shape | undefined): JsonObject =>
  hasParts(value, shape) ? withParts({ '.': LEAF }, value, shape) : LEAF

/** Adds every part of a value to a `fieldsV1`. */
function withParts(json: JsonObject, value: Json, shape: Shape | undefined): JsonObject {
  if (isObject(value)) {
    for (const key in value) {
      const item = value[key]
      if (item === undefined) continue
      json[fieldElement(key)] = typeof item === 'object' ? allFieldsJson(item, childShape(shape, key)) : LEAF
    }
  } else if (Array.isArray(value) && isGranularList(shape)) {
    for (const item of value) {
      const element = itemElement(item, shape)
      json[element] = json[element] ? LEAF : allFieldsJson(item, shape.item)
    }
  }
  return json
}

/** The fields of a value that is added or removed. */
const allFieldsOf = (value: Json, shape: Shape | undefined): FieldSet => FieldSet.ofJson(allFieldsJson(value, shape))

/** The same without the value itself, for one that has parts. */
const partsOf = (value: Json, shape: Shape | undefined): FieldSet => FieldSet.ofJson(withParts({}, value, shape))

/** The changes under one key of an object, or in one item of a list. */
interface Part {
  element: Element
  changes: Changes
}

function listParts(before: Json, after: Json, shape: ListShape): Part[] {
  if (equal(before, after)) return []
  const old = itemsByElement(Array.isArray(before) ? before : [], shape)
  const fresh = itemsByElement(Array.isArray(after) ? after : [], shape)
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .map((element) => ({ element, changes: compareItems(old.get(element), fresh.get(element), shape.item) }))
    .filter(({ changes }) => changes !== NONE)
}

function objectParts(before: Json, after: Json, shape: Shape | undefined): Part[] {
  const old = isObject(before) ? before : {}
  const fresh = isObject(after) ? after : {}
  const parts: Part[] = []
  for (const key in fresh) {
    const former = own(old, key)
    const changes = former === fresh[key] ? NONE : compare(former, fresh[key], childShape(shape, key))
    if (changes !== NONE) parts.push({ element: fieldElement(key), changes })
  }
  for (const key in old)
    if (old[key] !== undefined && !Object.hasOwn(fresh, key))
      parts.push({ element: fieldElement(key), changes: compare(old[key], undefined, childShape(shape, key)) })
  return parts
}

/** The fields that differ between two values. `undefined` is a value that isn't there. */
export function compare(before: Json | undefined, after: Json | undefined, shape: Shape | undefined): Changes {
  if (before === after) return NONE
  if (before === undefined) return { written: allFieldsOf(after ?? null, shape), removed: FieldSet.EMPTY }
  if (after === undefined) return { written: FieldSet.EMPTY, removed: allFieldsOf(before, shape) }
  if (!hasParts(before, shape) && !hasParts(after, shape)) return equal(before, after) ? NONE : WRITTEN
  if (shape?.form !== 'any' && !hasParts(before, shape))
    return { written: partsOf(after, shape), removed: FieldSet.EMPTY }
  const parts = isGranularList(shape) ? listParts(before, after, shape) : objectParts(before, after, shape)
  if (parts.length === 0) return NONE
  // Where anything may stand, a map can turn into a scalar or back.
  const changesForm = shape?.form === 'any' && isObject(before) !== isObject(after) && after !== null
  return {
    written: FieldSet.of(
      changesForm,
      parts.map(({ element, changes }) => [element, changes.written]),
    ),
    removed: FieldSet.of(
      false,
      parts.map(({ element, changes }) => [element, changes.removed]),
    ),
  }
}
