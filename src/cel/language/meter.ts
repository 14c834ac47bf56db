// The budgets of one object's validation: the server's, and ours for work that the server doesn't price.
import { Unmodelled } from './expr.ts'
import { LiteralMap, Mapping, Optional, type Value } from './values.ts'

const COST_OF_ONE_EXPRESSION = 1_000_000
const COST_OF_ONE_OBJECT = 10_000_000
/** In items visited and characters written. A few seconds at the worst. */
const MOST_WORK = 50_000_000

const weights = new WeakMap<object, number>()

/** The work of going through a value. It is remembered, as a list can hold the same list many times at each depth. */
export function weightOf(value: Value | undefined): number {
  if (value instanceof Optional) return weightOf(value.value)
  if (!Array.isArray(value) && !(value instanceof LiteralMap)) return value instanceof Mapping ? 1 + 10 * value.size : 1
  if (!weights.has(value)) {
    const parts = Array.isArray(value) ? value : value.keys().flatMap((key) => [key, value.get(key)])
    weights.set(
      value,
      parts.reduce<number>((sum, part) => sum + weightOf(part), 1),
    )
  }
  return weights.get(value)!
}

export class CostLimitExceeded extends Error {
  override message = 'operation cancelled: actual cost limit exceeded'
}

export class Meter {
  #ofExpression = 0
  #ofObject = 0
  #work = 0

  /** Before 1.24 the server has no budget, so reaching one says nothing about its answer. */
  constructor(private readonly isEnforced = true) {}

  get isOverBudget(): boolean {
    return this.isEnforced && this.#ofObject > COST_OF_ONE_OBJECT
  }

  startExpression(): void {
    this.#ofExpression = 0
  }

  charge(cost: number): void {
    this.#ofObject += cost
    this.#ofExpression += cost
    if (this.isEnforced && this.#ofExpression > COST_OF_ONE_EXPRESSION) throw new CostLimitExceeded()
    this.allow(1)
  }

  /** Asked before the work is done. */
  allow(work: number): void {
    this.#work += work
    if (this.#work > MOST_WORK) throw new Unmodelled('it takes too long to evaluate here')
  }
}
