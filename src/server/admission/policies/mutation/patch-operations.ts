// Turns the value of a `jsonPatch` expression into the operations of a JSON patch.
import {
  Duration,
  typeNameOf,
  Mapping,
  Optional,
  Struct,
  Timestamp,
  timestampText,
  Uint,
  Unmodelled,
  type Value,
  type WorkAllowance,
} from '../../../../cel/index.ts'
import { put, type Json, type JsonObject } from '../../../../values/json.ts'
import { valueAt } from '../../../../values/path.ts'
import { checkTypeNames, entriesOf, InitialiserReader } from './initialisers.ts'
import { PatchFailure } from './patch-failure.ts'
import { weightOf } from './weight.ts'

/** The server panics on this mutation, and drops the connection. */
export class ServerPanic extends Error {}

/** Whether this space is a no-break space depends on the server's build. */
const PROTO = 'proto:\u00a0'

function notJson(why: string): never {
  throw new PatchFailure(`JSONPath valueExpression evaluated to a type that could not marshal to JSON: ${why}`)
}

const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))

/** An integer that a double can't hold becomes a string. */
const integerJson = (value: bigint): Json => (Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`)

function initialiserJson(struct: Struct, allowance: WorkAllowance): Json {
  if (struct.typeName === 'JSONPatch') return notJson('cannot convert to native type: *structpb.Value')
  checkTypeNames(struct, allowance)
  const reader = new InitialiserReader(allowance)
  const read = reader.read(struct)
  if ('problem' in read) return notJson(read.problem)
  for (const { path, value, goType } of reader.strays) {
    if (!(value instanceof Uint || value instanceof Uint8Array)) return notJson(`${PROTO}invalid type: ${goType}`)
    const holder = valueAt(read.json, path.slice(0, -1))
    Object.assign(holder ?? {}, { [`${path.at(-1)}`]: value instanceof Uint ? Number(value.value) : base64(value) })
  }
  return read.json
}

function mapJson(mapping: Mapping, allowance: WorkAllowance): Json {
  const json: JsonObject = {}
  for (const { key, value } of entriesOf(mapping)) {
    if (typeof key !== 'string') return notJson(`unsupported type conversion from '${typeNameOf(key)}' to string`)
    put(json, key, plainJson(value, allowance))
  }
  return json
}

function plainJson(value: Value, allowance: WorkAllowance): Json {
  allowance.spend(weightOf(typeof value === 'string' ? value : null))
  if (typeof value === 'bigint') return integerJson(value)
  if (typeof value === 'number' && !Number.isFinite(value)) {
    const shown = Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf'
    return notJson(
      `json: error calling MarshalJSON for type *structpb.Value: ${PROTO}google.protobuf.Value.number_value: invalid ${shown} value`,
    )
  }
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => plainJson(item, allowance))
  if (value instanceof Struct) throw new ServerPanic()
  if (value instanceof Mapping) return mapJson(value, allowance)
  if (value instanceof Uint) return integerJson(value.value)
  if (value instanceof Optional)
    return value.value === undefined ? notJson('optional.none() dereference') : plainJson(value.value, allowance)
  if (value instanceof Uint8Array) return plainJson(base64(value), allowance)
  if (value instanceof Duration) return `${Number(value.nanos) / 1e9}s`
  if (value instanceof Timestamp) return timestampText(value)
  if (value.typeName === 'type') return notJson("type conversion not supported for 'type'")
  return notJson(`type conversion error from '${value.typeName.replace(/^.*\./, '')}' to '*structpb.Value'`)
}

function operationOf(item: Value, allowance: WorkAllowance): JsonObject {
  if (!(item instanceof Struct) || item.typeName !== 'JSONPatch')
    throw new Unmodelled("its list holds something that isn't a JSONPatch")
  const text = (field: string): string => {
    const value = item.get(field) ?? ''
    if (typeof value !== 'string') throw new Unmodelled(`the ${field} of a JSONPatch is no string`)
    return value
  }
  const operation: JsonObject = { op: text('op'), path: text('path'), from: text('from') || undefined }
  const value = item.get('value')
  if (value !== undefined)
    operation.value = value instanceof Struct ? initialiserJson(value, allowance) : plainJson(value, allowance)
  return operation
}

export const operationsOf = (items: Value[], allowance: WorkAllowance): JsonObject[] =>
  items.map((item) => operationOf(item, allowance))
