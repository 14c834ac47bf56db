// A schema is structural if it gives every field a type outside allOf, anyOf, oneOf and not.
import { errorText, type FieldError } from '../../errors/field-error.ts'
import { Field } from '../../errors/field.ts'
import { compareText, equal, isEmpty, own } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import {
  EMBEDDED,
  INT_OR_STRING,
  itemSchema,
  LIST_KEYS,
  LIST_TYPE,
  MAP_TYPE,
  PRESERVE,
  RULES,
  type Schema,
} from '../custom-resource/schema.ts'
import { describesPart, notableIn, notableSchemasIn, type NotableSchemas } from './notable.ts'
import { alternativesOf, fieldOf, partsOf } from './subschemas.ts'

type Level = 'root' | 'field' | 'item'

const TYPE_NEEDED: Record<Level, string> = {
  root: 'must not be empty at the root',
  field: 'must not be empty for specified object fields',
  item: 'must not be empty for specified array items',
}

/** What an alternative may not say, and what the server asks of it instead. */
const NOT_IN_ALTERNATIVES = new Map<keyof Schema, 'empty' | 'undefined' | 'false'>([
  ['type', 'empty'],
  ['title', 'empty'],
  ['description', 'empty'],
  ['additionalProperties', 'undefined'],
  ['default', 'undefined'],
  ['nullable', 'false'],
  [PRESERVE, 'false'],
  [EMBEDDED, 'false'],
  [INT_OR_STRING, 'false'],
  [LIST_KEYS, 'empty'],
  [LIST_TYPE, 'undefined'],
  [MAP_TYPE, 'undefined'],
  [RULES, 'empty'],
])

const UNREADABLE = [
  'id',
  '$schema',
  '$ref',
  'patternProperties',
  'dependencies',
  'additionalItems',
  'definitions',
] as const

const INTEGER_OR_STRING = [{ type: 'integer' }, { type: 'string' }]

/** An empty list or map says as little as none. */
export const isSet = (value: unknown): boolean => value !== undefined && (typeof value !== 'object' || !isEmpty(value))

function unreadablePart(schema: Schema): string | undefined {
  const keyword = UNREADABLE.find((name) =>
    name === 'additionalItems' ? schema[name] !== undefined : isSet(schema[name]) && schema[name] !== '',
  )
  if (keyword) return `OpenAPIV3Schema '${keyword === '$schema' ? 'schema' : keyword}' is not supported`
  if (Array.isArray(schema.items) && schema.items.length > 0)
    return "OpenAPIV3Schema 'items' must be a schema, but is an array"
  return schema[PRESERVE] === false ? `internal error: '${PRESERVE}' must be true or undefined` : undefined
}

/** Why the question whether it is structural can't even be asked. */
export function whyUnreadable(root: Schema): string | undefined {
  const unreadable = notableSchemasIn(root).find(unreadablePart)
  return unreadable && unreadablePart(unreadable)
}

/** The one way to name types among the alternatives is `anyOf: [{type: integer}, {type: string}]`, maybe in a first allOf. */
function checkValueRules(schema: Schema, field: Field, mayNameTypes: boolean, inFirstAllOf: boolean): void {
  for (const alternative of alternativesOf(schema)) {
    const { schema: part, keyword, step } = alternative
    if (keyword === 'anyOf' && mayNameTypes && equal(schema.anyOf, INTEGER_OR_STRING)) continue
    checkAlternative(part, fieldOf(alternative, field), inFirstAllOf && keyword === 'allOf' && step === 0)
  }
}

function checkAlternative(schema: Schema, field: Field, mayNameTypes: boolean): void {
  checkValueRules(schema, field, mayNameTypes, false)
  for (const part of partsOf(schema))
    if (part.keyword !== 'additionalProperties') checkAlternative(part.schema, fieldOf(part, field), false)
  for (const [keyword, demand] of NOT_IN_ALTERNATIVES) {
    const value = schema[keyword]
    const isUsed = demand === 'undefined' ? value !== undefined : isSet(value)
    if (isUsed && !(keyword === 'additionalProperties' && value === false && field.release.since(31)))
      field.at(keyword).forbidden(`must be ${demand} to be structural`)
  }
  if (schema.properties?.metadata)
    field.at('properties').key('metadata').forbidden('must not be specified in a nested context')
}

function checkResourceFields({ properties = {} }: Schema, field: Field): void {
  for (const [name, type] of Object.entries({ apiVersion: 'string', kind: 'string', metadata: 'object' })) {
    const property = own(properties, name)
    if (property && property.type !== type)
      field
        .at('properties')
        .key(name)
        .at('type')
        .invalid(property.type ?? '', `must be ${type}`)
  }
}

function restrictsMoreThanNames({ properties = {}, ...rest }: Schema): boolean {
  const harmless = ['type', 'default', 'example', 'externalDocs']
  return (
    Object.keys(properties).some((name) => name !== 'name' && name !== 'generateName') ||
    Object.entries(rest).some(([keyword, value]) => !harmless.includes(keyword) && value !== undefined)
  )
}

function checkNode(schema: Schema, level: Level, field: Field, notable: NotableSchemas): void {
  const { type = '', properties, additionalProperties } = schema
  if (type === 'array' && !itemSchema(schema)) field.at('items').required('must be specified')
  for (const part of notable.get(schema) ?? [])
    if (describesPart(part))
      checkNode(part.schema, part.keyword === 'items' ? 'item' : 'field', fieldOf(part, field), notable)
  if (level === 'root' && additionalProperties !== undefined)
    field.at('additionalProperties').forbidden('must not be used at the root')
  for (const keyword of schema[INT_OR_STRING] ? ([PRESERVE, EMBEDDED] as const) : [])
    if (schema[keyword]) field.at(keyword).invalid(true, `must be false if ${INT_OR_STRING} is true`)
  checkValueRules(schema, field, true, true)

  if (schema[EMBEDDED] && type !== 'object') {
    const demand = `must be object if ${EMBEDDED} is true`
    if (type) field.at('type').invalid(type, demand)
    else field.at('type').required(demand)
  } else if (!type && !schema[INT_OR_STRING] && !schema[PRESERVE]) field.at('type').required(TYPE_NEEDED[level])
  if (level === 'root' && type && type !== 'object') field.at('type').invalid(type, 'must be object at the root')

  if (level === 'root' || schema[EMBEDDED]) checkResourceFields(schema, field)
  if (level === 'root' && properties?.metadata && restrictsMoreThanNames(properties.metadata))
    field
      .at('properties')
      .key('metadata')
      .forbidden('must not specify anything other than name and generateName, but metadata is implicitly specified')
  if (schema[EMBEDDED] && additionalProperties !== undefined)
    field.at('additionalProperties').forbidden(`must not be used if ${EMBEDDED} is set`)
  if (schema[EMBEDDED] && !schema[PRESERVE] && isEmpty(properties))
    field.at('properties').required(`must not be empty if ${EMBEDDED} is true without ${PRESERVE}`)
}

/** What an alternative speaks of must be declared outside it too. The server checks this only for those at the root. */
function checkDeclared(alternative: Schema, from: Field, declared: Schema | undefined, field: Field): void {
  if (!declared) return field.required(`because it is defined in ${from.toString()}`)
  for (const nested of alternativesOf(alternative)) checkDeclared(nested.schema, fieldOf(nested, from), declared, field)
  for (const part of partsOf(alternative)) {
    const { schema, keyword, step } = part
    if (keyword === 'additionalProperties') continue
    const counterpart = keyword === 'items' ? itemSchema(declared) : own(declared.properties, `${step}`)
    checkDeclared(schema, fieldOf(part, from), counterpart, fieldOf(part, field))
  }
}

function checkPatterns(root: Schema, rootField: Field, { compilePattern }: NonNullable<Evaluators['patterns']>): void {
  function problemOf({ pattern }: Schema): string | undefined {
    const compiled = pattern ? compilePattern(pattern, rootField.release) : undefined
    return compiled && 'problem' in compiled ? compiled.problem : undefined
  }
  function report(schema: Schema, field: Field): void {
    const problem = problemOf(schema)
    if (problem)
      field.at('pattern').invalid(schema.pattern, `must be a valid regular expression, but isn't: ${problem}`)
    for (const part of notableIn(root).get(schema) ?? []) report(part.schema, fieldOf(part, field))
  }
  if (notableSchemasIn(root).some(problemOf)) report(root, rootField)
}

/** For a schema that is readable. The errors are returned in the order of their texts, and not reported. */
export function structuralErrors(schema: Schema, at: Field, { patterns }: Evaluators): FieldError[] {
  const field = at.aside()
  checkNode(schema, 'root', field, notableIn(schema))
  if (patterns) checkPatterns(schema, field, patterns)
  for (const alternative of alternativesOf(schema))
    checkDeclared(alternative.schema, fieldOf(alternative, field), schema, field)
  return field.errors.sort((one, other) => compareText(errorText(one, at.release), errorText(other, at.release)))
}

export const isStructural = (schema: Schema, release: Release, evaluators: Evaluators): boolean =>
  !whyUnreadable(schema) && structuralErrors(schema, Field.root(release), evaluators).length === 0
