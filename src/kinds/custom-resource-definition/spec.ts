// The checks of a CRD's spec, made on the layout in which versions share what they have in common.
import { checkRequiredChoice, sameMeaning } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import { RULES, type Schema } from '../custom-resource/schema.ts'
import type { Context } from '../kind.ts'
import { checkConversion } from './conversion.ts'
import { demandsOn, hasDefault, type Demands } from './demands.ts'
import { sharing, type Shareable, type SharingSpec, type Spec } from './layouts.ts'
import { checkLabel, checkNames } from './names.ts'
import { specHas } from './notable.ts'
import { checkDefaults } from './schema-defaults.ts'
import { checkRootWithStatus, checkSchemaKeywords } from './schema-keywords.ts'
import { structuralErrors, whyUnreadable } from './structural.ts'
import { schemasOf } from './subschemas.ts'
import { checkColumn, checkDeprecation, checkScale, checkSelectableFields } from './version-parts.ts'

interface Review {
  demands: Demands
  old: Spec | undefined
  context: Context
  evaluators: Evaluators
}

/** One version, or what all share. */
interface Scope {
  parts: Shareable
  names: string[]
  hasStatus: boolean
  isShared: boolean
}

/** Each stage is reached only if the one before it found nothing: structure, then defaults, then rules. */
function checkSchema(schema: Schema, scope: Scope, at: Field, { demands, old, context, evaluators }: Review): void {
  const field = at.aside()
  if (scope.hasStatus) checkRootWithStatus(schema, field)
  if (schema.nullable) field.at('nullable').forbidden('nullable cannot be true at the root')
  checkSchemaKeywords(schema, field, demands)
  const unreadable = whyUnreadable(schema)
  const found = field.errors.length
  if (demands.structural && unreadable && found === 0) field.invalid('', unreadable)
  if (demands.structural && !unreadable) {
    for (const error of structuralErrors(schema, field, evaluators)) field.errors.push(error)
    if (field.errors.length === found) checkDefaults(schema, field, context, evaluators)
  }
  const storedAs = (name: string): Schema | undefined =>
    old?.versions?.find((version) => version.name === name)?.schema?.openAPIV3Schema
  evaluators.rules?.checkRules(schema, field, {
    compiles: !unreadable && (field.errors.length === found || field.release.before(25)),
    stored: old && schemasOf(old),
    unchanged: old && scope.names.every((name) => sameMeaning(storedAs(name), schema)),
    caveat: (text) => context.caveat(text),
  })
  for (const error of field.errors) at.errors.push(error)
}

function checkScope(scope: Scope, field: Field, review: Review): void {
  const { subresources, additionalPrinterColumns, selectableFields } = scope.parts
  const schema = scope.parts.schema?.openAPIV3Schema
  if (schema) checkSchema(schema, scope, field.at(scope.isShared ? 'validation' : 'schema', 'openAPIV3Schema'), review)
  if (subresources?.scale) checkScale(subresources.scale, field.at('subresources', 'scale'))
  additionalPrinterColumns?.forEach((column, at) => checkColumn(column, field.at('additionalPrinterColumns', at)))
  if (!selectableFields?.length) return
  const at = field.at('selectableFields')
  const unreadable = schema && whyUnreadable(schema)
  if (unreadable) field.at('schema', 'openAPIV3Schema').invalid('', unreadable)
  else if (schema) checkSelectableFields(selectableFields, schema, at)
  else if (scope.isShared) at.invalid('', 'may only be set when validations.schema is included')
  else at.invalid('', 'may only be set when `version.schema.openAPIV3Schema` is not included')
}

function checkSchemasPresent(spec: SharingSpec, field: Field, { schemas }: Demands): void {
  if (spec.shared.schema?.openAPIV3Schema) return
  spec.versions.forEach(({ schema, served }, index) => {
    const at = field.at('versions', index, 'schema', 'openAPIV3Schema')
    if (schema?.openAPIV3Schema) return
    if (schemas) at.required(field.release.since(34) ? '' : 'schemas are required')
    else if (served && !spec.preserveUnknownFields) at.required('because otherwise all fields are pruned')
  })
}

const SHAREABLE_PARTS = [
  { part: 'schema', name: 'validation', noun: 'schemas' },
  { part: 'subresources', name: 'subresources', noun: 'subresources' },
  { part: 'additionalPrinterColumns', name: 'additionalPrinterColumns', noun: 'additionalPrinterColumns' },
] as const

/** Only v1beta1 can get this wrong. */
function checkSharing({ shared, versions }: SharingSpec, field: Field): void {
  for (const { part, name, noun } of SHAREABLE_PARTS) {
    if (shared[part] && versions.some((version) => version[part]))
      field.at(name).forbidden(`top-level and per-version ${noun} are mutually exclusive`)
    if (versions[0]?.[part] && versions.every((version) => sameMeaning(version[part], versions[0]?.[part])))
      field
        .at('versions')
        .invalid(
          versions,
          `per-version ${noun} may not all be set to identical values (top-level ${name} should be used instead)`,
        )
  }
}

function checkVersionList({ version, versions }: SharingSpec, isAbsent: boolean, field: Field): void {
  const shown = typed(isAbsent ? undefined : versions, '[]apiextensions.CustomResourceDefinitionVersion')
  if (new Set(versions.map(({ name }) => name)).size < versions.length)
    field.at('versions').invalid(shown, 'must contain unique version names')
  if (versions.filter(({ storage }) => storage).length !== 1)
    field.at('versions').invalid(shown, 'must have exactly one version marked as storage version')
  if (!version) return
  checkLabel(version, field.at('version'))
  if (versions[0] && versions[0].name !== version)
    field.at('version').invalid(version, 'must match the first version in spec.versions')
}

function checkGroup(group: string, field: Field): void {
  const problems = dnsSubdomain(group, field.release)
  if (!group) field.required()
  else if (problems.length > 0) field.invalid(group, problems.join(','))
  else if (!group.includes('.')) field.invalid(group, 'should be a domain with at least one dot')
}

export function checkSpec(
  given: Spec,
  old: Spec | undefined,
  field: Field,
  context: Context,
  evaluators: Evaluators,
): void {
  const spec = sharing(given)
  const demands = demandsOn(given, old, context, evaluators)
  const { shared, versions } = spec
  const review = { demands, old, context, evaluators }
  if (specHas(given, (schema) => (schema[RULES] && !evaluators.rules) || (schema.pattern && !evaluators.patterns)))
    context.caveat("The rules and patterns that admission added to this CRD weren't checked.")
  checkGroup(spec.group, field.at('group'))
  checkRequiredChoice(spec.scope, field.at('scope'), ['Cluster', 'Namespaced'])
  checkSchemasPresent(spec, field, demands)
  if (spec.preserveUnknownFields && demands.allowsDefaults && specHas(given, hasDefault))
    field.at('preserveUnknownFields').invalid(true, 'must be false in order to use defaults in the schema')

  versions.forEach((version, index) => {
    const at = field.at('versions', index)
    checkLabel(version.name, at.at('name'))
    checkDeprecation(version, at.at('deprecationWarning'))
    const hasStatus = Boolean((shared.subresources ?? version.subresources)?.status)
    checkScope({ parts: version, names: [version.name], hasStatus, isShared: false }, at, review)
  })
  checkSharing(spec, field)
  checkVersionList(spec, given.versions === undefined, field)

  for (const part of ['plural', 'singular', 'kind', 'listKind'] as const)
    if (!spec.names[part]) field.at('names', part).required()
  checkNames(spec.names, field.at('names'))
  const hasStatus = [shared, ...versions].some(({ subresources }) => subresources?.status)
  checkScope({ parts: shared, names: versions.map(({ name }) => name), hasStatus, isShared: true }, field, review)
  checkConversion(spec, field.at('conversion'))
}
