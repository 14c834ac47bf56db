// Takes an object through the mutating policies once, in a given order.
import { Struct, Unmodelled, type Value } from '../../../../cel/index.ts'
import { internalError } from '../../../../errors/refusal.ts'
import type { KubeObject, Resource } from '../../../../kinds/kind.ts'
import type { MutatingPolicy } from '../../../../kinds/shared/admission-policy/types.ts'
import { versionOf } from '../../../../schema/resources.ts'
import { clone, equal, type JsonObject } from '../../../../values/json.ts'
import { Batch, BUDGET, errorOf, OUT_OF_BUDGET, valueOf } from '../batch.ts'
import type { Expression } from '../compiled.ts'
import { Evaluator, type Round } from '../invocation.ts'
import type { Invocation } from '../policy-set.ts'
import { applyConfiguration } from './apply-configuration.ts'
import { applyJsonPatch } from './json-patch.ts'
import { PatchFailure } from './patch-failure.ts'
import { operationsOf, ServerPanic } from './patch-operations.ts'
import { weightOf } from './weight.ts'

export type MutatingInvocation = Invocation<MutatingPolicy>

export interface PassOptions {
  /** The object that the pass starts from, in a version of its resource. */
  start(matched: Resource): JsonObject | null
  /** In the second pass, the invocations that may mutate again. The others have only their conditions evaluated. */
  again?: ReadonlySet<string>
  /** Told of a mutated object before its defaults are filled in, and after. */
  onChange?(object: KubeObject, invocation: MutatingInvocation, step: 'mutation' | 'defaults'): void
}

export const keyOf = ({ policy, binding, param }: MutatingInvocation): string =>
  [policy.metadata.name, binding.metadata.name, param?.name].join(' ')

export class Pass {
  /** The invocations that ask to be run again. */
  readonly reinvocable = new Set<string>()
  /** Whether a mutation was applied, even one that changed nothing. */
  hasApplied = false
  /** Each version of the object is mutated apart, and only the last one that a policy matched is kept. */
  readonly #versions = new Map<Resource, JsonObject>()
  #last: Resource | undefined

  constructor(
    private readonly round: Round,
    private readonly options: PassOptions,
  ) {}

  get result(): JsonObject | undefined {
    return this.#last && this.#versions.get(this.#last)
  }

  /** Fills in the invocations' runs. */
  run(invocations: MutatingInvocation[]): this {
    for (const invocation of invocations) this.#invoke(invocation)
    return this
  }

  #current(matched: Resource): JsonObject {
    return this.#versions.get(matched) ?? this.options.start(matched) ?? {}
  }

  #invoke(invocation: MutatingInvocation): void {
    const evaluator = new Evaluator(invocation, this.round)
    if (!evaluator.meetsConditions(this.#current(invocation.matched))) return
    if (this.options.again && !this.options.again.has(keyOf(invocation))) return
    this.#last = invocation.matched
    for (const mutation of evaluator.expressions.mutations) this.#attempt(mutation, invocation, evaluator)
    if (invocation.policy.spec.reinvocationPolicy === 'IfNeeded') this.reinvocable.add(keyOf(invocation))
  }

  #attempt(mutation: Expression, invocation: MutatingInvocation, evaluator: Evaluator): void {
    const { owner } = evaluator.setting
    try {
      this.#mutate(mutation, invocation, evaluator)
    } catch (thrown) {
      if (thrown instanceof ServerPanic) {
        this.round.caveat(
          `A JSON patch of ${owner} has an Object{…} inside a list or a map. The server then drops the connection with no answer, so the message here is not its own.`,
        )
        throw internalError('the server panicked')
      }
      if (!(thrown instanceof Unmodelled)) throw thrown
      this.round.caveat(`A mutation of ${owner} was left out, as ${thrown.message}.`)
    }
  }

  /** Each mutation has a budget of its own, and computes the variables anew. */
  #mutate(mutation: Expression, invocation: MutatingInvocation, evaluator: Evaluator): void {
    const current = this.#current(invocation.matched)
    // This ends the request's work at once if none is left, before the object is weighed again.
    this.round.allowance.spend(1)
    this.round.allowance.spend(weightOf(current))
    const batch = new Batch(evaluator.setting, evaluator.inputs(current), { budget: BUDGET, hasAuthorizer: true })
    const expression = batch.evaluate(mutation)
    if (batch.isOverBudget) return evaluator.fail({ message: OUT_OF_BUDGET, cause: 'budget', expression })
    const error = errorOf(expression)
    if (error) return evaluator.fail({ message: error, cause: 'expression', expression })
    const value = valueOf(expression)
    if (value === undefined) return
    try {
      const next = this.#apply(value, current, invocation)
      this.#versions.set(invocation.matched, next)
      this.hasApplied = true
      if (!equal(next, current)) invocation.run.changes.push(expression)
    } catch (thrown) {
      if (!(thrown instanceof PatchFailure)) throw thrown
      evaluator.fail({ message: thrown.message, cause: 'patch', expression, atomicPaths: thrown.atomicPaths })
    }
  }

  #apply(value: Value, current: JsonObject, invocation: MutatingInvocation): JsonObject {
    const { attributes, allowance } = this.round
    const { cluster } = attributes.surroundings
    const type = attributes.objectType(invocation.matched)
    const object =
      value instanceof Struct
        ? applyConfiguration(value, current, type, cluster.release, allowance)
        : applyJsonPatch(operationsOf(Array.isArray(value) ? value : [], allowance), current, type, cluster)
    const asked = attributes.objectType(attributes.resource)
    // Built-in versions convert only through the server's internal one, which a mutation doesn't use.
    if (!type.custom && type !== asked)
      throw new PatchFailure(
        `converting (${versionOf(type.apiVersion)}.${type.kind}) to (${versionOf(asked.apiVersion)}.${asked.kind}): unknown conversion`,
      )
    this.options.onChange?.(object, invocation, 'mutation')
    // The server moves a Secret's stringData into its data only after the last mutation.
    const { data, stringData } = type.id === 'Secret' ? clone(type.codec.encode(object)) : {}
    type.rules.defaults?.(object, cluster.release)
    this.options.onChange?.(object, invocation, 'defaults')
    return clone({ ...type.codec.encode(object), ...(stringData && { data, stringData }) })
  }
}
