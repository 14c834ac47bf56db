import { equal, isEmpty, isObject, own, type Json } from '../values/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { fieldElement, isGranularList, isGranularObject, itemsByElement } from './elements.ts'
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
  return after.length > 1 ? both(WRITTEN, compare(before[0], undefined, shape)) : compare(before[0], after[0], shape)
}

const hasParts = (value: Json | undefined, shape: Shape | undefined): boolean =>
  (Array.isArray(value) ? isGranularList(shape) : isObject(value) && isGranularObject(shape)) &&
  !isEmpty(value as object)

/** A value that comes or goes, with every part of it. */
function whole(value: Json, shape: Shape | undefined): FieldSet {
  if (typeof value !== 'object' || !hasParts(value, shape)) return FieldSet.LEAF
  const children = new Map<Element, FieldSet>()
  if (isObject(value)) {
    for (const key in value)
      if (value[key] !== undefined) children.set(fieldElement(key), whole(value[key], childShape(shape, key)))
  } else
    itemsByElement(value as Json[], shape as ListShape).forEach((items, element) =>
      children.set(element, items.length > 1 ? FieldSet.LEAF : whole(items[0] ?? null, childShape(shape, 0))),
    )
  return FieldSet.over(true, children)
}

type Part = [Element, Changes]

function listParts(before: Json, after: Json, shape: ListShape): Part[] {
  if (equal(before, after)) return []
  const old = itemsByElement(Array.isArray(before) ? before : [], shape)
  const fresh = itemsByElement(Array.isArray(after) ? after : [], shape)
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .map((element): Part => [element, compareItems(old.get(element), fresh.get(element), shape.item)])
    .filter(([, part]) => part !== NONE)
}

function objectParts(before: Json, after: Json, shape: Shape | undefined): Part[] {
  const old = isObject(before) ? before : {}
  const fresh = isObject(after) ? after : {}
  const parts: Part[] = []
  for (const key in fresh) {
    const former = own(old, key)
    const part = former === fresh[key] ? NONE : compare(former, fresh[key], childShape(shape, key))
    if (part !== NONE) parts.push([fieldElement(key), part])
  }
  for (const key in old)
    if (old[key] !== undefined && !Object.hasOwn(fresh, key))
      parts.push([fieldElement(key), compare(old[key], undefined, childShape(shape, key))])
  return parts
}

/** The fields that differ between two values. `undefined` is a value that isn't there. */
export function compare(before: Json | undefined, after: Json | undefined, shape: Shape | undefined): Changes {
  if (before === after) return NONE
  if (before === undefined) return { written: whole(after ?? null, shape), removed: FieldSet.EMPTY }
  if (after === undefined) return { written: FieldSet.EMPTY, removed: whole(before, shape) }
  if (!hasParts(before, shape) && !hasParts(after, shape)) return equal(before, after) ? NONE : WRITTEN
  const parts = isGranularList(shape) ? listParts(before, after, shape) : objectParts(before, after, shape)
  if (parts.length === 0) return NONE
  // Where anything may stand, a map can turn into a scalar or back.
  const changesForm = shape?.form === 'any' && isObject(before) !== isObject(after) && after !== null
  return {
    written: FieldSet.of(
      changesForm,
      parts.map(([element, part]) => [element, part.written]),
    ),
    removed: FieldSet.of(
      false,
      parts.map(([element, part]) => [element, part.removed]),
    ),
  }
}
