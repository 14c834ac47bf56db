// The conditions of a CRD, and the one among them that says whether its schemas are structural.
import { aggregate, errorText } from '../../errors/field-error.ts'
import { Field } from '../../errors/field.ts'
import type { Release } from '../../releases/release.ts'
import type { CustomResourceDefinitionCondition as Condition } from '../../schema/generated/types/apiextensions-v1.ts'
import type { Evaluators } from '../custom-resource/evaluators.ts'
import { sharing, type Definition, type Spec } from './layouts.ts'
import { structuralErrors, whyUnreadable } from './structural.ts'

export type { Condition }

export const NON_STRUCTURAL = 'NonStructuralSchema'

/** Its time moves only when its status does. */
export function setCondition({ status }: Definition, condition: Condition, now: string): void {
  const conditions = (status.conditions ??= [])
  const earlier = conditions.find(({ type }) => type === condition.type)
  if (!earlier) conditions.push({ ...condition, lastTransitionTime: now })
  else Object.assign(earlier, condition, earlier.status !== condition.status && { lastTransitionTime: now })
}

export function removeCondition({ status }: Definition, type: string): void {
  status.conditions &&= status.conditions.filter((condition) => condition.type !== type)
}

/** Nothing if all is well. */
export function nonStructuralCondition(spec: Spec, release: Release, evaluators: Evaluators): Condition | undefined {
  const field = Field.root(release).at('spec')
  if (spec.preserveUnknownFields && release.since(20)) field.at('preserveUnknownFields').invalid(true, 'must be false')
  const { shared, versions = [] } = release.before(18) ? sharing(spec) : { shared: {}, versions: spec.versions }
  const schemas = [
    { declared: shared.schema, at: field.at('validation'), what: 'global validation schema' },
    ...versions.map(({ name, schema }, index) => ({
      declared: schema,
      // The fault of 1.16: a path that no CRD has.
      at: (release.name === '1.16' ? field.at('version').key(name) : field.at('versions', index)).at('schema'),
      what: `validation schema for version ${name}`,
    })),
  ]
  for (const { declared, at, what } of schemas) {
    if (!declared?.openAPIV3Schema) continue
    const unreadable = whyUnreadable(declared.openAPIV3Schema)
    if (unreadable)
      return {
        type: NON_STRUCTURAL,
        status: 'Unknown',
        reason: 'StructuralError',
        message: `failed to check ${what}: ${unreadable}`,
      }
    for (const error of structuralErrors(declared.openAPIV3Schema, at.at('openAPIV3Schema'), evaluators))
      field.errors.push(error)
  }
  if (field.errors.length === 0) return undefined
  const message = aggregate(field.errors.map((error) => errorText(error, release)))
  return { type: NON_STRUCTURAL, status: 'True', reason: 'Violations', message }
}
