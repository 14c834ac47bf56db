// The MutatingAdmissionPolicy plugin.
import { WorkAllowance } from '../../../cel/index.ts'
import type { KubeObject, Resource } from '../../../kinds/kind.ts'
import type { MutatingPolicy } from '../../../kinds/shared/admission-policy/types.ts'
import type { Cluster } from '../../cluster.ts'
import type { AdmissionContext, MutatingRun, Plugin, Review } from '../plugin.ts'
import { Attributes } from './attributes.ts'
import { failuresWith, mutatingDenial } from './denial.ts'
import type { Round } from './invocation.ts'
import { noteOrder } from './mutation/order.ts'
import { Pass, type MutatingInvocation } from './mutation/pass.ts'
import { mendManagedFields, writeBack } from './mutation/write-back.ts'
import { loadPolicySet, matchPolicies, type PolicySet } from './policy-set.ts'
import type { PolicyRecord } from './record.ts'

const KIND = 'MutatingAdmissionPolicy'

/** Of the second pass only the runs that tried a mutation, or failed, are worth keeping. */
function addSecondRuns(records: PolicyRecord[], context: AdmissionContext): void {
  for (const { policy, runs } of records) {
    const telling = runs.filter(
      ({ expressions, failures }) => failures.length > 0 || expressions.some(({ role }) => role !== 'condition'),
    )
    const first = context.policies.find((record) => record.policy === policy)
    first?.runs.push(...telling.map((run) => ({ ...run, isSecond: true })))
  }
}

class MutatingPolicies implements Plugin {
  readonly name = KIND
  readonly #allowance = new WorkAllowance()
  /** The invocations of the first pass that ask to be run again. */
  #reinvocable: ReadonlySet<string> = new Set()

  constructor(private readonly set: PolicySet<MutatingPolicy>) {}

  mutate(review: Review, context: AdmissionContext, { isSecond, askForSecond }: MutatingRun): void {
    if (review.operation === 'delete') return
    const attributes = new Attributes(review, this.set.surroundings, 'mutating')
    const { records, invocations } = matchPolicies(this.set, attributes)
    // Every version is read now, before a mutation is written back.
    for (const { matched } of invocations) attributes.object(matched)
    if (!isSecond) context.policies.push(...records)

    const { name, managedFields } = review.object.metadata
    const round: Round = { attributes, allowance: this.#allowance, caveat: (text) => context.caveat(text) }
    const pass = this.#newPass(round, context, isSecond).run(invocations)
    if (isSecond) addSecondRuns(records, context)
    else noteOrder(invocations, round)
    const failures = failuresWith('Deny', records)
    if (failures.length > 0) throw mutatingDenial(failures, review, context)
    if (!pass.hasApplied) return
    this.#reinvocable = pass.reinvocable
    askForSecond()
    mendManagedFields(review.object, managedFields, context)
    if (review.operation === 'create' && review.request.method !== 'POST' && review.object.metadata.name !== name)
      context.caveat(
        "A policy renamed the object that an apply or a put creates. Where it is then stored wasn't modelled.",
      )
  }

  #newPass(round: Round, context: AdmissionContext, isSecond: boolean): Pass {
    const { attributes } = round
    const onChange = (object: KubeObject, { policy, matched }: MutatingInvocation, step: string): void => {
      writeBack(object, matched, attributes)
      const who = `the ${KIND} ${policy.metadata.name}`
      const reason =
        step === 'defaults'
          ? `Filled in by the kind's defaults, after ${who} changed the object.`
          : `Changed by ${who}${isSecond ? ', run a second time' : ''}.`
      context.trace.record('admission', attributes.review.object, reason)
    }
    return new Pass(round, {
      start: (matched) => attributes.object(matched),
      again: isSecond ? this.#reinvocable : undefined,
      onChange,
    })
  }
}

export async function pluginFor(resource: Resource, cluster: Cluster): Promise<Plugin> {
  return new MutatingPolicies(await loadPolicySet<MutatingPolicy>(KIND, resource, cluster))
}
