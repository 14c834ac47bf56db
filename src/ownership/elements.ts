// How a value's parts are named in a field set.
import { jsonText, plainText, quote } from '../values/go-text.ts'
import { isObject, own, type Json, type JsonObject } from '../values/json.ts'
import type { ListShape, Shape } from '../schema/shape.ts'
import type { Element } from './field-set.ts'

const MOST_FIELD_ELEMENTS = 4096
/** A text that was a key before is much quicker as one than a new text that is equal. */
const fieldElements = new Map<string, Element>()

export function fieldElement(key: string): Element {
  let element = fieldElements.get(key)
  if (element !== undefined) return element
  if (fieldElements.size === MOST_FIELD_ELEMENTS) fieldElements.clear()
  fieldElements.set(key, (element = `f:${key}`))
  return element
}

/** The keys of an item of a list of type `map`, with the schema's defaults for those that it omits. */
export function keyValues(item: JsonObject, { item: shape, keys }: ListShape): JsonObject {
  const fallback = (key: string): Json | undefined =>
    shape.form === 'object' ? shape.fields.get(key)?.default : undefined
  return Object.fromEntries(keys.map((key) => [key, own(item, key) === undefined ? fallback(key) : item[key]]))
}

export function itemElement(item: Json, list: ListShape): Element {
  if (list.listType !== 'map' || !isObject(item)) return `v:${jsonText(item)}`
  const [key = ''] = list.keys
  const only = list.keys.length === 1 ? own(item, key) : undefined
  return only === undefined ? `k:${jsonText(keyValues(item, list))}` : `k:{${jsonText(key)}:${jsonText(only)}}`
}

/** A list's items under their names. More than one stands under a name where keys repeat. */
export function itemsByElement(items: Json[], list: ListShape): Map<Element, Json[]> {
  const groups = new Map<Element, Json[]>()
  for (const item of items) {
    const element = itemElement(item, list)
    const group = groups.get(element)
    if (group) group.push(item)
    else groups.set(element, [item])
  }
  return groups
}

/** Whether an object's keys can have different owners. */
export const isGranularObject = (shape: Shape | undefined): boolean =>
  (shape?.form === 'object' || shape?.form === 'any') && !shape.atomic

export const isGranularList = (shape: Shape | undefined): shape is ListShape =>
  shape?.form === 'list' && shape.listType !== 'atomic'

export const isNamedField = (shape: Shape | undefined, key: string): boolean =>
  shape?.form === 'object' && shape.fields.has(key)

/** `.spec.ports[port=80,protocol="TCP"].name` */
export function elementsText(path: readonly Element[]): string {
  const shown = (value: Json | undefined): string =>
    typeof value === 'string' ? quote(value) : value === null ? 'null' : plainText(value)
  return path
    .map((element) => {
      const rest = element.slice(2)
      if (element[0] === 'f' || element[0] === 'i') return element[0] === 'f' ? `.${rest}` : `[${rest}]`
      const value = JSON.parse(rest) as Json
      if (element[0] === 'v') return `[=${shown(value)}]`
      return `[${Object.entries(value as JsonObject)
        .map(([key, item]) => `${key}=${shown(item)}`)
        .join(',')}]`
    })
    .join('')
}
