// The tree of an expression once its macros are expanded. An operator is a call: `_+_`, `_[_]`, `@in`.
import type { Overload } from '../library/overload.ts'
import type { Type } from './types.ts'
import type { Value } from './values.ts'

/** Offsets in the source. */
export interface Span {
  /** Where an error's caret points. */
  at: number
  start: number
  end: number
}

export interface Node extends Span {
  /** `dyn` until the checker has found it. */
  type: Type
  /** A macro added this node, and nobody wrote it. It has the span of the whole macro. */
  isSynthetic?: boolean
}

export interface Literal extends Node {
  kind: 'literal'
  value: Value
}

export interface Name extends Node {
  kind: 'name'
  name: string
  /** The checker sets it where the name is that of a type. */
  constant?: Value
}

export interface Select extends Node {
  kind: 'select'
  of: Expr
  field: string
  /** `a.b`, `a.?b` or `has(a.b)`. */
  mode: 'value' | 'optional' | 'presence'
}

export interface Call extends Node {
  kind: 'call'
  name: string
  /** A method's receiver is its first argument. */
  args: Expr[]
  isMethod: boolean
  /** Those that the checker found to fit. */
  overloads: Overload[]
}

export interface Item {
  value: Expr
  /** Written with `?`, and left out where it has no value. */
  isOptional: boolean
}

export interface ListLiteral extends Node {
  kind: 'list'
  entries: Item[]
}

export interface MapLiteral extends Node {
  kind: 'map'
  entries: (Item & { key: Expr })[]
}

/** `Object.spec{replicas: 3}` */
export interface StructLiteral extends Node {
  kind: 'struct'
  typeName: string
  entries: (Item & { field: string; at: number })[]
}

export interface Fold extends Node {
  kind: 'fold'
  range: Expr
  variables: string[]
  accumulator: string
  initial: Expr
  condition: Expr
  step: Expr
  result: Expr
}

export type Expr = Literal | Name | Select | Call | ListLiteral | MapLiteral | StructLiteral | Fold

export const ACCUMULATOR = '__result__'

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.kind) {
    case 'select':
      return [expr.of]
    case 'call':
      return expr.args
    case 'list':
    case 'struct':
      return expr.entries.map(({ value }) => value)
    case 'map':
      return expr.entries.flatMap(({ key, value }) => [key, value])
    case 'fold':
      return [expr.range, expr.initial, expr.condition, expr.step, expr.result]
    default:
      return []
  }
}

/** The argument that a call is known to have. */
export function argumentAt<T>(args: readonly T[], index: number): T {
  const argument = args[index]
  if (argument === undefined) throw new Error(`a checked call lacks its argument ${index}`)
  return argument
}
