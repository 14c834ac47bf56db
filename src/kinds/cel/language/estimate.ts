// The worst-case cost that the server estimates for an expression when a CRD is written.
import type { Release } from '../../../releases/release.ts'
import { UNBOUNDED, type Operand } from '../library/overload.ts'
import { ACCUMULATOR, type Call, type Collection, type Expr, type Fold } from './expr.ts'
import { isOptional, type Type } from './types.ts'
import { sizeOf } from './values.ts'

/** The most that the schema allows below `self`. A step is a field, `@items`, `@values` or `@keys`. */
export type SizeAt = (steps: string[]) => number | undefined

interface Entries {
  keys: number
  values: number
}

interface Estimate {
  cost: number
  /** The server takes any path's first step for `self`, even where it leads from the result of a call. */
  path?: string[]
  size?: number
  /** The sizes inside a list or map that the expression itself builds. */
  entries?: Entries
}

type Scope = ReadonlyMap<string, Omit<Estimate, 'cost'>>

export const CONSTRUCTION_COSTS = { list: 10, map: 30 }
const SCALARS = new Set(['bool', 'int', 'uint', 'double', 'duration', 'timestamp'])

const total = (parts: Estimate[]): number => parts.reduce((sum, { cost }) => sum + cost, 0)
const largest = (sizes: (number | undefined)[]): number =>
  sizes.reduce<number>((most, size) => Math.max(most, size ?? UNBOUNDED), 0)

function mergeEntries(parts: Estimate[]): Entries | undefined {
  const known = parts.flatMap(({ entries }) => entries ?? [])
  if (known.length === 0) return undefined
  return { keys: largest(known.map(({ keys }) => keys)), values: largest(known.map(({ values }) => values)) }
}

class Estimator {
  /** From 1.33 sizes are followed through variables and into literals. */
  readonly #followsEntries: boolean

  constructor(
    private readonly sizeAt: SizeAt,
    private readonly release: Release,
  ) {
    this.#followsEntries = release.since(33)
  }

  estimate(expr: Expr, scope: Scope): Estimate {
    const estimate = this.#estimate(expr, scope)
    const size = estimate.size ?? this.#sizeAt(estimate.path) ?? (this.#isScalar(expr.type!) ? 1 : undefined)
    return {
      cost: Math.min(estimate.cost, UNBOUNDED),
      path: estimate.path,
      size: size === undefined ? size : Math.min(size, UNBOUNDED),
      entries: this.#followsEntries ? estimate.entries : undefined,
    }
  }

  #isScalar(type: Type): boolean {
    return SCALARS.has(type.name) || (this.#followsEntries && isOptional(type) && this.#isScalar(type.params[0]!))
  }

  #sizeAt(path: string[] | undefined): number | undefined {
    return path && this.sizeAt(path.slice(1))
  }

  #estimate(expr: Expr, scope: Scope): Estimate {
    switch (expr.kind) {
      case 'literal':
        return { cost: 0, size: sizeOf(expr.value) }
      case 'name': {
        const { path, size, entries } = scope.get(expr.name) ?? { path: [expr.name] }
        return { cost: 1, path, entries, size: this.#sizeAt(path) ?? size }
      }
      case 'select': {
        const { cost, path = [] } = this.estimate(expr.of, scope)
        if (expr.mode === 'optional') return { cost: cost + 1 }
        if (expr.mode === 'presence') return { cost }
        const { name, fields } = expr.of.type!
        return { cost: cost + (name === 'map' || fields ? 1 : 0), path: [...path, expr.field] }
      }
      case 'call':
        return this.#call(expr, scope)
      case 'fold':
        return this.#fold(expr, scope)
      default:
        return this.#collection(expr, scope)
    }
  }

  #collection({ kind, entries }: Collection, scope: Scope): Estimate {
    const keys = entries.flatMap(({ key }) => (key ? this.estimate(key, scope) : []))
    const values = entries.map(({ value }) => this.estimate(value, scope))
    return {
      cost: CONSTRUCTION_COSTS[kind] + total(keys) + total(values),
      size: entries.length,
      entries: {
        keys: kind === 'list' ? 1 : largest(keys.map(({ size }) => size)),
        values: largest(values.map(({ size }) => size)),
      },
    }
  }

  #call({ name, args, overloads }: Call, scope: Scope): Estimate {
    const parts = args.map((argument) => this.estimate(argument, scope))
    const [first, ...others] = parts as [Estimate, ...Estimate[]]
    if (name === '_&&_' || name === '_||_') return { cost: total(parts) }
    if (name === 'dyn' && this.#followsEntries)
      return { cost: first.cost + 1, size: first.size, entries: first.entries }
    if (name === '_?_:_')
      return {
        cost: first.cost + largest(others.map(({ cost }) => cost)),
        size: largest(others.map(({ size }) => size)),
        entries: mergeEntries(others),
      }
    const operands = parts.map(({ size, path }, at): Operand => ({
      expr: args[at]!,
      size: size ?? UNBOUNDED,
      itemSize: this.#sizeAt(path && [...path, '@items']) ?? UNBOUNDED,
    }))
    const sizes = operands.map(({ size }) => size)
    const priced = overloads!.map((overload) => ({
      cost: overload.cost?.(...sizes) ?? 1,
      ...overload.estimate?.(operands, this.release),
    }))
    const results = priced.flatMap(({ size }) => size ?? [])
    const cost = total(parts) + largest(priced.map((price) => price.cost))
    const indexed = name === '_[_]' ? overloads!.findLast(({ params }) => !isOptional(params[0]!)) : undefined
    if (!indexed)
      return {
        cost,
        size: results.length > 0 ? largest(results) : undefined,
        entries: name === '_+_' ? mergeEntries(parts) : undefined,
      }
    const step = indexed.params[0]!.name === 'list' ? '@items' : '@values'
    return { cost, size: first.entries?.values, path: [...(first.path ?? []), step] }
  }

  #variablesOver({ range, variables }: Fold, { path = [], entries }: Estimate): Omit<Estimate, 'cost'>[] {
    const kind = range.type!.name
    if (kind !== 'list' && kind !== 'map' && !this.#followsEntries) return [{}, {}]
    const key = { path: [...path, kind === 'list' ? '@indices' : '@keys'], size: entries?.keys }
    const value = { path: [...path, kind === 'list' ? '@items' : '@values'], size: entries?.values }
    return kind === 'list' && variables.length === 1 ? [value] : [key, value]
  }

  #fold(expr: Fold, scope: Scope): Estimate {
    const [range, initial] = [this.estimate(expr.range, scope), this.estimate(expr.initial, scope)]
    const { accumulator } = expr
    const outer = new Map(scope).set(
      accumulator,
      this.#followsEntries ? initial : { path: accumulator === ACCUMULATOR ? undefined : [accumulator] },
    )
    const variables = this.#variablesOver(expr, range)
    const inner = new Map([...outer, ...expr.variables.map((name, at) => [name, variables[at]!] as const)])
    const [condition, step] = [this.estimate(expr.condition, inner), this.estimate(expr.step, inner)]
    const result = this.estimate(expr.result, outer)
    const count = range.size ?? UNBOUNDED
    const cost = total([range, initial, result]) + count * total([condition, step])
    if (!this.#followsEntries) return { cost, size: this.release.since(29) ? count : undefined }
    if (accumulator !== ACCUMULATOR) return { cost, size: result.size, entries: result.entries }
    return expr.initial.kind === 'literal' ? { cost, size: 1 } : { cost, size: count, entries: step.entries }
  }
}

export const estimateCost = (expr: Expr, sizeAt: SizeAt, release: Release): number =>
  new Estimator(sizeAt, release).estimate(expr, new Map()).cost
