// What the evaluation of a validating policy and of a mutating one have in common.
import type { WorkAllowance } from '../../../cel/index.ts'
import { policyId } from '../../../kinds/shared/admission-policy/types.ts'
import type { JsonObject } from '../../../values/json.ts'
import type { Attributes } from './attributes.ts'
import type { Inputs, Setting } from './batch.ts'
import { decidingFields } from './blame.ts'
import { expressionsOf, type Expressions } from './compiled.ts'
import { evaluateConditions } from './conditions.ts'
import type { Invocation } from './policy-set.ts'
import type { Failure } from './record.ts'

/** What all invocations for one request share. */
export interface Round {
  attributes: Attributes
  allowance: WorkAllowance
  caveat: (text: string) => void
}

export class Evaluator {
  readonly expressions: Expressions
  readonly setting: Setting

  constructor(
    private readonly invocation: Invocation,
    private readonly round: Round,
  ) {
    const { policy, run } = invocation
    const { attributes, allowance, caveat } = round
    const { cluster } = attributes.surroundings
    const { release } = cluster
    const isMutating = attributes.phase === 'mutating'
    this.expressions = expressionsOf(policy.spec, release, isMutating || release.enabled('StrictCostEnforcementForVAP'))
    const kind = isMutating ? 'MutatingAdmissionPolicy' : 'ValidatingAdmissionPolicy'
    const { name = '' } = policy.metadata
    const owner = `the ${kind} ${name}`
    if (cluster.resourceOf(policyId(kind), name).caveat)
      caveat(`How ${owner} runs wasn't compared with a server in its API version and on this release.`)
    this.setting = { owner, variables: this.expressions.variables, allowance, log: run.expressions, caveat }
  }

  inputs(object: JsonObject | null, isForConditions = false): Inputs {
    const { matched, param } = this.invocation
    const { attributes } = this.round
    return {
      object,
      oldObject: attributes.oldObject(matched),
      params: param?.object ?? null,
      request: attributes.request(matched, isForConditions),
      namespaceObject: this.expressions.mayReadNamespace ? attributes.namespaceObject() : null,
    }
  }

  /** Whether the policy goes on. If not, the run says why. */
  meetsConditions(object: JsonObject | null): boolean {
    const { conditions } = this.expressions
    if (conditions.length === 0) return true
    const { mismatch, error } = evaluateConditions(conditions, this.setting, this.inputs(object, true))
    this.invocation.run.mismatch = mismatch
    if (error) this.fail(error)
    return !mismatch && !error
  }

  /** A mutating policy's binding has no actions, and always denies. */
  fail(failure: Omit<Failure, 'actions'>, actions = this.invocation.binding.spec.validationActions ?? ['Deny']): void {
    const isIgnored = failure.cause !== 'false' && this.invocation.policy.spec.failurePolicy === 'Ignore'
    const { run } = this.invocation
    const { expression } = failure
    const fields = expression && (() => decidingFields(expression, run.expressions))
    run.failures.push({ ...failure, fields, actions: isIgnored ? [] : actions })
  }
}
