// Ways into a CRD's OpenAPI schema.
import type { Field } from '../../errors/field.ts'
import { isObject, own, type Json, type JsonObject } from '../../values/json.ts'
import type { JSONSchemaProps } from '../../schema/generated/types/apiextensions-v1.ts'

export type Schema = JSONSchemaProps

export const PRESERVE = 'x-kubernetes-preserve-unknown-fields'
export const EMBEDDED = 'x-kubernetes-embedded-resource'
export const INT_OR_STRING = 'x-kubernetes-int-or-string'
export const LIST_TYPE = 'x-kubernetes-list-type'
export const LIST_KEYS = 'x-kubernetes-list-map-keys'
export const MAP_TYPE = 'x-kubernetes-map-type'
export const RULES = 'x-kubernetes-validations'

/** The fields that every resource has, whatever its schema says. */
export const RESOURCE_FIELDS: readonly string[] = ['apiVersion', 'kind', 'metadata']

export const itemSchema = (schema: Schema | undefined): Schema | undefined =>
  Array.isArray(schema?.items) ? undefined : schema?.items

/** That of a map's values. */
export const valueSchema = (schema: Schema | undefined): Schema | undefined =>
  typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined

export const schemaOfKey = (schema: Schema | undefined, key: string): Schema | undefined =>
  own(schema?.properties, key) ?? valueSchema(schema)

/** Visits each list and object that the schema describes. */
export function eachValue(
  value: Json | undefined,
  schema: Schema | undefined,
  field: Field,
  visit: (value: Json[] | JsonObject, schema: Schema, field: Field) => void,
): void {
  if (!schema || typeof value !== 'object' || value === null) return
  visit(value, schema, field)
  if (!isObject(value)) return value.forEach((item, at) => eachValue(item, itemSchema(schema), field.at(at), visit))
  for (const key in value) {
    if (typeof value[key] !== 'object') continue
    const property = own(schema.properties, key)
    eachValue(value[key], property ?? valueSchema(schema), property ? field.at(key) : field.key(key), visit)
  }
}
