// The tables of webhook configurations and admission policies.
import { selectorText } from '../../checks/selector.ts'
import type * as admission from '../../schema/generated/types/admissionregistration-v1.ts'
import { AGE, column, NAME, UNSET } from './cells.ts'
import type { Column } from './table.ts'

export const WEBHOOKS: Column<admission.ValidatingWebhookConfiguration>[] = [
  NAME,
  column('Webhooks', ({ webhooks = [] }) => webhooks.length),
  AGE,
]

const PARAM_KIND: Column<{ spec: { paramKind?: admission.ParamKind } }> = column(
  'ParamKind',
  ({ spec: { paramKind } }) => (paramKind ? `${paramKind.apiVersion}/${paramKind.kind}` : UNSET),
)

export const VALIDATING_POLICY: Column<admission.ValidatingAdmissionPolicy>[] = [
  NAME,
  column('Validations', ({ spec }) => spec.validations?.length ?? 0),
  PARAM_KIND,
  AGE,
]

export const MUTATING_POLICY: Column<admission.MutatingAdmissionPolicy>[] = [
  NAME,
  column('Mutations', ({ spec }) => spec.mutations?.length ?? 0),
  PARAM_KIND,
  AGE,
]

function paramText({ spec: { paramRef } }: admission.ValidatingAdmissionPolicyBinding): string {
  if (paramRef?.name) return `${paramRef.namespace || '*'}/${paramRef.name}`
  return paramRef?.selector ? selectorText(paramRef.selector) : UNSET
}

export const POLICY_BINDING: Column<admission.ValidatingAdmissionPolicyBinding>[] = [
  NAME,
  column('PolicyName', ({ spec }) => spec.policyName),
  column('ParamRef', paramText),
  AGE,
]
