// The worst-case cost that the server estimates for an expression when a CRD is written.
import type { Release } from '../../releases/release.ts'
import { UNBOUNDED, type Operand } from '../library/overload.ts'
import {
  ACCUMULATOR,
  argumentAt,
  childrenOf,
  type Call,
  type Expr,
  type Fold,
  type ListLiteral,
  type MapLiteral,
} from './expr.ts'
import { isOptional, paramOf, type Type } from './types.ts'
import { sizeOf } from './values.ts'

/** The most that the schema allows below `self`. A step is a field, `@items`, `@values` or `@keys`. */
export type SizeAt = (steps: string[]) => number | undefined

interface Entries {
  keys: number
  values: number
}

/** The first `length` of `steps`, which several paths may share. */
interface Path {
  steps: string[]
  length: number
}

interface Estimate {
  /** Exact, as the server ranks rules by costs that are too large for a double to tell apart. */
  cost: bigint
  /** The server takes any path's first step for `self`, even where it leads from the result of a call. */
  path?: Path
  /** Where it follows from the expression, and not from the path. */
  size?: number
  /** The sizes inside a list or map that the expression itself builds. */
  entries?: Entries
}

/** One whose size is settled. */
type Sized = Estimate & { size: number }

type Variable = () => Omit<Estimate, 'cost'>
type Scope = ReadonlyMap<string, Variable>

export const CONSTRUCTION_COSTS = { list: 10, map: 30, struct: 40 }
const HIGHEST_COST = 2n ** 64n - 1n
const INDEX_STEPS: Record<string, string> = { list: '@items', map: '@values' }
const SCALARS = new Set(['bool', 'int', 'uint', 'double', 'duration', 'timestamp'])

const capped = (cost: bigint): bigint => (cost < HIGHEST_COST ? cost : HIGHEST_COST)
const total = (parts: Estimate[]): bigint => parts.reduce((sum, { cost }) => sum + cost, 0n)
const costliest = (costs: bigint[]): bigint => costs.reduce((most, cost) => (cost > most ? cost : most), 0n)
const largest = (sizes: (number | undefined)[]): number =>
  sizes.reduce<number>((most, size) => Math.max(most, size ?? UNBOUNDED), 0)

function mergeEntries(parts: Estimate[]): Entries | undefined {
  const known = parts.flatMap(({ entries }) => entries ?? [])
  if (known.length === 0) return undefined
  return { keys: largest(known.map(({ keys }) => keys)), values: largest(known.map(({ values }) => values)) }
}

/**
 * The server's paths share their storage, which doubles when it is full. So in `self.a.all(x, x.list.all(y, y == x.name))`
 * the step `name` overwrites `list`, and the inner loop is priced by the size of the name. Verdicts depend on it.
 */
function extend({ steps, length }: Path = { steps: [], length: 0 }, step: string): Path {
  const storage = (length & (length - 1)) === 0 ? steps.slice(0, length) : steps
  storage[length] = step
  return { steps: storage, length: length + 1 }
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

  #isScalar(type: Type): boolean {
    if (this.release.before(25)) return false
    return SCALARS.has(type.name) || (this.#followsEntries && isOptional(type) && this.#isScalar(paramOf(type)))
  }

  #sizeAt(path: Path | undefined, ...further: string[]): number | undefined {
    return path && this.sizeAt([...path.steps.slice(1, path.length), ...further])
  }

  #withSize(estimate: Estimate, { type }: Expr): Sized {
    const size = estimate.size ?? this.#sizeAt(estimate.path) ?? (this.#isScalar(type) ? 1 : UNBOUNDED)
    return { ...estimate, size: Math.min(size, UNBOUNDED) }
  }

  /** Operands are measured one by one from 1.33, and before that once all are known. A receiver comes last. */
  #operands(operands: Expr[], scope: Scope, isMethod = false): Sized[] {
    const measure = (operand: Expr): Estimate => {
      const estimate = this.estimate(operand, scope)
      return this.#followsEntries ? this.#withSize(estimate, operand) : { ...estimate, entries: undefined }
    }
    const rest = operands.slice(isMethod ? 1 : 0).map(measure)
    const parts = isMethod ? [measure(argumentAt(operands, 0)), ...rest] : rest
    return parts.map((part, at) => this.#withSize(part, argumentAt(operands, at)))
  }

  estimate(expr: Expr, scope: Scope): Estimate {
    switch (expr.kind) {
      case 'literal':
        return { cost: 0n, size: sizeOf(expr.value) }
      case 'name': {
        const { path, size, entries } = scope.get(expr.name)?.() ?? { path: extend(undefined, expr.name) }
        return { cost: 1n, path, entries, size: this.#sizeAt(path) === undefined ? size : undefined }
      }
      case 'select': {
        const { cost, path } = this.estimate(expr.of, scope)
        if (expr.mode === 'optional') return { cost: cost + 1n }
        if (expr.mode === 'presence') return { cost: this.release.since(29) ? cost : 0n }
        const { name, fields } = expr.of.type
        return { cost: cost + (name === 'map' || fields ? 1n : 0n), path: extend(path, expr.field) }
      }
      case 'call':
        return this.#call(expr, scope)
      case 'fold':
        return this.#fold(expr, scope)
      case 'struct':
        return {
          cost: BigInt(CONSTRUCTION_COSTS.struct) + total(childrenOf(expr).map((value) => this.estimate(value, scope))),
        }
      default:
        return this.#collection(expr, scope)
    }
  }

  #collection(expr: ListLiteral | MapLiteral, scope: Scope): Estimate {
    const { kind, entries } = expr
    const keys = this.#operands(expr.kind === 'map' ? expr.entries.map(({ key }) => key) : [], scope)
    const values = this.#operands(
      entries.map(({ value }) => value),
      scope,
    )
    const inside = {
      keys: kind === 'list' ? 1 : largest(keys.map(({ size }) => size)),
      values: largest(values.map(({ size }) => size)),
    }
    return {
      cost: BigInt(CONSTRUCTION_COSTS[kind]) + total(keys) + total(values),
      size: entries.length,
      entries: this.#followsEntries ? inside : undefined,
    }
  }

  #call({ name, args, overloads, isMethod }: Call, scope: Scope): Estimate {
    const parts = this.#operands(args, scope, isMethod)
    const [first = { cost: 0n }, ...others]: Estimate[] = parts
    if (name === '_&&_' || name === '_||_') return { cost: total(parts) }
    if (name === 'dyn' && this.#followsEntries)
      return { cost: first.cost + 1n, size: first.size, entries: first.entries }
    if (name === '_?_:_')
      return {
        cost: first.cost + costliest(others.map(({ cost }) => cost)),
        size: largest(others.map(({ size }) => size)),
        entries: mergeEntries(others),
      }
    const operands = parts.map(({ size, path }, at): Operand => ({
      expr: argumentAt(args, at),
      size,
      itemSize: this.#sizeAt(path, '@items') ?? UNBOUNDED,
    }))
    const priced = overloads.map((overload) => ({
      cost: overload.cost?.(...operands.map(({ size }) => size)) ?? 1,
      ...overload.estimate?.(this.release, ...operands),
    }))
    const cost = total(parts) + costliest(priced.map((price) => BigInt(Math.min(price.cost, UNBOUNDED))))
    const step =
      name === '_[_]' && overloads.flatMap(({ params }) => INDEX_STEPS[argumentAt(params, 0).name] ?? []).at(-1)
    if (step) return { cost, size: first.entries?.values, path: extend(first.path, step) }
    const sizes = this.release.since(29) || name === '_+_' ? priced.flatMap(({ size }) => size ?? []) : []
    return {
      cost,
      size: sizes.length > 0 ? largest(sizes) : undefined,
      entries: name === '_+_' ? mergeEntries(parts) : undefined,
    }
  }

  #variablesOver({ range, variables }: Fold, { path, entries }: Estimate): Variable[] {
    const kind = range.type.name
    const variable = (step: string, size: number | undefined): Variable => {
      if (!this.#followsEntries) return () => (INDEX_STEPS[kind] ? { path: extend(path, step) } : {})
      const known = { path: extend(path, step), size }
      return () => known
    }
    if (kind === 'list' && variables.length === 1) return [variable('@items', entries?.values)]
    const key = variable(kind === 'list' ? '@indices' : '@keys', entries?.keys)
    return variables.length === 1 ? [key] : [key, variable(INDEX_STEPS[kind] ?? '@values', entries?.values)]
  }

  #fold(expr: Fold, scope: Scope): Estimate {
    const range = this.estimate(expr.range, scope)
    const initial = this.#withSize(this.estimate(expr.initial, scope), expr.initial)
    const { accumulator } = expr
    const byName = { path: accumulator === ACCUMULATOR ? undefined : extend(undefined, accumulator) }
    const outer = new Map(scope).set(accumulator, () => (this.#followsEntries ? initial : byName))
    const variables = this.#variablesOver(expr, range)
    const inner = new Map([...outer, ...expr.variables.map((name, at) => [name, argumentAt(variables, at)] as const)])
    const condition = this.estimate(expr.condition, inner)
    const step = this.estimate(expr.step, inner)
    const result = this.estimate(expr.result, outer)
    const count = this.#withSize(range, expr.range).size
    const cost = capped(total([range, initial, result]) + BigInt(count) * total([condition, step]))
    if (!this.#followsEntries) return { cost, size: this.release.since(30) ? count : undefined }
    if (accumulator !== ACCUMULATOR) {
      const { size, entries } = this.#withSize(result, expr.result)
      return this.release.since(35) ? { cost, size, entries } : { cost }
    }
    return expr.initial.kind === 'literal' ? { cost, size: 1 } : { cost, size: count, entries: step.entries }
  }
}

export const estimateCost = (expr: Expr, sizeAt: SizeAt, release: Release): bigint =>
  capped(new Estimator(sizeAt, release).estimate(expr, new Map()).cost)
