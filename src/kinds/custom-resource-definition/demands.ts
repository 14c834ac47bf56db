// What the server asks of a CRD depends on the API version that it comes through, and on what the stored one got away with.
import { Field } from '../../errors/field.ts'
import {
  EMBEDDED,
  INT_OR_STRING,
  LIST_KEYS,
  LIST_TYPE,
  PRESERVE,
  RULES,
  type Schema,
} from '../custom-resource/schema.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import type { Context } from '../kind.ts'
import { V1, type Spec } from './layouts.ts'
import { checkItemIdentity, checkSetItems } from './list-keywords.ts'
import { notableSchemasIn, specHas, TYPES } from './notable.ts'
import { isSet, isStructural } from './structural.ts'
import { schemasOf } from './subschemas.ts'

export interface Demands {
  allowsDefaults: boolean
  /** Every version needs a schema. */
  schemas: boolean
  knownTypes: boolean
  structural: boolean
  atomicSetItems: boolean
  itemIdentity: boolean
}

export const hasDefault = (schema: Schema): boolean => schema.default !== undefined

const hasExtension = (schema: Schema): boolean =>
  ([EMBEDDED, PRESERVE, INT_OR_STRING, LIST_KEYS, LIST_TYPE, RULES] as const).some((keyword) => isSet(schema[keyword]))

export function demandsOn(
  spec: Spec,
  old: Spec | undefined,
  { apiVersion, release }: Context,
  evaluators: Evaluators,
): Demands {
  const isV1 = apiVersion === V1
  const oldPasses = (check: (schema: Schema, field: Field) => void): boolean => {
    const field = Field.root(release)
    for (const schema of old ? schemasOf(old).flatMap(notableSchemasIn) : []) check(schema, field)
    return field.errors.length === 0
  }
  const allowsDefaults = isV1 || (old !== undefined && specHas(old, hasDefault))
  return {
    allowsDefaults,
    schemas: isV1 && (old?.versions ?? []).every(({ schema }) => schema?.openAPIV3Schema),
    knownTypes: isV1 && !(old && specHas(old, ({ type }) => type && !TYPES.includes(type))),
    structural:
      !spec.preserveUnknownFields ||
      specHas(spec, (schema) => hasExtension(schema) || (allowsDefaults && hasDefault(schema))) ||
      (isV1 && (!old || schemasOf(old).every((schema) => isStructural(schema, release, evaluators)))),
    atomicSetItems: oldPasses(checkSetItems),
    itemIdentity: release.since(18) && oldPasses(checkItemIdentity),
  }
}
