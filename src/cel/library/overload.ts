// How a function is declared: its signature, what it does and what it costs.
import type { Release } from '../../releases/release.ts'
import type { Expr } from '../language/expr.ts'
import type { Outcome } from '../language/frame.ts'
import { DYN, typeNamed, type Type } from '../language/types.ts'
import type { Value } from '../language/values.ts'

/** The size of what has no known limit. */
export const UNBOUNDED = 2 ** 64

export interface Operand {
  expr: Expr
  size: number
  itemSize: number
}

export interface Traits {
  /** From the sizes of the arguments: the largest in an estimate, the real ones at run time. 1 if absent. */
  cost?: (...sizes: number[]) => number
  /** Where the estimate differs from `cost`, or knows the size of the result. */
  estimate?: (release: Release, ...operands: Operand[]) => { cost?: number; size?: number }
  /** Where the cost at run time differs from `cost`. An argument or a result that failed is null. */
  actual?: (args: Value[], result: Value, release: Release) => number
  /** Kubernetes sets this cost, and not CEL. It goes by the function's name, and only where costs are strict. */
  isStrictCost?: boolean
  /** The items or characters that a call may go through, where its cost doesn't bound them. */
  work?: (...args: never[]) => number
  /** The answer to `dyn` arguments that fit no overload. */
  misfit?: (args: Value[], name: string, release: Release) => Outcome
}

export interface Overload extends Traits {
  name: string
  isMethod: boolean
  params: Type[]
  result: Type
  /** Takes the arguments, and then the release. */
  run(...args: never[]): Outcome
}

const ALIASES: Record<string, string> = {
  optional: 'optional_type',
  url: 'kubernetes.URL',
  quantity: 'kubernetes.Quantity',
  semver: 'kubernetes.Semver',
  format: 'kubernetes.NamedFormat',
  ip: 'net.IP',
  cidr: 'net.CIDR',
  A: '?A',
  B: '?B',
}

function readTypes(words: string[]): Type[] {
  const types: Type[] = []
  for (let word = words.shift(); word && word !== ')'; word = words.shift()) {
    const last = types.at(-1)
    if (word === '(' && last) last.params = readTypes(words)
    else types.push(typeNamed(ALIASES[word] ?? word))
  }
  return types
}

/** `size(list(A)): int` is a function, and `.size(list(A)): int` a method of its first argument. */
export function define(signature: string, run: Overload['run'], traits: Traits = {}): Overload {
  const isMethod = signature.startsWith('.')
  const opening = signature.indexOf('(')
  const words = signature.slice(opening + 1).match(/[\w.]+|[()]/g) ?? []
  const params = readTypes(words)
  const [result = DYN] = readTypes(words)
  return { name: signature.slice(isMethod ? 1 : 0, opening), isMethod, params, result, run, ...traits }
}

/** The cost of going once through a text. */
export const traversal = (size: number): number => Math.ceil(size * 0.1)
export const TRAVERSES: Traits = { cost: traversal }
