// A CRD in one of Kubernetes' own groups must say who approved it.
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import type { CustomResourceDefinitionCondition as Condition } from '../../schema/generated/types/apiextensions-v1.ts'
import { readRequestUri } from '../../checks/formats/url.ts'
import type { Release } from '../../releases/release.ts'
import type { Definition } from './layouts.ts'

const ANNOTATION = 'api-approved.kubernetes.io'
const DEMAND = `protected groups must have approval annotation "${ANNOTATION}"`
const SEE = 'see https://github.com/kubernetes/enhancements/pull/1111'

export const APPROVAL_CONDITION = 'KubernetesAPIApprovalPolicyConformant'

/** Nothing for a group that is anybody's. */
export function approvalOf(
  { spec, metadata }: Definition,
  release: Release,
): (Condition & { message: string }) | undefined {
  if (!/(^|\.)(k8s|kubernetes)\.io$/.test(spec.group)) return undefined
  const text = metadata.annotations?.[ANNOTATION] ?? ''
  const verdict = (reason: string, message: string, status = 'False'): Condition & { message: string } => ({
    type: APPROVAL_CONDITION,
    status,
    reason,
    message,
  })
  if (!text) return verdict('MissingAnnotation', `${DEMAND}, ${SEE}`)
  if (text.startsWith('unapproved')) return verdict('UnapprovedAnnotation', `not approved: ${quote(text)}`)
  const url = readRequestUri(text, release)
  if ('host' in url && url.host !== '') return verdict('ApprovedAnnotation', `approved in ${text}`, 'True')
  return verdict('InvalidAnnotation', `${DEMAND} with either a URL or a reason starting with "unapproved", ${SEE}`)
}

export function checkApproval(definition: Definition, old: Definition | undefined, root: Field): void {
  const approval = approvalOf(definition, root.release)
  if (!approval || (old && approvalOf(old, root.release)?.reason === approval.reason)) return
  const field = root.at('metadata', 'annotations').key(ANNOTATION)
  if (approval.reason === 'MissingAnnotation') field.required(approval.message)
  if (approval.reason === 'InvalidAnnotation')
    field.invalid(definition.metadata.annotations?.[ANNOTATION], approval.message)
}
