// An object's JSON as CEL values, typed by the schema. Fields are converted when a rule reads them.
import { readLooseDuration } from '../../../checks/formats/duration.ts'
import { quote, typeText } from '../../../values/go-text.ts'
import { equal, isObject, own, sortedKeys, type Json, type JsonObject } from '../../../values/json.ts'
import {
  Duration,
  Mapping,
  Timestamp,
  fail,
  itemIdentities,
  noOverload,
  objectLists,
  parseTimestamp,
  same,
  Unmodelled,
  type Value,
} from '../../../cel/index.ts'
import { INT_OR_STRING, itemSchema, LIST_TYPE, schemaOfKey, type Schema } from '../schema.ts'
import { escapeName, unescapeName } from './names.ts'
import { asResource, isEmbedded, keyOfItem } from './schema.ts'

class SchemaMap extends Mapping {
  readonly #read = new Map<string, Value>()
  #names?: string[]

  constructor(
    readonly json: JsonObject,
    private readonly schema: Schema,
  ) {
    super()
  }

  get size(): number {
    return (this.#names ??= sortedKeys(this.json)).length
  }

  keys(): Value[] {
    this.#names ??= sortedKeys(this.json)
    if (!this.schema.properties) return this.#names
    return this.#names.filter((name) => schemaOfKey(this.schema, name)).map((name) => escapeName(name) ?? name)
  }

  #field(name: string): Value | undefined {
    let value = this.#read.get(name)
    if (value !== undefined) return value
    const json = own(this.json, name)
    const schema = schemaOfKey(this.schema, name)
    if (json === undefined || !schema) return undefined
    this.#read.set(name, (value = valueOf(json, schema)))
    return value
  }

  get(key: Value): Value | undefined {
    if (typeof key !== 'string') return noOverload()
    if (!this.schema.properties) return this.#field(key)
    // A property that is null counts as absent.
    const name = unescapeName(key)
    return own(this.json, name) === null ? undefined : this.#field(name)
  }

  /** Fields that rules can't read still count. */
  override equals(other: Mapping): boolean {
    if (!(other instanceof SchemaMap)) return super.equals(other)
    if (this.size !== other.size) return false
    return sortedKeys(this.json).every((name) => {
      if (equal(this.json[name], own(other.json, name))) return true
      const value = this.#field(name)
      return value !== undefined && same(value, other.#field(name))
    })
  }
}

/** The alphabet is the one for URLs, although the format's own check wants the standard one. */
function bytesOf(text: string): Uint8Array {
  const bad = text.search(/[^\w=-]/)
  if (bad >= 0) fail(`Invalid byte formatted string ${text}: illegal base64 data at input byte ${bad}`)
  if (text.length % 4 !== 0 || !/^[\w-]*={0,2}$/.test(text)) throw new Unmodelled('it reads bytes that are not base64')
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0))
}

/** The format `date-time` lets a small `t` or `z` through, and CEL doesn't. */
function refuseLowerCase(text: string): undefined {
  const failure = `Invalid date-time formatted string ${text}: parsing time ${quote(text)}`
  if (text[10] === 't') fail(`${failure} as "2006-01-02T15:04:05": cannot parse ${quote(text.slice(10))} as "T"`)
  if (text.endsWith('z')) fail(`${failure}: extra text: "z"`)
}

function textValue(text: string, format: string | undefined): Value {
  const unreadable = (): never => {
    throw new Unmodelled(`it reads a ${format} in an unusual form`)
  }
  switch (format) {
    case 'duration':
      return new Duration(
        readLooseDuration(text) ?? fail(`Invalid duration ${text}: unable to parse ${text} as duration`),
      )
    case 'date':
      return parseTimestamp(`${text}T00:00:00Z`) ?? unreadable()
    case 'date-time':
      return parseTimestamp(text) ?? refuseLowerCase(text) ?? unreadable()
    case 'byte':
      return bytesOf(text)
    default:
      return text
  }
}

function identityInSet(item: Value): unknown {
  if (item instanceof Duration || item instanceof Timestamp) return item.nanos
  if (item instanceof Uint8Array) return item.join()
  if (item instanceof SchemaMap) fail(`internal error: runtime error: hash of unhashable type ${typeText(item.json)}`)
  if (Array.isArray(item)) throw new Unmodelled('it compares or adds sets of lists')
  return item
}

function listValue(json: Json[], schema: Schema): Value[] {
  const items = itemSchema(schema) ?? {}
  const list = json.map((item) => valueOf(item, items))
  objectLists.add(list)
  const type = schema[LIST_TYPE]
  if (type === 'set') itemIdentities.set(list, identityInSet)
  if (type === 'map')
    itemIdentities.set(list, (item) => (item instanceof SchemaMap ? keyOfItem(schema, item.json) : item))
  return list
}

const isInteger = (json: Json): json is number | bigint => typeof json === 'bigint' || Number.isInteger(json)

export function valueOf(json: Json, schema: Schema, isResource = isEmbedded(schema)): Value {
  const invalid = (expected: string): never => fail(`invalid data, expected ${expected}`)
  if (json === null) return schema.nullable ? null : fail('invalid data, got null for schema with nullable=false')
  if (schema[INT_OR_STRING]) {
    if (typeof json === 'string') return json
    return isInteger(json) ? BigInt(json) : invalid('XIntOrString value to be either a string or integer')
  }
  switch (schema.type) {
    case 'object':
      if (!isObject(json)) return invalid('a map for the provided schema with type=object')
      return new SchemaMap(json, isResource ? asResource(schema) : schema)
    case 'array':
      return Array.isArray(json) ? listValue(json, schema) : invalid('an array for the provided schema with type=array')
    case 'string':
      return typeof json === 'string' ? textValue(json, schema.format) : invalid(`string, got ${typeText(json)}`)
    case 'integer':
      return isInteger(json) ? BigInt(json) : invalid(`int, got ${typeText(json)}`)
    case 'number':
      return typeof json === 'number' || typeof json === 'bigint'
        ? Number(json)
        : invalid(`float, got ${typeText(json)}`)
    case 'boolean':
      return typeof json === 'boolean' ? json : invalid(`bool, got ${typeText(json)}`)
    default:
      return isObject(json)
        ? new SchemaMap(json, schema)
        : fail(`invalid type, expected one of [object, array, string, integer, number, boolean]`)
  }
}
