// What all the rules of one object may cost between them.
import { WorkAllowance, type Bindings, type Evaluation, type Program } from '../../../cel/index.ts'
import type { Release } from '../../../releases/release.ts'

const COST_OF_ONE_OBJECT = 10_000_000

export class Budget {
  readonly #allowance = new WorkAllowance()
  #spent = 0

  constructor(private readonly release: Release) {}

  /** Before 1.24 the server has no budget. */
  get isExceeded(): boolean {
    return this.release.since(24) && this.#spent > COST_OF_ONE_OBJECT
  }

  get isUsedUp(): boolean {
    return this.release.since(24) && this.#spent >= COST_OF_ONE_OBJECT
  }

  run(program: Program, bindings: Bindings): Evaluation {
    const evaluation = program.run(bindings, { allowance: this.#allowance })
    this.#spent += evaluation.cost
    return evaluation
  }
}
