// Most of a large schema only names fields and their types. No check of a CRD can fault such parts, so all skip them.
import { isObject } from '../../values/json.ts'
import type { Schema } from '../custom-resource/schema.ts'
import type { Spec } from './layouts.ts'
import { schemasOf, subschemasOf, type Subschema } from './subschemas.ts'

export const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string']

/** Leaves aside the schemas inside it. */
function isPlain(schema: Schema): boolean {
  const { type = '' } = schema
  for (const keyword in schema) {
    if (keyword === 'type' || keyword === 'description' || keyword === 'required' || keyword === 'properties') continue
    if (keyword !== 'items' && (keyword !== 'additionalProperties' || schema.properties)) return false
    if (!isObject(schema[keyword])) return false
  }
  return type === 'array' ? schema.items !== undefined : TYPES.includes(type)
}

/** Adds the schema to `notable` if it or any inside it isn't plain. */
function markNotable(schema: Schema, notable: Set<Schema>): boolean {
  let isNotable = !isPlain(schema)
  if (isNotable) for (const part of subschemasOf(schema)) markNotable(part.schema, notable)
  else {
    const { properties, items, additionalProperties } = schema
    for (const name in properties) if (properties[name] && markNotable(properties[name], notable)) isNotable = true
    if (isObject(items) && markNotable(items, notable)) isNotable = true
    if (isObject(additionalProperties) && markNotable(additionalProperties, notable)) isNotable = true
  }
  if (isNotable) notable.add(schema)
  return isNotable
}

/** The root, and each schema that isn't plain or holds one that isn't. Each has those that stand directly inside it. */
export type NotableSchemas = ReadonlyMap<Schema, Subschema[]>

const known = new WeakMap<Schema, NotableSchemas>()

/** A schema comes before those inside it. The checks of a CRD ask many times, and none of them adds a keyword. */
export function notableIn(root: Schema): NotableSchemas {
  const found = known.get(root)
  if (found) return found
  const marked = new Set<Schema>()
  markNotable(root, marked)
  const notable = new Map<Schema, Subschema[]>()
  function add(schema: Schema): void {
    const inside = subschemasOf(schema).filter((part) => marked.has(part.schema))
    notable.set(schema, inside)
    for (const part of inside) add(part.schema)
  }
  add(root)
  known.set(root, notable)
  return notable
}

export const notableSchemasIn = (root: Schema): Schema[] => [...notableIn(root).keys()]

/** For a test that no plain schema passes. */
export const specHas = (spec: Spec, test: (schema: Schema) => unknown): boolean =>
  schemasOf(spec).some((root) => notableSchemasIn(root).some(test))

/** The keywords under which a schema describes the parts of a value. */
export const describesPart = ({ keyword }: Subschema): boolean =>
  keyword === 'properties' || keyword === 'items' || keyword === 'additionalProperties'
