import { quote } from '../../values/go-text.ts'
import { clone } from '../../values/json.ts'
import { change, dropGated } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type * as v1beta1 from '../../schema/generated/types/apiextensions-v1beta1.ts'
import { formatCheck } from '../../checks/formats/index.ts'
import { RULES, type Schema } from '../custom-resource/schema.ts'
import { loadFor } from '../custom-resource/on-demand.ts'
import type { Context, Kind } from '../kind.ts'
import { clearStatus, countSpecChange, keepSpec, keepStatus, startGeneration } from '../shared/strategy.ts'
import { beforeDelete, settle } from './controllers.ts'
import { defaults } from './defaults.ts'
import { toV1, toV1beta1, V1, type Definition, type Spec } from './layouts.ts'
import { eachSchema, schemasOf, specHas } from './subschemas.ts'
import { validate, validateStatus } from './validation.ts'

/** A field whose gate is off stays only if the stored CRD uses it. */
function dropDisabledFields(spec: Spec, old: Spec | undefined, release: Release): void {
  const dropFromSchemas = (gate: string, isUsed: (schema: Schema) => unknown, drop: (schema: Schema) => void): void => {
    if (release.enabled(gate) || (old && specHas(old, isUsed))) return
    for (const schema of schemasOf(spec)) eachSchema(schema, drop)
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

function unknownFormats(spec: Spec): Set<string> {
  const formats = new Set<string>()
  for (const root of schemasOf(spec))
    eachSchema(root, ({ type, format }) => {
      if (type === 'string' && format && !formatCheck(format)) formats.add(format)
    })
  return formats
}

function prepareStatusUpdate(definition: Definition, old: Definition, { release }: Context): void {
  keepSpec(definition, old)
  const reason = "Kept from the existing object: on this release a write to a CRD's status ignores its metadata."
  for (const name of release.before(20) ? (['labels', 'annotations', 'ownerReferences'] as const) : [])
    change(definition.metadata, name, clone(old.metadata[name]), reason)
}

export const kind: Kind<Definition> = {
  loadFor,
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
  validate: (definition, root, context) => validate(definition, undefined, root, context),
  validateUpdate: validate,
  warnings(definition, old, { release }) {
    if (release.before(34)) return []
    const known = old && unknownFormats(old.spec)
    const added = [...unknownFormats(definition.spec)].filter((format) => !known?.has(format))
    return added.map((format) => `unrecognized format ${quote(format)}`)
  },
  settle,
  settlesPasted: true,
  beforeDelete,
  subresources: {
    status: {
      resetFields: [['metadata'], ['spec']],
      prepareUpdate: prepareStatusUpdate,
      validateUpdate: validateStatus,
    },
  },
}
