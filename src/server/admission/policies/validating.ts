// The ValidatingAdmissionPolicy plugin.
import { WorkAllowance } from '../../../cel/index.ts'
import type { Resource } from '../../../kinds/kind.ts'
import type { ValidatingPolicy } from '../../../kinds/shared/admission-policy/types.ts'
import type { Cluster } from '../../cluster.ts'
import type { AdmissionContext, Plugin, Review } from '../plugin.ts'
import { Attributes } from './attributes.ts'
import { failuresWith, policyAndBinding, validatingDenial, type PlacedFailure } from './denial.ts'
import { reviewsFor } from './pod-deletion.ts'
import { loadPolicySet, matchPolicies, type PolicySet } from './policy-set.ts'
import type { PolicyRecord } from './record.ts'
import { validateWith } from './validations.ts'

const KIND = 'ValidatingAdmissionPolicy'

function evaluatePolicies(set: PolicySet<ValidatingPolicy>, review: Review, context: AdmissionContext): PolicyRecord[] {
  const attributes = new Attributes(review, set.surroundings, 'validating')
  const round = { attributes, allowance: new WorkAllowance(), caveat: (text: string) => context.caveat(text) }
  const { records, invocations } = matchPolicies(set, attributes)
  for (const invocation of invocations) validateWith(invocation, round)
  for (const warned of failuresWith('Warn', records))
    context.warn(`Validation failed for ${KIND} ${policyAndBinding(warned)}: ${warned.failure.message}`)
  return records
}

/** The server reports the first denial of whichever policy, binding and param it happens to visit first. */
function noteRivals(denials: PlacedFailure[], context: AdmissionContext): void {
  const firstOfEachRun = [...new Map(denials.toReversed().map((denied) => [denied.run, denied])).values()].reverse()
  const texts = new Set(firstOfEachRun.map((denied) => policyAndBinding(denied) + denied.failure.message))
  if (texts.size < 2) return
  const names = [...new Set(firstOfEachRun.map(({ policy }) => policy.metadata.name))]
  const who =
    names.length > 1 ? `The policies ${names.join(', ')} all deny` : `Several bindings or params of ${names[0]} deny`
  context.caveat(`${who} this write. The server visits them in no fixed order, and reports only one.`)
}

function validate(set: PolicySet<ValidatingPolicy>, original: Review, context: AdmissionContext): void {
  for (const [index, review] of reviewsFor(original, context.now).entries()) {
    const records = evaluatePolicies(set, review, context)
    const denials = failuresWith('Deny', records)
    const [first] = denials
    if (index === 0 || first) context.policies.push(...records)
    if (!first) continue
    noteRivals(denials, context)
    if (index > 0)
      context.caveat("The server has marked the Pod for deletion by the time it refuses. That wasn't modelled.")
    throw validatingDenial(first, review, context)
  }
}

export async function pluginFor(resource: Resource, cluster: Cluster): Promise<Plugin> {
  const set = await loadPolicySet<ValidatingPolicy>(KIND, resource, cluster)
  return { name: KIND, validate: (review, context) => validate(set, review, context) }
}
