// Writes a decoded object out as the server does.
import { clone, emptyMap, isEmpty, isObject, put, type Json, type JsonObject } from '../field/json.ts'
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

function encodeStruct(struct: JsonObject, shape: ObjectShape, keepsAtoms: boolean): JsonObject {
  const written: JsonObject = {}
  for (const [name, field] of shape.fields) {
    const value = struct[name]
    if (value === undefined) {
      if (isNullWhenAbsent(field)) written[name] = null
      continue
    }
    const encoded = encode(value, field.shape, keepsAtoms)
    if (!isLeftOut(encoded, field)) written[name] = encoded
  }
  return written
}

/** Fields that the release's schema lacks are left out. `keepsAtoms` leaves atomic lists as they were decoded. */
export function encode(value: Json, shape: Shape, keepsAtoms = false): Json {
  if (typeof value !== 'object' || value === null) return value
  if (keepsAtoms && shape.form === 'list' && shape.listType === 'atomic') return value
  if (shape.form === 'either') return encode(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value))
    return shape.form === 'list' ? value.map((item) => encode(item, shape.item, keepsAtoms)) : clone(value)
  if (shape.form !== 'object') return clone(value)
  if (!shape.values) return encodeStruct(value, shape, keepsAtoms)
  const map: JsonObject = {}
  for (const key in value) if (value[key] !== undefined) put(map, key, encode(value[key], shape.values, keepsAtoms))
  return map
}

/** A copy as it comes back from storage, which can't tell an empty list or map from none. */
export function throughStorage(value: Json, shape: Shape): Json {
  if (typeof value !== 'object' || value === null) return value
  if (shape.form === 'either') return throughStorage(value, isObject(value) ? shape.object : shape.other)
  if (Array.isArray(value))
    return shape.form === 'list' ? value.map((item) => throughStorage(item, shape.item)) : clone(value)
  if (shape.form !== 'object') return clone(value)
  const copy: JsonObject = shape.values ? emptyMap() : {}
  for (const key in value) {
    const [item, field] = [value[key], shape.fields.get(key)]
    const itemShape = field?.shape ?? shape.values
    if (item === undefined || !itemShape) continue
    const isLost =
      field &&
      (isCollection(itemShape) || itemShape.form === 'scalar') &&
      isLeftOut(item, { ...field, always: field.always && itemShape.form === 'scalar' })
    if (!isLost) copy[key] = throughStorage(item, itemShape)
  }
  return copy
}
