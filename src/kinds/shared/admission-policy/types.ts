// The two kinds of admission policy and their bindings.
import type {
  MutatingAdmissionPolicy,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from '../../../schema/generated/types/admissionregistration-v1.ts'

export type MutatingPolicy = MutatingAdmissionPolicy
export type ValidatingPolicy = ValidatingAdmissionPolicy
export type Policy = ValidatingPolicy | MutatingPolicy
/** A mutating policy's binding is the same but for `validationActions`. */
export type Binding = ValidatingAdmissionPolicyBinding

export type PolicyKind = 'ValidatingAdmissionPolicy' | 'MutatingAdmissionPolicy'

export const ADMISSION_GROUP = 'admissionregistration.k8s.io'
export const policyId = (kind: PolicyKind): string => `${ADMISSION_GROUP}/${kind}`
export const bindingId = (kind: PolicyKind): string => `${ADMISSION_GROUP}/${kind}Binding`
