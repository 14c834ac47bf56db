// Two budgets: the server's for the cost of one expression, and ours for work that the server doesn't price.
import { Unmodelled } from './unmodelled.ts'
import { LiteralMap, Mapping, Optional, type Value } from './values.ts'

export const COST_OF_ONE_EXPRESSION = 1_000_000
/** In items visited and characters written. A few seconds at the worst. */
const MOST_WORK = 50_000_000

const weights = new WeakMap<object, number>()

/** The work of going through a value. It is remembered, as a list can hold the same list many times at each depth. */
export function weightOf(value: Value | undefined): number {
  if (value instanceof Optional) return weightOf(value.value)
  if (!Array.isArray(value) && !(value instanceof LiteralMap)) return value instanceof Mapping ? 1 + 10 * value.size : 1
  let weight = weights.get(value)
  if (weight === undefined) {
    const parts = Array.isArray(value) ? value : value.keys().flatMap((key) => [key, value.get(key)])
    weight = parts.reduce<number>((sum, part) => sum + weightOf(part), 1)
    weights.set(value, weight)
  }
  return weight
}

/** What the expressions of one request may do between them. */
export class WorkAllowance {
  #spent = 0

  /** Called before the work is done. */
  spend(work: number): void {
    this.#spent += work
    if (this.#spent > MOST_WORK) throw new Unmodelled('it takes too long to evaluate here')
  }
}

export class CostLimitExceeded extends Error {
  override message = 'operation cancelled: actual cost limit exceeded'
}

/** Counts the cost of one evaluation, as the server does. */
export class Meter {
  cost = 0

  constructor(
    readonly allowance: WorkAllowance,
    private readonly limit: number,
  ) {}

  charge(cost: number): void {
    this.cost += cost
    if (this.cost > this.limit) throw new CostLimitExceeded()
    this.allowance.spend(1)
  }
}
