// The limits on the estimated cost of one expression and of a whole schema.
import type { Field } from '../../../errors/field.ts'

const OF_EXPRESSION = 10_000_000n
const OF_SCHEMA = 100_000_000n
/** The server's sums stop growing here. */
const HIGHEST_COST = 2n ** 64n - 1n
const MOST_BLAMED = 4

function excess(what: string, cost: bigint, limit: bigint): string {
  const factor = Number(cost) / Number(limit)
  const times = factor > 100 ? 'more than 100' : factor.toFixed(factor < 1.5 ? 6 : 1)
  const advice =
    'try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared'
  return `${what} exceeds budget by factor of ${times}x (${advice})`
}

export class CostLedger {
  readonly #entries: { field: Field; cost: bigint }[] = []

  add(field: Field, role: string, cost: bigint): void {
    if (cost > OF_EXPRESSION) field.forbidden(excess(`estimated ${role} cost`, cost, OF_EXPRESSION))
    this.#entries.push({ field, cost: cost < HIGHEST_COST ? cost : HIGHEST_COST })
  }

  checkTotal(root: Field): void {
    const total = this.#entries.reduce((sum, { cost }) => sum + cost, 0n)
    if (total <= OF_SCHEMA) return
    const costly = this.#entries
      .filter(({ cost }) => cost >= OF_SCHEMA / 100n)
      .sort((one, other) => Number(other.cost - one.cost))
    for (const { field } of costly.slice(0, MOST_BLAMED))
      field.forbidden('contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema')
    root.forbidden(
      excess('x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema', total, OF_SCHEMA),
    )
  }
}
