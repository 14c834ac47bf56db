// JSON without a schema, as values, and back.
import { put, own, sortedKeys, toInt64, type Json, type JsonObject } from '../../values/json.ts'
import { withOrigin } from './list-origin.ts'
import { Mapping, Uint, type Value } from './values.ts'

/** Its fields are converted when an expression reads them. */
class JsonMap extends Mapping {
  readonly #read = new Map<string, Value>()
  #names?: string[]

  constructor(readonly json: JsonObject) {
    super()
  }

  get size(): number {
    return this.keys().length
  }

  keys(): Value[] {
    return (this.#names ??= sortedKeys(this.json))
  }

  get(key: Value): Value | undefined {
    if (typeof key !== 'string') return undefined
    const json = own(this.json, key)
    if (json === undefined || typeof json === 'string') return json
    let value = this.#read.get(key)
    if (value === undefined) this.#read.set(key, (value = fromJson(json)))
    return value
  }
}

/** A whole number becomes an `int`, and any other a `double`. */
export function fromJson(json: Json): Value {
  if (typeof json === 'number') return Number.isSafeInteger(json) ? BigInt(json) : json
  if (typeof json !== 'object' || json === null) return json
  return Array.isArray(json) ? withOrigin(json.map(fromJson), 'json') : new JsonMap(json)
}

function mappingToJson(mapping: Mapping): JsonObject | undefined {
  const object: JsonObject = {}
  for (const key of mapping.keys()) {
    const json = toJson(mapping.get(key) ?? null)
    if (typeof key !== 'string' || json === undefined) return undefined
    put(object, key, json)
  }
  return object
}

/** Nothing for a value that has no JSON form, or that holds one. What came from `fromJson` is shared, not copied. */
export function toJson(value: Value): Json | undefined {
  if (typeof value === 'bigint') return toInt64(value)
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined
  if (typeof value !== 'object' || value === null) return value
  if (value instanceof Uint) return toInt64(value.value)
  if (value instanceof JsonMap) return value.json
  if (value instanceof Mapping) return mappingToJson(value)
  if (!Array.isArray(value)) return undefined
  const items = value.map(toJson)
  return items.every((item) => item !== undefined) ? items : undefined
}
