// Which steps the server would answer differently from one play to the next.
import { isObject, type Json } from '../../../src/values/json.ts'
import type { Step } from '../../../src/index.ts'
import { places, type Place, type Shape } from './schema.ts'

const FITS: Record<string, (value: unknown) => boolean> = {
  object: isObject,
  map: isObject,
  array: Array.isArray,
  string: (value) => typeof value === 'string',
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
}

/** Items with no identity, or with that of another. */
function badItems(items: Json[], { schema, mergeKey, strategy }: Shape): number {
  const type = schema['x-kubernetes-list-type']
  if (type ? type === 'atomic' : !strategy.includes('merge')) return 0
  const keys = schema['x-kubernetes-list-map-keys'] ?? (mergeKey ? [mergeKey] : undefined)
  const keyOf = (item: Json, key: string): Json =>
    (isObject(item) ? item[key] : undefined) ?? (key === 'protocol' ? 'TCP' : null)
  const ids = items.map((item) => keys?.map((key) => keyOf(item, key)) ?? [item])
  return ids.filter((id) => id.includes(null)).length + ids.length - new Set(ids.map((id) => JSON.stringify(id))).size
}

function faultsAt({ value, shape }: Place): number {
  if (value === null) return 0
  if (FITS[shape.type]?.(value) === false) return 1
  if (shape.type === 'array') return badItems(value as Json[], shape)
  return shape.type === 'object' ? Object.keys(value!).filter((key) => !shape.child(key)).length : 0
}

/** A server-side apply that breaks the schema twice is told so in map order. */
export function isStable({ verb, submitted }: Step, shape: Shape): boolean {
  if (verb !== 'server-side-apply') return true
  return places(JSON.parse(submitted) as Json, shape).reduce((sum, place) => sum + faultsAt(place), 0) < 2
}
