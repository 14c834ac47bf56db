// What the libraries share whose values are read from a text.
import { EvaluationError } from '../language/values.ts'
import { define, type Overload } from './overload.ts'

/** Why `read` fails, if it does. */
export function problemOf(read: () => unknown): string | undefined {
  try {
    read()
    return undefined
  } catch (error) {
    if (error instanceof EvaluationError) return error.message
    throw error
  }
}

export const succeeds = (read: () => unknown): boolean => problemOf(read) === undefined

export const orderings = <T>(type: string, order: (left: T, right: T) => number): Overload[] => [
  define(`.compareTo(${type}, ${type}): int`, (left: T, right: T) => BigInt(order(left, right))),
  define(`.isLessThan(${type}, ${type}): bool`, (left: T, right: T) => order(left, right) < 0),
  define(`.isGreaterThan(${type}, ${type}): bool`, (left: T, right: T) => order(left, right) > 0),
]
