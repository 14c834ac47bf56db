import { equal, isEmpty, isObject, own, type Json } from '../field/json.ts'
import { childShape, type ListShape, type Shape } from '../schema/shape.ts'
import { isGranularList, isGranularObject, itemsByElement } from './elements.ts'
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

function listParts(before: Json | undefined, after: Json | undefined, shape: ListShape): [Element, Changes][] {
  const [old, fresh] = [before, after].map((list) => itemsByElement(Array.isArray(list) ? list : [], shape))
  return [...new Set([...old!.keys(), ...fresh!.keys()])].map((element) => [
    element,
    compareItems(old!.get(element), fresh!.get(element), shape.item),
  ])
}

function objectParts(
  before: Json | undefined,
  after: Json | undefined,
  shape: Shape | undefined,
): [Element, Changes][] {
  const [old, fresh] = [isObject(before) ? before : {}, isObject(after) ? after : {}]
  const parts: [Element, Changes][] = []
  for (const key in fresh) parts.push([`f:${key}`, compare(own(old, key), fresh[key], childShape(shape, key))])
  for (const key in old)
    if (!Object.hasOwn(fresh, key)) parts.push([`f:${key}`, compare(old[key], undefined, childShape(shape, key))])
  return parts
}

/** The fields that differ between two values. `undefined` is a value that isn't there. */
export function compare(before: Json | undefined, after: Json | undefined, shape: Shape | undefined): Changes {
  if (equal(before, after)) return NONE
  const hasParts = (value: Json | undefined): boolean =>
    (Array.isArray(value) ? isGranularList(shape) : isObject(value) && isGranularObject(shape)) &&
    !isEmpty(value as object)
  if (!hasParts(before) && !hasParts(after)) return after === undefined ? REMOVED : WRITTEN
  const parts = (isGranularList(shape) ? listParts(before, after, shape) : objectParts(before, after, shape)).filter(
    ([, part]) => part !== NONE,
  )
  // Where anything may stand, a map can turn into a scalar or back.
  const changesForm =
    shape?.form === 'any' && isObject(before) !== isObject(after) && after !== undefined && after !== null
  if (parts.length === 0 && before !== undefined && after !== undefined) return NONE
  return {
    written: FieldSet.of(
      before === undefined || changesForm,
      parts.map(([element, part]) => [element, part.written]),
    ),
    removed: FieldSet.of(
      after === undefined,
      parts.map(([element, part]) => [element, part.removed]),
    ),
  }
}
