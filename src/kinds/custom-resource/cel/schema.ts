// The parts of a schema that rules go by.
import { jsonText } from '../../../values/go-text.ts'
import { isObject, own, type Json } from '../../../values/json.ts'
import { EMBEDDED, itemSchema, LIST_KEYS, RULES, valueSchema, type Schema } from '../schema.ts'

export const rulesOf = (schema: Schema): NonNullable<Schema['x-kubernetes-validations']> => schema[RULES] ?? []
export const isEmbedded = (schema: Schema): boolean => schema[EMBEDDED] === true

export const childrenOf = (schema: Schema): Schema[] =>
  [itemSchema(schema), valueSchema(schema), ...Object.values(schema.properties ?? {})].filter(
    (child) => child !== undefined,
  )

const withRules = new WeakMap<Schema, boolean>()

/** At the node or below it. */
export function hasRules(schema: Schema): boolean {
  let found = withRules.get(schema)
  if (found === undefined)
    withRules.set(schema, (found = rulesOf(schema).length > 0 || childrenOf(schema).some(hasRules)))
  return found
}

const TEXT: Schema = { type: 'string' }
const BOUNDED_NAME: Schema = { type: 'string', maxLength: 253 }

/** A resource always shows its rules these four fields, and of its metadata no others unless it declares all four. */
export function asResource(schema: Schema, boundsNames = false): Schema {
  const { kind, apiVersion, metadata } = schema.properties ?? {}
  const four = [kind, apiVersion, metadata?.properties?.name, metadata?.properties?.generateName]
  if (four.every((field) => field?.type === 'string')) return schema
  const name = boundsNames ? BOUNDED_NAME : TEXT
  const names = { type: 'object', properties: { name, generateName: name } }
  return { ...schema, properties: { ...schema.properties, kind: TEXT, apiVersion: TEXT, metadata: names } }
}

/** What identifies an item of a list of the type `map`. */
export function keyOfItem(list: Schema, item: Json | undefined): string {
  return jsonText((list[LIST_KEYS] ?? []).map((key) => (isObject(item) ? (own(item, key) ?? null) : null)))
}
