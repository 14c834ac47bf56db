// The fields that an object sets, and the object without some of them.
import { isEmpty, isObject, put, type Json, type JsonObject } from '../field/json.ts'
import { childShape, type Shape } from '../schema/shape.ts'
import { isGranularList, isGranularObject, isNamedField, itemElement, itemsByElement } from './elements.ts'
import { FieldSet, type Element } from './field-set.ts'

const asMember = (set: FieldSet): FieldSet => set.union(FieldSet.LEAF)

/** What an applier comes to own by sending this value. */
export function fieldsOf(value: Json, shape: Shape | undefined): FieldSet {
  if (Array.isArray(value) && isGranularList(shape))
    return FieldSet.of(
      false,
      Array.from(itemsByElement(value, shape), ([element, items]) => [
        element,
        items.length > 1 ? FieldSet.LEAF : asMember(fieldsOf(items[0]!, shape.item)),
      ]),
    )
  if (!isObject(value) || !isGranularObject(shape)) return FieldSet.LEAF
  return FieldSet.of(
    false,
    Object.entries(value as Record<string, Json>).map(([key, item]) => {
      const below = fieldsOf(item, childShape(shape, key))
      return [`f:${key}`, !isNamedField(shape, key) || (isObject(item) && isEmpty(item)) ? asMember(below) : below]
    }),
  )
}

const shapeBelow = (shape: Shape | undefined, element: Element): Shape | undefined =>
  childShape(shape, element[0] === 'f' ? element.slice(2) : 0)

/** The set, and each struct field on the way to one of its members. */
export function withParents(set: FieldSet, shape: Shape | undefined): FieldSet {
  return FieldSet.of(
    set.isMember,
    Array.from(set.children, ([element, child]) => {
      const below = withParents(child, shapeBelow(shape, element))
      return [element, element[0] === 'f' && isNamedField(shape, element.slice(2)) ? asMember(below) : below]
    }),
  )
}

/** Whoever owned a part of what the schema now calls atomic owns the whole of it. */
export function fittedTo(set: FieldSet, shape: Shape | undefined): FieldSet {
  if (set.children.size === 0 || !shape || shape.form === 'scalar') return set
  if (!isGranularObject(shape) && !isGranularList(shape)) return FieldSet.LEAF
  return FieldSet.of(
    set.isMember,
    Array.from(set.children, ([element, child]) => [element, fittedTo(child, shapeBelow(shape, element))]),
  )
}

/** A list or map that loses all it had becomes null. */
export function without(value: Json, shape: Shape | undefined, fields: FieldSet): Json {
  if (fields.children.size === 0) return value
  if (Array.isArray(value) && isGranularList(shape)) {
    const kept = value.flatMap((item) => {
      const below = fields.below(itemElement(item, shape))
      return below.isMember ? [] : [without(item, shape.item, below)]
    })
    return kept.length > 0 ? kept : null
  }
  if (!isObject(value)) return value
  const kept: JsonObject = {}
  for (const [key, item] of Object.entries(value as Record<string, Json>)) {
    const below = fields.below(`f:${key}`)
    if (!below.isMember) put(kept, key, without(item, childShape(shape, key), below))
  }
  return isEmpty(kept) ? null : kept
}
