// The type that `self` has under a schema, and how large it can be.
import { byteLength, own } from '../../../values/json.ts'
import { INT_OR_STRING, itemSchema, valueSchema, type Schema } from '../schema.ts'
import { DYN, isReserved, librariesOf, typeNamed, type Environment, type Type } from '../../../cel/index.ts'
import { escapeName, unescapeName } from './names.ts'
import { asResource, isEmbedded } from './schema.ts'

/** Without a declared limit, a value is taken to be as large as fits in a request. */
export const REQUEST_BYTES = 3 * 1024 * 1024
const ROOM = REQUEST_BYTES - 2

export type Dialect = Pick<Environment, 'release' | 'isNew'>

export interface Declared {
  type: Type
  /** In characters, items or entries. */
  largest: number
  /** Of its shortest JSON. */
  fewestBytes: number
  /** A field, `@items`, `@values` or `@keys`. */
  child?(step: string): Declared | undefined
}

const plain = (name: string, fewestBytes: number, largest = 0): Declared => ({
  type: typeNamed(name),
  largest,
  fewestBytes,
})
const limit = (value: number | bigint | undefined): number | undefined =>
  value === undefined ? value : Math.max(Number(value), 0)

function declareText(schema: Schema, { release }: Dialect): Declared {
  const length = limit(schema.maxLength)
  switch (schema.format) {
    case 'byte':
      return plain('bytes', 2, length ?? ROOM)
    case 'duration':
      return plain('duration', 3, 32)
    case 'date':
      return plain('timestamp', 12, 12)
    case 'date-time':
      return plain('timestamp', 21, 32)
  }
  if (length !== undefined) return plain('string', 2, length * 4)
  const choices = schema.enum?.map((choice) => (typeof choice === 'string' ? byteLength(choice) : 0)) ?? []
  return plain(
    'string',
    2,
    choices.length > 0 && release.since(29) ? choices.reduce((most, size) => Math.max(most, size)) : ROOM,
  )
}

/** Fields are declared as rules reach them, so a rule at the root of a huge schema stays cheap. */
function declareObject(schema: Schema, name: string, dialect: Dialect): Declared {
  const property = (key: string): Declared | undefined => {
    const child = own(schema.properties, key)
    return child && declare(child, isEmbedded(child), dialect, `${name}.${escapeName(key)}`)
  }
  const child = (field: string): Declared | undefined => {
    const key = unescapeName(field)
    return escapeName(key) === field ? property(key) : undefined
  }
  const get = (field: string): Type | undefined =>
    (isReserved(field) && librariesOf(dialect) >= 31 ? property(field) : child(field))?.type
  let fewestBytes = 2
  for (const key of new Set(schema.required)) {
    const required = own(schema.properties, key)?.default === undefined ? property(key) : undefined
    if (required) fewestBytes += byteLength(key) + required.fewestBytes + 4
  }
  return { type: { name, params: [], fields: { get } }, largest: 0, fewestBytes, child }
}

/** Nothing where the schema gives no type. The server names objects after the clock; we have none. */
export function declare(
  schema: Schema,
  isResource: boolean,
  dialect: Dialect,
  name = 'selfType0',
): Declared | undefined {
  if (schema[INT_OR_STRING]) {
    const length = dialect.release.since(34) ? limit(schema.maxLength) : undefined
    return { type: DYN, largest: length === undefined ? ROOM : length * 4, fewestBytes: 1 }
  }
  const inner =
    schema.type === 'array' ? itemSchema(schema) : schema.type === 'object' ? valueSchema(schema) : undefined
  if (inner) {
    const isList = schema.type === 'array'
    const element = declare(inner, isEmbedded(inner), dialect, `${name}.${isList ? '@idx' : '@elem'}`)
    if (!element) return undefined
    const key = plain('string', 2)
    return {
      type: isList ? typeNamed('list', element.type) : typeNamed('map', key.type, element.type),
      largest:
        limit(isList ? schema.maxItems : schema.maxProperties) ??
        Math.floor(ROOM / (element.fewestBytes + (isList ? 1 : 6))),
      fewestBytes: 2,
      child: (step) =>
        step === '@items' || step === '@values' ? element : step === '@keys' && !isList ? key : undefined,
    }
  }
  switch (schema.type) {
    case 'object':
      return declareObject(isResource ? asResource(schema, dialect.release.since(37)) : schema, name, dialect)
    case 'string':
      return declareText(schema, dialect)
    case 'boolean':
      return plain('bool', 4)
    case 'integer':
      return plain('int', 1)
    case 'number':
      return plain('double', 1)
    default:
      return undefined
  }
}

export const largestAt = (root: Declared, steps: string[]): number | undefined =>
  steps.reduce<Declared | undefined>((declared, step) => declared?.child?.(step), root)?.largest
