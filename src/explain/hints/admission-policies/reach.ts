// Whether a workload's Pods are worth a trial for the policies' sake. That takes as long as the write itself.
import type { Binding } from '../../../kinds/shared/admission-policy/types.ts'
import type { PolicyRecord } from '../../../server/admission/policies/record.ts'
import type { Facts } from '../facts.ts'

const BINDINGS = 'admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding'
const PODS = ['pods', 'pods/*', '*', '*/*']

const namesPods = ({ policy }: PolicyRecord): boolean =>
  policy.spec.matchConstraints?.resourceRules?.some(({ resources }) =>
    resources?.some((resource) => PODS.includes(resource)),
  ) ?? false

/** A missing param, or an error in an audit annotation, denies even under a binding that only warns. */
function mayMisfire({ policy: { spec }, runs }: PolicyRecord): boolean {
  const foundItsParams = runs.length > 0 && runs.every(({ param }) => param)
  return 'auditAnnotations' in spec || (spec.paramKind !== undefined && !foundItsParams)
}

export function policiesMayRefusePods({ write, cluster }: Facts): boolean {
  const onPods = write.sent.at(-1)?.response.policies?.filter((record) => record.isBound && namesPods(record)) ?? []
  if (onPods.length === 0) return false
  const denying = cluster.list<Binding>(BINDINGS).filter(({ spec }) => spec.validationActions?.includes('Deny'))
  const names = new Set(denying.map(({ spec }) => spec.policyName))
  return onPods.some(
    (record) =>
      record.kind === 'MutatingAdmissionPolicy' || names.has(record.policy.metadata.name) || mayMisfire(record),
  )
}
