// The server has a Go type for each way in which a list comes to be, and a mutation's result shows the difference.
import type { Value } from './values.ts'

/** From `fromJson`, from `+` on two lists that aren't empty, from `split` or `findAll`, or from anything else. */
export type ListOrigin = 'json' | 'joined' | 'split' | 'built'

const origins = new WeakMap<Value[], ListOrigin>()

export function withOrigin<T extends Value[]>(list: T, origin: ListOrigin): T {
  origins.set(list, origin)
  return list
}

export const listOrigin = (list: Value[]): ListOrigin => origins.get(list) ?? 'built'
