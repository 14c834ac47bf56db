// Walks a CRD's schemas.
import type { Field } from '../../errors/field.ts'
import { isObject } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import { valueSchema, type Schema } from '../custom-resource/schema.ts'
import type { Spec } from './layouts.ts'

const JUNCTORS = ['allOf', 'oneOf', 'anyOf'] as const

/** A schema directly inside another, with its keyword and, if that holds several, its name or index. */
export type Subschema = [schema: Schema, keyword: keyof Schema, step?: string | number]

/** Those of `allOf`, `oneOf`, `anyOf` and `not`. */
export function alternativesOf(schema: Schema): Subschema[] {
  const found: Subschema[] = schema.not ? [[schema.not, 'not']] : []
  for (const keyword of JUNCTORS) schema[keyword]?.forEach((part, at) => found.push([part, keyword, at]))
  return found
}

/** Those that describe the parts of a value. */
export function partsOf(schema: Schema): Subschema[] {
  const { items, properties } = schema
  const [found, values]: [Subschema[], Schema | undefined] = [[], valueSchema(schema)]
  if (values) found.push([values, 'additionalProperties'])
  for (const name in properties) found.push([properties[name]!, 'properties', name])
  if (Array.isArray(items)) items.forEach((item, at) => found.push([item, 'items', at]))
  else if (items) found.push([items, 'items'])
  return found
}

export function subschemasOf(schema: Schema): Subschema[] {
  const found = [...partsOf(schema), ...alternativesOf(schema)]
  for (const keyword of ['definitions', 'dependencies'] as const)
    for (const [name, part] of Object.entries(schema[keyword] ?? {}))
      if (isObject(part)) found.push([part, keyword, name])
  return found
}

export function fieldOf([, keyword, step]: Subschema, parent: Field): Field {
  return typeof step === 'string' ? parent.at(keyword).key(step) : parent.at(...([keyword, step ?? []].flat() as Path))
}

export const someSchema = (schema: Schema, test: (schema: Schema) => unknown): boolean =>
  Boolean(test(schema)) || subschemasOf(schema).some(([part]) => someSchema(part, test))

export function eachSchema(schema: Schema, visit: (schema: Schema) => void): void {
  visit(schema)
  for (const [part] of subschemasOf(schema)) eachSchema(part, visit)
}

export const schemasOf = ({ versions = [] }: Spec): Schema[] =>
  versions.flatMap(({ schema }) => schema?.openAPIV3Schema ?? [])

export const specHas = (spec: Spec, test: (schema: Schema) => unknown): boolean =>
  schemasOf(spec).some((schema) => someSchema(schema, test))
