// Writes a decoded object out as the server does: as JSON, or to storage.
import { clone, emptyMap, isEmpty, isGoMap, isObject, put, type Json, type JsonObject } from '../values/json.ts'
import { copyOf } from './decode.ts'
import { layoutOf, slotAt, type Slot } from './layout.ts'
import type { ObjectShape, Shape } from './shape.ts'

/** A CRD's schemas are nearly all of it, and nothing changes them once they are stored. Each is known by its shape. */
const storedSchemas = new WeakMap<JsonObject, Shape>()
const holdsSchema = ({ goType }: Shape): boolean =>
  goType === 'v1.CustomResourceValidation' || goType === 'v1beta1.CustomResourceValidation'
const isStoredSchema = (value: JsonObject, shape: Shape): boolean =>
  holdsSchema(shape) && storedSchemas.get(value) === shape

function withoutKey(object: JsonObject, unwanted: string): JsonObject {
  const rest: JsonObject = {}
  for (const key in object) if (key !== unwanted) put(rest, key, object[key])
  return rest
}

function withKey(written: JsonObject, original: JsonObject, key: string, value: Json): JsonObject {
  const copy = written === original ? { ...original } : written
  put(copy, key, value)
  return copy
}

function encodeMap(map: JsonObject, shape: Shape, keepsAtomicLists: boolean): JsonObject {
  let written = map
  for (const key in map) {
    const value = map[key]
    if (value === undefined) written = withoutKey(written, key)
    else if (typeof value === 'object') {
      const encoded = encode(value, shape, keepsAtomicLists)
      if (encoded !== value) written = withKey(written, map, key, encoded)
    }
  }
  return written
}

function encodeStruct(struct: JsonObject, shape: ObjectShape, keepsAtomicLists: boolean): JsonObject {
  const layout = layoutOf(shape)
  const { nullWhenAbsent } = layout
  let at = 0
  let written = struct
  for (const key in struct) {
    const value = struct[key]
    const slot = slotAt(layout, key, at++)
    if (!slot || value === undefined) written = withoutKey(written, key)
    else if (typeof value !== 'object') {
      if (!value && slot.omitsEmpty) written = withoutKey(written, key)
    } else {
      const encoded = encode(value, slot.shape, keepsAtomicLists)
      if (slot.omitsEmpty && isEmpty(encoded as object)) written = withoutKey(written, key)
      else if (encoded !== value) written = withKey(written, struct, key, encoded)
    }
  }
  if (nullWhenAbsent)
    for (const name of nullWhenAbsent) if (written[name] === undefined) written = withKey(written, struct, name, null)
  return written
}

function encodeItems(items: Json[], shape: Shape, keepsAtomicLists: boolean): Json[] {
  let written = items
  for (let at = 0; at < items.length; at++) {
    const encoded = encode(items[at] ?? null, shape, keepsAtomicLists)
    if (encoded === items[at]) continue
    if (written === items) written = items.slice()
    written[at] = encoded
  }
  return written
}

/**
 * Fields that the release's schema lacks are left out. `keepsAtomicLists` leaves atomic lists as they were decoded.
 * Most parts are written as they are, and the result shares those with the value.
 */
export function encode(value: Json, shape: Shape, keepsAtomicLists = false): Json {
  if (typeof value !== 'object' || value === null) return value
  if (shape.form === 'either') return encode(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value)) {
    const isKept = shape.form !== 'list' || (keepsAtomicLists && shape.listType === 'atomic')
    return isKept ? value : encodeItems(value, shape.item, keepsAtomicLists)
  }
  if (shape.form !== 'object' || isStoredSchema(value, shape)) return value
  return shape.values ? encodeMap(value, shape.values, keepsAtomicLists) : encodeStruct(value, shape, keepsAtomicLists)
}

/** A schema that was just decoded loses nothing in storage but its empty lists and maps. */
function holdsEmpty(value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (Array.isArray(value)) return value.length === 0 || value.some(holdsEmpty)
  for (const key in value) if (holdsEmpty(value[key])) return true
  return isEmpty(value)
}

function storeItems(items: Json[], shape: Shape): Json[] {
  const copy = items.slice()
  for (let at = 0; at < copy.length; at++) copy[at] = throughStorage(copy[at] ?? null, shape)
  return copy
}

function storeMap(map: JsonObject, shape: Shape): JsonObject {
  const copy = emptyMap<Json>()
  for (const key in map) {
    const item = map[key]
    if (item !== undefined) copy[key] = typeof item === 'object' ? throughStorage(item, shape) : item
  }
  return copy
}

const isLostInStorage = (value: Json | undefined, slot: Slot): boolean =>
  typeof value === 'object' ? slot.isCollection && isEmpty(value) : !value && slot.omitsEmpty

function storeStruct(struct: JsonObject, shape: ObjectShape): JsonObject {
  const layout = layoutOf(shape)
  let at = 0
  const copy: JsonObject = {}
  for (const key in struct) {
    const item = struct[key]
    const slot = slotAt(layout, key, at++)
    if (!slot || item === undefined || isLostInStorage(item, slot)) continue
    copy[key] = typeof item === 'object' ? throughStorage(item, slot.shape) : item
  }
  return copy
}

/** A copy as it comes back from storage, which can't tell an empty list or map from none. */
export function throughStorage(value: Json, shape: Shape): Json {
  if (typeof value !== 'object' || value === null) return value
  if (shape.form === 'either') return throughStorage(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value)) return shape.form === 'list' ? storeItems(value, shape.item) : clone(value)
  if (shape.form !== 'object') return copyOf(value, shape)
  if (holdsSchema(shape) && !storedSchemas.has(value) && !holdsEmpty(value)) storedSchemas.set(value, shape)
  if (isStoredSchema(value, shape)) return value
  const copy = shape.values ? storeMap(value, shape.values) : storeStruct(value, shape)
  if (holdsSchema(shape)) storedSchemas.set(copy, shape)
  return copy
}

/** Whether `throughStorage` would give a mere copy. False where that takes a closer look. */
export function survivesStorage(value: Json | undefined, shape: Shape): boolean {
  if (typeof value !== 'object' || value === null || shape.form === 'any') return value !== undefined
  if (Array.isArray(value)) return shape.form === 'list' && value.every((item) => survivesStorage(item, shape.item))
  if (shape.form !== 'object' || holdsSchema(shape) || isGoMap(value) !== Boolean(shape.values)) return false
  const layout = layoutOf(shape)
  let at = 0
  for (const key in value) {
    const item = value[key]
    const slot = shape.values ? undefined : slotAt(layout, key, at++)
    const itemShape = slot ? slot.shape : shape.values
    if (!itemShape || (slot && isLostInStorage(item, slot)) || !survivesStorage(item, itemShape)) return false
  }
  return true
}
