// The parts of OpenAPI that a CRD may not use, or not everywhere.
import type { Field } from '../../errors/field.ts'
import { isEmpty } from '../../values/json.ts'
import { EMBEDDED, PRESERVE, RESOURCE_FIELDS, type Schema } from '../custom-resource/schema.ts'
import type { Demands } from './demands.ts'
import { checkItemIdentity, checkMergeKeywords, checkSetItems } from './list-keywords.ts'
import { notableIn, TYPES } from './notable.ts'
import { isSet } from './structural.ts'
import { fieldOf, type Subschema } from './subschemas.ts'

const NOT_IN_BETA = '(cannot set default values in apiextensions.k8s.io/v1beta1 CRDs, must use apiextensions.k8s.io/v1)'

interface Position {
  isRoot: boolean
  /** Under the apiVersion, kind or metadata of a resource. */
  isInResourceFields: boolean
  /** Why no default may stand here. */
  noDefaults?: string
}

function checkSupported(schema: Schema, field: Field): void {
  const unsupported = (keyword: string): void => field.at(keyword).forbidden(`${keyword} is not supported`)
  if (isSet(schema.id)) unsupported('id')
  if (schema.additionalItems !== undefined) unsupported('additionalItems')
  if (isSet(schema.patternProperties)) unsupported('patternProperties')
  if (isSet(schema.definitions)) unsupported('definitions')
  if (schema.dependencies !== undefined) unsupported('dependencies')
  if (schema.$ref !== undefined) unsupported('$ref')
  if (schema.type === 'null') field.at('type').forbidden('type cannot be set to null, use nullable as an alternative')
  if (Array.isArray(schema.items) && schema.items.length > 0)
    field.at('items').forbidden('items must be a schema object and not an array')
  if (schema.uniqueItems)
    field
      .at('uniqueItems')
      .forbidden('uniqueItems cannot be set to true since the runtime complexity becomes quadratic')
  if ((schema.additionalProperties ?? true) !== true && !isEmpty(schema.properties))
    field.at('additionalProperties').forbidden('additionalProperties and properties are mutual exclusive')
  if (schema[PRESERVE] === false) field.at(PRESERVE).invalid(false, 'must be true or undefined')
}

function positionOf({ keyword, step: name }: Subschema, parent: Schema, position: Position): Position {
  const inner = { ...position, isRoot: false }
  if (keyword === 'additionalProperties' && position.isInResourceFields)
    return { ...inner, noDefaults: 'inside additionalProperties applying to object metadata' }
  if (keyword !== 'properties' || !(position.isRoot || parent[EMBEDDED]) || !RESOURCE_FIELDS.includes(`${name}`))
    return inner
  return { ...inner, isInResourceFields: true, ...(position.isRoot && { noDefaults: `in top-level ${name}` }) }
}

export function checkSchemaKeywords(root: Schema, rootField: Field, demands: Demands): void {
  const notable = notableIn(root)
  function visit(schema: Schema, field: Field, position: Position): void {
    if (demands.knownTypes && schema.type) field.at('type').oneOf(schema.type, TYPES)
    if (schema.default !== undefined && position.noDefaults !== undefined)
      field.at('default').forbidden(`must not be set ${position.noDefaults}`.trim())
    checkSupported(schema, field)
    if (position.isInResourceFields && schema[EMBEDDED])
      field.at(EMBEDDED).forbidden('must not be used inside of resource meta')
    for (const part of notable.get(schema) ?? [])
      visit(part.schema, fieldOf(part, field), positionOf(part, schema, position))
    checkMergeKeywords(schema, field)
    if (demands.atomicSetItems) checkSetItems(schema, field)
    if (demands.itemIdentity) checkItemIdentity(schema, field)
  }
  const noDefaults = demands.allowsDefaults ? undefined : rootField.release.since(18) ? NOT_IN_BETA : ''
  visit(root, rootField, { isRoot: true, isInResourceFields: false, noDefaults })
}

const AT_ROOT_WITH_STATUS =
  'Description Type Format Title Maximum ExclusiveMaximum Minimum ExclusiveMinimum MaxLength MinLength Pattern MaxItems MinItems UniqueItems MultipleOf Required Items Properties ExternalDocs Example XPreserveUnknownFields XValidations'.split(
    ' ',
  )

/** `x-kubernetes-list-type` is XListType. */
const goName = (keyword: string): string =>
  keyword.replace('x-kubernetes', 'x').replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase())

/** The status is validated on its own, so the root may say nothing that involves it. Only the first fault is reported. */
export function checkRootWithStatus(schema: Schema, field: Field): void {
  const allowed = AT_ROOT_WITH_STATUS.filter((name) => name !== 'XValidations' || field.release.since(23))
  const suffix = 'at the root of the schema if the status subresource is enabled'
  for (const keyword of Object.keys(schema)) {
    if (keyword === 'type' && schema.type !== 'object')
      return field.at('type').invalid(schema.type, `only "object" is allowed as the type ${suffix}`)
    if (!allowed.includes(goName(keyword)))
      return field.invalid(schema, `only [${allowed.join(' ')}] fields are allowed ${suffix}`)
  }
}
