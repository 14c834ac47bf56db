// Writes a decoded object out as the server does.
import { clone, emptyMap, isEmpty, isObject, put, type Json, type JsonObject } from '../values/json.ts'
import type { FieldShape, ObjectShape, Shape } from './shape.ts'

const isCollection = (shape: Shape): boolean =>
  shape.form === 'list' || (shape.form === 'object' && shape.values !== undefined)

function isLeftOut(value: Json, { shape, pointer, always, omitZero }: FieldShape): boolean {
  if (pointer || (always && !omitZero)) return false
  if (shape.form === 'scalar') return !value && shape.type !== 'int-or-string'
  return (isCollection(shape) || Boolean(omitZero)) && isEmpty(value as object)
}

function isNullWhenAbsent({ shape, pointer, always, omitZero }: FieldShape): boolean {
  const isGoStruct = shape.form === 'any' || (shape.form === 'scalar' && shape.type.endsWith('time'))
  return !omitZero && (Boolean(always) || (isGoStruct && !pointer))
}

const nullFields = new WeakMap<ObjectShape, string[]>()

function encodeStruct(struct: JsonObject, shape: ObjectShape, keepsAtomicLists: boolean): JsonObject {
  let nulls = nullFields.get(shape)
  if (!nulls) {
    nulls = [...shape.fields].filter(([, field]) => isNullWhenAbsent(field)).map(([name]) => name)
    nullFields.set(shape, nulls)
  }
  const written: JsonObject = {}
  for (const name in struct) {
    const value = struct[name]
    const field = shape.fields.get(name)
    if (value === undefined || !field) continue
    const encoded = typeof value === 'object' ? encode(value, field.shape, keepsAtomicLists) : value
    if ((encoded && typeof encoded !== 'object') || !isLeftOut(encoded, field)) written[name] = encoded
  }
  for (const name of nulls) written[name] ??= null
  return written
}

/** A `fieldsV1` is shared and not copied: it is as large as its object, and nothing changes one in place. */
const copyOf = (value: Json, shape: Shape): Json => (shape.goType === 'v1.FieldsV1' ? value : clone(value))

/** Fields that the release's schema lacks are left out. `keepsAtomicLists` leaves atomic lists as they were decoded. */
export function encode(value: Json, shape: Shape, keepsAtomicLists = false): Json {
  if (typeof value !== 'object' || value === null) return value
  if (keepsAtomicLists && shape.form === 'list' && shape.listType === 'atomic') return value
  if (shape.form === 'either') return encode(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value))
    return shape.form === 'list' ? value.map((item) => encode(item, shape.item, keepsAtomicLists)) : clone(value)
  if (shape.form !== 'object') return copyOf(value, shape)
  if (!shape.values) return encodeStruct(value, shape, keepsAtomicLists)
  const map: JsonObject = {}
  for (const key in value)
    if (value[key] !== undefined) put(map, key, encode(value[key], shape.values, keepsAtomicLists))
  return map
}

/** A copy as it comes back from storage, which can't tell an empty list or map from none. */
export function throughStorage(value: Json, shape: Shape): Json {
  if (typeof value !== 'object' || value === null) return value
  if (shape.form === 'either') return throughStorage(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value))
    return shape.form === 'list' ? value.map((item) => throughStorage(item, shape.item)) : clone(value)
  if (shape.form !== 'object') return copyOf(value, shape)
  const copy: JsonObject = shape.values ? emptyMap() : {}
  for (const key in value) {
    const item = value[key]
    const field = shape.fields.get(key)
    const itemShape = field?.shape ?? shape.values
    if (item === undefined || !itemShape) continue
    const isLost =
      field &&
      (typeof item === 'object' ? !field.pointer && isCollection(itemShape) && isEmpty(item) : isLeftOut(item, field))
    if (!isLost) copy[key] = typeof item === 'object' ? throughStorage(item, itemShape) : item
  }
  return copy
}
