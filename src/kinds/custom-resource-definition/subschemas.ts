// Walks a CRD's schemas.
import type { Field } from '../../errors/field.ts'
import { isObject } from '../../values/json.ts'
import { valueSchema, type Schema } from '../custom-resource/schema.ts'
import type { Spec } from './layouts.ts'

const JUNCTORS = ['allOf', 'oneOf', 'anyOf'] as const

/** A schema directly inside another. */
export interface Subschema {
  schema: Schema
  keyword: keyof Schema
  /** Its name or index, if the keyword holds several. */
  step?: string | number
}

/** Those of `allOf`, `oneOf`, `anyOf` and `not`. */
export function alternativesOf(parent: Schema): Subschema[] {
  const found: Subschema[] = parent.not ? [{ schema: parent.not, keyword: 'not' }] : []
  if (parent.allOf || parent.oneOf || parent.anyOf)
    for (const keyword of JUNCTORS) parent[keyword]?.forEach((schema, step) => found.push({ schema, keyword, step }))
  return found
}

/** Those that describe the parts of a value. */
export function partsOf(parent: Schema): Subschema[] {
  const { items, properties } = parent
  const values = valueSchema(parent)
  const found: Subschema[] = values ? [{ schema: values, keyword: 'additionalProperties' }] : []
  if (properties)
    for (const [step, schema] of Object.entries(properties)) found.push({ schema, keyword: 'properties', step })
  if (Array.isArray(items)) items.forEach((schema, step) => found.push({ schema, keyword: 'items', step }))
  else if (items) found.push({ schema: items, keyword: 'items' })
  return found
}

export function subschemasOf(parent: Schema): Subschema[] {
  const found = partsOf(parent).concat(alternativesOf(parent))
  if (!parent.definitions && !parent.dependencies) return found
  for (const keyword of ['definitions', 'dependencies'] as const)
    for (const [step, schema] of Object.entries(parent[keyword] ?? {}))
      if (isObject(schema)) found.push({ schema, keyword, step })
  return found
}

export function fieldOf({ keyword, step }: Subschema, parent: Field): Field {
  if (step === undefined) return parent.at(keyword)
  return typeof step === 'string' ? parent.at(keyword).key(step) : parent.at(keyword, step)
}

export const schemasOf = ({ versions = [] }: Spec): Schema[] =>
  versions.flatMap(({ schema }) => schema?.openAPIV3Schema ?? [])
