// The tree of an expression once its macros are expanded. An operator is a call: `_+_`, `_[_]`, `@in`.
import type { Release } from '../../releases/release.ts'
import type { Overload } from '../library/overload.ts'
import type { Type } from './types.ts'
import type { Value } from './values.ts'

/** What a rule may use. A server takes new rules only if the release before it could run them too. */
export interface Dialect {
  release: Release
  /** The minor release whose libraries are on offer. */
  libraries: number
}

interface Node {
  /** The offset that an error's caret points at. */
  at: number
  /** Set by the checker. */
  type?: Type
}

export type Literal = Node & { kind: 'literal'; value: Value }
/** The checker gives the name of a type its `constant`. */
export type Name = Node & { kind: 'name'; name: string; constant?: Value }
export type Select = Node & { kind: 'select'; of: Expr; field: string; mode: 'value' | 'optional' | 'presence' }
/** A method's receiver is its first argument. The checker adds the overloads that fit. */
export type Call = Node & { kind: 'call'; name: string; args: Expr[]; isMethod: boolean; overloads?: Overload[] }
export type Entry = { key?: Expr; value: Expr; isOptional: boolean }
export type Collection = Node & { kind: 'list' | 'map'; entries: Entry[] }
export type Fold = Node & {
  kind: 'fold'
  range: Expr
  variables: string[]
  accumulator: string
  initial: Expr
  condition: Expr
  step: Expr
  result: Expr
}
export type Expr = Literal | Name | Select | Call | Collection | Fold

export const ACCUMULATOR = '__result__'

export interface Issue {
  /** Negative where the error has no place. */
  at: number
  message: string
}

/** A rule that we can't judge. The message ends the sentence of a caveat. */
export class Unmodelled extends Error {}

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.kind) {
    case 'select':
      return [expr.of]
    case 'call':
      return expr.args
    case 'list':
    case 'map':
      return expr.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]))
    case 'fold':
      return [expr.range, expr.initial, expr.condition, expr.step, expr.result]
    default:
      return []
  }
}

function issueText(source: string, { at, message }: Issue): string {
  if (at < 0) return `ERROR: <input>:-1:0: ${message}`
  const lines = source.slice(0, at).split('\n')
  const before = Array.from(lines.at(-1)!)
  const heading = `ERROR: <input>:${lines.length}:${before.length + 1}: ${message}`
  if (source === '') return heading
  const dots = before.map((character) => (character > '\x7f' ? '．' : '.')).join('')
  const snippet = source.split('\n')[lines.length - 1]!.replaceAll('\t', ' ')
  return `${heading}\n | ${snippet}\n | ${dots}${source.charCodeAt(at) > 0x7f ? '＾' : '^'}`
}

const MOST_ISSUES = 100

/** Each issue with its line of the source and a caret, in the order of the source. */
export function issuesText(source: string, issues: Issue[]): string {
  const shown = issues.slice(0, MOST_ISSUES).sort((one, other) => one.at - other.at)
  const rest = issues.length > MOST_ISSUES ? [`${issues.length - MOST_ISSUES} more errors were truncated`] : []
  return [...shown.map((issue) => issueText(source, issue)), ...rest].join('\n')
}
