// Turns a checked expression into a function. The evaluator of cel-js can't stand in: it counts no cost, so it can't
// stop where the server stops; its errors have other words; it has no nanoseconds, and no lists that compare as sets.
import type { Release } from '../../releases/release.ts'
import type { Overload, Traits } from '../library/overload.ts'
import { patternOf } from '../library/regex.ts'
import { find, read } from './access.ts'
import { CONSTRUCTION_COSTS } from './estimate.ts'
import { ACCUMULATOR, type Call, type Collection, type Expr, type Fold, type Select } from './expr.ts'
import type { Meter } from './meter.ts'
import { isDynamic, isVariable, type Type } from './types.ts'
import {
  EvaluationError,
  LiteralMap,
  Mapping,
  Optional,
  fail,
  kindOf,
  noOverload,
  same,
  sizeOf,
  typeNameOf,
  type Value,
} from './values.ts'

export interface Frame {
  /** An accumulator may hold an error, which a later item can still absorb. */
  variables: Map<string, Value | EvaluationError | undefined>
  meter: Meter
  release: Release
}

export type Evaluator = (frame: Frame) => Value

const CONVERSIONS = new Set([
  'bool',
  'bytes',
  'double',
  'duration',
  'dyn',
  'int',
  'string',
  'timestamp',
  'type',
  'uint',
])
const TAKE_PATTERNS = new Set(['matches', 'find', 'findAll'])

function attempt(evaluator: Evaluator, frame: Frame): Value | EvaluationError {
  try {
    return evaluator(frame)
  } catch (error) {
    if (error instanceof EvaluationError) return error
    throw error
  }
}

function rethrow(outcome: Value | EvaluationError): Value {
  if (outcome instanceof EvaluationError) throw outcome
  return outcome
}

/** `&&` and `||`: the deciding value on either side wins over an error on the other. */
function logical(deciding: boolean, left: Evaluator, right: Evaluator): Evaluator {
  return (frame) => {
    const one = attempt(left, frame)
    if (one === deciding) return deciding
    const other = attempt(right, frame)
    if (other === deciding) return deciding
    return typeof rethrow(one) === 'boolean' && typeof rethrow(other) === 'boolean' ? !deciding : noOverload()
  }
}

/** On 1.24 and 1.25 an error is looked up in a constant list like any value, and isn't found. */
function lenientMembership(item: Evaluator, list: Evaluator): Evaluator {
  return (frame) => {
    const sought = attempt(item, frame)
    return !(sought instanceof EvaluationError) && (list(frame) as Value[]).some((other) => same(sought, other))
  }
}

function accepts(type: Type, value: Value): boolean {
  if (isDynamic(type) || isVariable(type)) return true
  if (type.name !== kindOf(value)) return false
  return !Array.isArray(value) || value.length === 0 || accepts(type.params[0]!, value[0]!)
}

function apply({ name, overloads }: Call, args: Value[], frame: Frame): Value {
  const fits = ({ params }: Overload): boolean => params.every((param, at) => accepts(param, args[at]!))
  const overload = overloads!.find(fits)
  if (!overload)
    return (
      overloads![0]!.misfit?.(args, name, frame.release) ??
      fail(`no such overload: ${name}(${args.map(typeNameOf).join(', ')})`)
    )
  frame.meter.allow(overload.work?.(...(args as never[])) ?? 0)
  const outcome = attempt(() => overload.run(...([...args, frame.release] as never[])), frame)
  // A call that the checker left open among several overloads costs 1 whatever it does.
  const priced = overloads!.length === 1 ? overload : undefined
  frame.meter.charge(
    priced?.actual?.(args, outcome instanceof EvaluationError ? null : outcome) ??
      priced?.cost?.(...args.map(sizeOf)) ??
      1,
  )
  return rethrow(outcome)
}

const isConstant = (expr: Expr): boolean =>
  expr.kind === 'literal' ||
  (expr.kind === 'call' && CONVERSIONS.has(expr.name) && expr.args.length === 1 && isConstant(expr.args[0]!)) ||
  ((expr.kind === 'list' || expr.kind === 'map') &&
    expr.entries.every(({ key, value }) => (!key || isConstant(key)) && isConstant(value)))

class Planner {
  /** Constants are worked out in it, once and at no cost to an object. */
  constructor(private readonly setup: Frame) {}

  plan(expr: Expr): Evaluator {
    const evaluator = this.#plan(expr)
    if (expr.kind === 'literal' || !isConstant(expr)) return evaluator
    const value = evaluator(this.setup)
    return () => value
  }

  #plan(expr: Expr): Evaluator {
    switch (expr.kind) {
      case 'literal':
        return () => expr.value
      case 'name':
        return ({ variables, meter }) => {
          if (expr.constant) return expr.constant
          meter.charge(1)
          const value = variables.get(expr.name)
          return value === undefined ? fail(`no such attribute(s): ${expr.name}`) : rethrow(value)
        }
      case 'select':
        return this.#select(expr)
      case 'call':
        return this.#call(expr)
      case 'fold':
        return this.#fold(expr)
      default:
        return this.#collection(expr)
    }
  }

  #select({ of, field, mode }: Select): Evaluator {
    const operand = this.plan(of)
    return (frame) => {
      const holder = operand(frame)
      if (mode === 'presence' && !(holder instanceof Mapping) && frame.release.before(29))
        fail('invalid type for field selection.')
      if (mode === 'presence') return find(holder, field) !== undefined
      frame.meter.charge(1)
      return mode === 'optional' ? new Optional(find(holder, field)) : read(holder, field, frame.release)
    }
  }

  #call(expr: Call): Evaluator {
    const args = expr.args.map((argument) => this.plan(argument))
    const [first, second, third] = args as [Evaluator, Evaluator, Evaluator]
    const [receiver, operand] = expr.args
    const { release } = this.setup
    const hasPattern = TAKE_PATTERNS.has(expr.name) && operand?.kind === 'literal' && release.since(24)
    if (hasPattern) patternOf(operand.value as string)
    switch (expr.name) {
      case '_&&_':
      case '_||_':
        return logical(expr.name === '_||_', first, second)
      case '_?_:_':
        return (frame) => {
          const condition = first(frame)
          return typeof condition === 'boolean' ? (condition ? second : third)(frame) : noOverload()
        }
      case '@not_strictly_false':
        return (frame) => (frame.meter.charge(1), attempt(first, frame) !== false)
      case 'or':
      case 'orValue':
        return (frame) => {
          const optional = first(frame)
          if (!(optional instanceof Optional)) return optional
          return optional.value === undefined ? second(frame) : expr.name === 'or' ? optional : optional.value
        }
    }
    if (expr.name === '_+_' && receiver?.kind === 'name' && receiver.name === ACCUMULATOR && operand?.kind === 'list')
      // Appends in place: a copy for each item would take quadratic time.
      return (frame) => {
        const list = first(frame) as Value[]
        list.push(...(second(frame) as Value[]))
        frame.meter.charge(1)
        return list
      }
    if (expr.name === '@in' && operand?.kind === 'list' && isConstant(operand) && release.since(24)) {
      if (operand.entries.length === 0) return () => false
      if (release.before(29)) return lenientMembership(first, second)
    }
    // The server prepares a constant pattern and a constant list to look in, which changes an error and a cost.
    const prepared: Traits = hasPattern
      ? { misfit: noOverload }
      : expr.name === '@in' && isConstant(operand!)
        ? { cost: () => 0 }
        : {}
    const call = { ...expr, overloads: expr.overloads!.map((overload) => ({ ...overload, ...prepared })) }
    return (frame) =>
      apply(
        call,
        args.map((argument) => argument(frame)),
        frame,
      )
  }

  #collection({ kind, entries }: Collection): Evaluator {
    const planned = entries.map(({ key, value, isOptional }) => ({
      key: key && this.plan(key),
      value: this.plan(value),
      isOptional,
    }))
    return (frame) => {
      const built = kind === 'list' ? ([] as Value[]) : new LiteralMap()
      for (const entry of planned) {
        const [key, given] = [entry.key?.(frame) ?? null, entry.value(frame)]
        const value = !entry.isOptional ? given : given instanceof Optional ? given.value : noOverload()
        if (value === undefined) continue
        if (Array.isArray(built)) built.push(value)
        else built.set(key, value)
      }
      frame.meter.charge(CONSTRUCTION_COSTS[kind])
      return built
    }
  }

  #fold(expr: Fold): Evaluator {
    const [range, condition, step, result] = [expr.range, expr.condition, expr.step, expr.result].map((part) =>
      this.plan(part),
    )
    const initial = this.plan(expr.initial)
    const { accumulator, variables: names } = expr
    const fresh: Evaluator = (frame) => {
      if (accumulator !== ACCUMULATOR || expr.initial.kind === 'literal') return initial(frame)
      return expr.initial.kind === 'list' ? [] : new LiteralMap()
    }
    return (frame) => {
      const items = range!(frame)
      const isList = Array.isArray(items)
      if (!isList && !(items instanceof Mapping))
        return fail(
          `got 'types.${typeNameOf(items).replace(/^./, (first) => first.toUpperCase())}', expected iterable type`,
        )
      const variables = new Map(frame.variables).set(accumulator, attempt(fresh, frame))
      const inner = { ...frame, variables }
      for (const [index, item] of (isList ? items : items.keys()).entries()) {
        frame.meter.allow(1)
        if (names.length === 1) variables.set(names[0]!, item)
        else variables.set(names[0]!, isList ? BigInt(index) : item).set(names[1]!, isList ? item : items.get(item))
        if (condition!(inner) === false) break
        variables.set(accumulator, attempt(step!, inner))
      }
      return result!(inner)
    }
  }
}

/** Throws an `EvaluationError` for a constant that can't be converted, or a pattern that is none. */
export const plan = (expr: Expr, setup: Frame): Evaluator => new Planner(setup).plan(expr)
