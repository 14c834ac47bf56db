// The fields that an object sets, and the object without some of them.
import { isEmpty, isObject, put, type Json, type JsonObject } from '../values/json.ts'
import { childShape, type Shape } from '../schema/shape.ts'
import {
  fieldElement,
  isGranularList,
  isGranularObject,
  isNamedField,
  itemElement,
  itemsByElement,
} from './elements.ts'
import { FieldSet, type Element } from './field-set.ts'

const asMember = (set: FieldSet): FieldSet => set.union(FieldSet.LEAF)

/** What an applier comes to own by sending this value. */
export function fieldsOf(value: Json | undefined, shape: Shape | undefined, isMember = false): FieldSet {
  if (typeof value !== 'object') return FieldSet.LEAF
  const children = new Map<Element, FieldSet>()
  if (Array.isArray(value) && isGranularList(shape))
    itemsByElement(value, shape).forEach((items, element) =>
      children.set(element, items.length > 1 ? FieldSet.LEAF : fieldsOf(items[0], shape.item, true)),
    )
  else if (isObject(value) && isGranularObject(shape))
    for (const key in value) {
      const item = value[key]
      const isOwnedItself = typeof item !== 'object' || !isNamedField(shape, key) || (isObject(item) && isEmpty(item))
      const below = fieldsOf(item, childShape(shape, key), isOwnedItself)
      if (!below.isEmpty) children.set(fieldElement(key), below)
    }
  else return FieldSet.LEAF
  return FieldSet.over(isMember, children)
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

function fitted(set: FieldSet, shape: Shape | undefined): FieldSet {
  if (set.children.size === 0 || !shape || shape.form === 'scalar') return set
  // The server doesn't look into a map that may hold anything.
  if (shape.form === 'object' && shape.fields.size === 0 && shape.values?.form === 'any') return set
  if (!isGranularObject(shape) && !isGranularList(shape)) return FieldSet.LEAF
  return set.mapped(set.isMember, (child, element) => fitted(child, shapeBelow(shape, element)))
}

/** The results of `fittedTo`, cached because a stored object's sets are fitted to the same schema at each write. */
const fittings = new WeakMap<FieldSet, { shape: Shape; fields: FieldSet }>()

/** Whoever owned a part of what the schema now calls atomic owns the whole of it. */
export function fittedTo(set: FieldSet, shape: Shape): FieldSet {
  const known = fittings.get(set)
  if (known?.shape === shape) return known.fields
  const fields = fitted(set, shape)
  fittings.set(set, { shape, fields })
  return fields
}

/** The value without the given fields. A list or map that loses all it had becomes null. */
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
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue
    const below = fields.below(`f:${key}`)
    if (!below.isMember) put(kept, key, without(item, childShape(shape, key), below))
  }
  return isEmpty(kept) ? null : kept
}
