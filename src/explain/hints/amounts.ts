import type { Json } from '../../values/json.ts'
import { readQuantity } from '../../values/quantity.ts'

/** A quantity in billionths. Nothing for any other value. */
export function nanosOf(value: Json | undefined): bigint | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  const quantity = readQuantity(`${value}`)
  return 'nanos' in quantity ? quantity.nanos : undefined
}
