import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { clone, type Json } from '../../values/json.ts'
import { change, dropGated } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type * as v1beta1 from '../../schema/generated/types/apiextensions-v1beta1.ts'
import { isKnownFormat } from '../custom-resource/format.ts'
import { RULES, type Schema } from '../custom-resource/schema.ts'
import { loadEvaluators } from '../custom-resource/evaluators.ts'
import type { Checks, Context, Kind } from '../kind.ts'
import { clearStatus, countSpecChange, keepSpec, keepStatus, startGeneration } from '../shared/strategy.ts'
import { nonStructuralCondition } from './conditions.ts'
import { beforeDelete, settle } from './controllers.ts'
import { defaults } from './defaults.ts'
import { toV1, toV1beta1, V1, type Definition, type Spec } from './layouts.ts'
import { notableSchemasIn, specHas } from './notable.ts'
import { schemasOf } from './subschemas.ts'
import { validate, validateStatus } from './validation.ts'

/** A field whose gate is off stays only if the stored CRD uses it. */
function dropDisabledFields(spec: Spec, old: Spec | undefined, release: Release): void {
  const dropFromSchemas = (gate: string, isUsed: (schema: Schema) => unknown, drop: (schema: Schema) => void): void => {
    if (release.enabled(gate) || (old && specHas(old, isUsed))) return
    for (const schema of schemasOf(spec).flatMap(notableSchemasIn)) drop(schema)
  }
  dropFromSchemas(
    'CustomResourceValidationExpressions',
    (schema) => schema[RULES],
    (schema) => dropGated(schema, RULES, 'CustomResourceValidationExpressions'),
  )
  dropFromSchemas(
    'CRDValidationRatcheting',
    (schema) => schema[RULES]?.some((rule) => rule.optionalOldSelf !== undefined),
    (schema) => schema[RULES]?.forEach((rule) => dropGated(rule, 'optionalOldSelf', 'CRDValidationRatcheting')),
  )
  const gate = 'CustomResourceFieldSelectors'
  if (release.enabled(gate) || old?.versions?.some(({ selectableFields }) => selectableFields?.length)) return
  for (const version of spec.versions ?? []) dropGated(version, 'selectableFields', gate)
}

function noteStorageVersion({ spec, status }: Definition): void {
  const name = spec.versions?.find(({ storage }) => storage)?.name
  if (name === undefined || status.storedVersions?.includes(name)) return
  const reason = 'Lists every version that has ever been the storage version, as objects may still be stored in it.'
  change(status, 'storedVersions', [...(status.storedVersions ?? []), name], reason)
}

function unknownFormats(spec: Spec, release: Release): Set<string> {
  const formats = new Set<string>()
  for (const schema of schemasOf(spec).flatMap(notableSchemasIn))
    if (schema.format && (schema.type === 'string' || release.since(36)) && !isKnownFormat(schema, release))
      formats.add(schema.format)
  return formats
}

function prepareStatusUpdate(definition: Definition, old: Definition, { release }: Context): void {
  keepSpec(definition, old)
  const reason = "Kept from the existing object: on this release a write to a CRD's status ignores its metadata."
  for (const name of release.before(20) ? (['labels', 'annotations', 'ownerReferences'] as const) : [])
    change(definition.metadata, name, clone(old.metadata[name]), reason)
}

async function loadChecks(body: Json, existing: Definition | undefined): Promise<Checks<Definition>> {
  const evaluators = await loadEvaluators(body, existing ?? null)
  let isValidated = false
  const validateUpdate = (definition: Definition, old: Definition | undefined, root: Field, context: Context): void => {
    validate(definition, old, root, context, evaluators)
    isValidated = true
  }
  return {
    validate: (definition, root, context) => validateUpdate(definition, undefined, root, context),
    validateUpdate,
    settle: (definition, controller, context, old) =>
      settle(definition, controller, context, old, (spec) =>
        // A CRD that prunes passes validation only if it is structural, which saves a second look at a large schema.
        isValidated && !spec.preserveUnknownFields
          ? undefined
          : nonStructuralCondition(spec, context.release, evaluators),
      ),
  }
}

export const kind: Kind<Definition> = {
  loadChecks,
  needsResourceVersion: true,
  storageFolder: 'apiextensions.k8s.io/customresourcedefinitions',
  resetFields: [['status']],
  defaults,
  ruleVersion: () => V1,
  convert: (object, apiVersion) =>
    apiVersion === V1 ? toV1(object as v1beta1.CustomResourceDefinition) : toV1beta1(object as Definition),
  prepareCreate(definition, { release }) {
    clearStatus(definition, { acceptedNames: { plural: '', kind: '' } })
    startGeneration(definition)
    noteStorageVersion(definition)
    dropDisabledFields(definition.spec, undefined, release)
  },
  prepareUpdate(definition, old, { release }) {
    keepStatus(definition, old)
    countSpecChange(definition, old)
    noteStorageVersion(definition)
    dropDisabledFields(definition.spec, old.spec, release)
  },
  warnings(definition, old, { release }) {
    if (release.before(34)) return []
    const known = old && unknownFormats(old.spec, release)
    const added = [...unknownFormats(definition.spec, release)].filter((format) => !known?.has(format))
    return added.map((format) => `unrecognized format ${quote(format)}`)
  },
  settlesPasted: true,
  beforeDelete,
  subresources: {
    status: {
      resetFields: (release) => (release.since(36) ? [['spec']] : [['metadata'], ['spec']]),
      prepareUpdate: prepareStatusUpdate,
      validateUpdate: validateStatus,
    },
  },
}
