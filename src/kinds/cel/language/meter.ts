// The budgets of one object's validation: the server's, and ours for work that the server doesn't price.
import { Unmodelled } from './expr.ts'

const COST_OF_ONE_EXPRESSION = 1_000_000
const COST_OF_ONE_OBJECT = 10_000_000
/** In items visited and characters written. A few seconds at the worst. */
const MOST_WORK = 50_000_000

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
