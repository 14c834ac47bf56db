// Evaluates expressions on one input. A batch shares a cost budget, and computes each variable at most once.
import {
  EvaluationError,
  fromJson,
  Mapping,
  syntaxCaveat,
  Unmodelled,
  WorkAllowance,
  type Evaluation,
  type Observer,
  type Value,
} from '../../../cel/index.ts'
import { AUTHORIZER_VALUES } from '../../../kinds/shared/admission-expressions/authorizer.ts'
import { quote } from '../../../values/go-text.ts'
import { own, type JsonObject } from '../../../values/json.ts'
import type { Expression } from './compiled.ts'
import type { ExpressionRecord } from './record.ts'

export const BUDGET = 10_000_000
export const OUT_OF_BUDGET =
  'validation failed due to running out of cost budget, no further validation rules will be run'
/** Variables that read each other deeper than this would overflow the stack. */
const DEEPEST_VARIABLE = 64

export type Inputs = Record<'object' | 'oldObject' | 'params' | 'request' | 'namespaceObject', JsonObject | null>

/** What the batches of one policy or webhook have in common. */
export interface Setting {
  /** `the ValidatingAdmissionPolicy replica-limit`, for caveats. */
  owner: string
  variables: ReadonlyMap<string, Expression>
  /** One for the whole request. */
  allowance: WorkAllowance
  /** Collects the expressions as they end. */
  log: ExpressionRecord[]
  caveat(text: string): void
}

/** All policies of a request read the same inputs, so each part of one is converted once. */
const inputValues = new WeakMap<JsonObject, Value>()

function valueOfInput(json: JsonObject): Value {
  const known = inputValues.get(json)
  if (known !== undefined) return known
  const value = fromJson(json)
  inputValues.set(json, value)
  return value
}

/** The value of `variables`. */
class Variables extends Mapping {
  constructor(
    private readonly expressions: ReadonlyMap<string, Expression>,
    private readonly compute: (variable: Expression) => Value,
  ) {
    super()
  }

  get size(): number {
    return this.expressions.size
  }

  keys(): Value[] {
    return [...this.expressions.keys()]
  }

  get(key: Value): Value | undefined {
    // The server takes `a__dash__b` for the escaped form of another name.
    const variable = typeof key === 'string' && !/__[^_]+__/.test(key) ? this.expressions.get(key) : undefined
    return variable && this.compute(variable)
  }
}

/** The server's words for an expression that gave no value. Nothing for one that did, or that wasn't modelled. */
export function errorOf({ source, tree, evaluation }: ExpressionRecord): string | undefined {
  if (evaluation.kind === 'value' || evaluation.kind === 'unmodelled') return undefined
  return tree
    ? `expression '${source}' resulted in error: ${evaluation.message}`
    : `compilation error: ${evaluation.message}`
}

export const valueOf = (record: ExpressionRecord | undefined): Value | undefined =>
  record?.evaluation.kind === 'value' ? record.evaluation.value : undefined

export class Batch {
  #left: number
  #depth = 0
  readonly #variables: Variables
  readonly #computed = new Map<Expression, ExpressionRecord>()

  constructor(
    private readonly setting: Setting,
    private readonly inputs: Inputs,
    private readonly options: { budget: number; hasAuthorizer: boolean },
  ) {
    this.#left = options.budget
    this.#variables = new Variables(setting.variables, (variable) => this.#valueOfVariable(variable))
  }

  get budgetLeft(): number {
    return this.#left
  }

  get isOverBudget(): boolean {
    return this.#left < 0
  }

  evaluate(expression: Expression): ExpressionRecord {
    const { role, path, name, source, compiled } = expression
    const { setting, inputs, options } = this
    const evaluation = this.#run(compiled)
    this.#left -= evaluation.cost
    if (evaluation.kind === 'unmodelled')
      setting.caveat(`An expression of ${setting.owner} was left out, as ${evaluation.reason}.`)
    const caveat = 'problem' in compiled && syntaxCaveat(compiled.problem)
    if (caveat) setting.caveat(caveat)
    const aside = (): Batch =>
      new Batch({ ...setting, allowance: new WorkAllowance(), log: [], caveat: () => undefined }, inputs, options)
    const record: ExpressionRecord = {
      role,
      path,
      name,
      source,
      object: inputs.object,
      evaluation,
      tree: 'program' in compiled ? compiled.program.tree : undefined,
      replay: (observe) => void aside().#run(compiled, observe),
      tryInstead(other) {
        const program = expression.recompile(other)
        return program.kind === 'program' ? aside().#run({ program }) : undefined
      },
    }
    setting.log.push(record)
    return record
  }

  /** Stops after the one that exhausts the budget. */
  evaluateAll(expressions: Expression[]): ExpressionRecord[] {
    const records: ExpressionRecord[] = []
    for (const expression of expressions) if (!this.isOverBudget) records.push(this.evaluate(expression))
    return records
  }

  #run(compiled: Expression['compiled'], observe?: Observer): Evaluation {
    if ('problem' in compiled) return { kind: 'error', message: compiled.problem, cost: 0 }
    if ('unmodelled' in compiled) return { kind: 'unmodelled', reason: compiled.unmodelled, cost: 0 }
    return compiled.program.run({ get: (name) => this.#read(name) }, { allowance: this.setting.allowance, observe })
  }

  #read(name: string): Value | undefined {
    if (name === 'variables') return this.#variables
    const input = own(this.inputs, name)
    if (input !== undefined) return input && valueOfInput(input)
    const authorizer = AUTHORIZER_VALUES.get(name)
    if (!authorizer || !this.options.hasAuthorizer) return undefined
    this.setting.caveat(
      `An expression of ${this.setting.owner} asks the authorizer. Here everybody is authorised; a real cluster's RBAC may say no.`,
    )
    return authorizer
  }

  #valueOfVariable(variable: Expression): Value {
    const { evaluation, tree, name = '' } = this.#computed.get(variable) ?? this.#compute(variable)
    if (evaluation.kind === 'value') return evaluation.value
    if (evaluation.kind === 'unmodelled') throw new Unmodelled(evaluation.reason)
    const stage = tree ? 'evaluate' : 'compile'
    throw new EvaluationError(`composited variable ${quote(name)} fails to ${stage}: ${evaluation.message}`)
  }

  #compute(variable: Expression): ExpressionRecord {
    if (this.#depth >= DEEPEST_VARIABLE) throw new Unmodelled('its variables read each other too deeply')
    this.#depth++
    const record = this.evaluate(variable)
    this.#depth--
    this.#computed.set(variable, record)
    return record
  }
}
