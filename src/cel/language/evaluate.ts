// Turns a checked expression into a function that also counts the server's cost.
import type { Overload } from '../library/overload.ts'
import { patternOf } from '../library/regex.ts'
import { checkConstantKey, find, read } from './access.ts'
import { dispatch } from './dispatch.ts'
import type { Environment } from './environment.ts'
import { CONSTRUCTION_COSTS } from './estimate.ts'
import {
  ACCUMULATOR,
  argumentAt,
  childrenOf,
  type Call,
  type Expr,
  type Fold,
  type Item,
  type ListLiteral,
  type MapLiteral,
  type Select,
  type StructLiteral,
} from './expr.ts'
import { attempt, valueOrThrow, type Evaluator, type Frame, type Outcome } from './frame.ts'
import { Meter, WorkAllowance } from './meter.ts'
import { pathCost } from './path-cost.ts'
import {
  EvaluationError,
  LiteralMap,
  Mapping,
  Optional,
  Struct,
  fail,
  kindOf,
  noOverload,
  same,
  typeNameOf,
  type Value,
} from './values.ts'

/** The names of the enclosing macros' variables. Each has the same index in a frame's `locals`. */
type Locals = string[]

const CONVERSIONS = new Set('bool bytes double duration dyn int string timestamp type uint'.split(' '))
const TAKE_PATTERNS = new Set(['matches', 'find', 'findAll'])
const HASHABLE = new Set(['bool', 'int', 'uint', 'double', 'string'])

function isConstant(expr: Expr): boolean {
  if (expr.kind === 'literal' || (expr.kind === 'name' && expr.constant)) return true
  const isConversion = expr.kind === 'call' && CONVERSIONS.has(expr.name) && expr.args.length === 1
  return (isConversion || expr.kind === 'list' || expr.kind === 'map') && childrenOf(expr).every(isConstant)
}

/** `&&` and `||`: the deciding value on either side wins over an error on the other. */
function logical(deciding: boolean, left: Evaluator, right: Evaluator): Evaluator {
  return (frame) => {
    const one = attempt(left, frame)
    if (one === deciding) return deciding
    const other = attempt(right, frame)
    if (other === deciding) return deciding
    if (typeof one !== 'boolean') return one instanceof EvaluationError ? one : noOverload()
    if (typeof other !== 'boolean') return other instanceof EvaluationError ? other : noOverload()
    return !deciding
  }
}

function observed(expr: Expr, evaluator: Evaluator): Evaluator {
  return (frame) => {
    const outcome = attempt(evaluator, frame)
    frame.observe?.(expr, outcome)
    return outcome
  }
}

const constant =
  (value: Value): Evaluator =>
  () =>
    value

function variable(name: string, locals: Locals, cost: 0 | 1): Evaluator {
  const slot = locals.lastIndexOf(name)
  return (frame) => {
    if (cost > 0) frame.meter.charge(cost)
    let outcome = slot < 0 ? frame.bindings.get(name) : frame.locals[slot]
    if (typeof outcome === 'function') outcome = frame.locals[slot] = outcome()
    return outcome === undefined ? fail(`no such attribute(s): ${name}`) : outcome
  }
}

function negation(operand: Evaluator): Evaluator {
  return (frame) => {
    const outcome = attempt(operand, frame)
    frame.meter.charge(1)
    if (typeof outcome === 'boolean') return !outcome
    return outcome instanceof EvaluationError ? outcome : noOverload()
  }
}

function notIterable(value: Value): never {
  const name = (value === null ? 'null' : typeNameOf(value)).replace(/^./, (first) => first.toUpperCase())
  return fail(`got 'types.${name}', expected iterable type`)
}

class Planner {
  /** Constants are worked out in it, once and at no cost to an object. */
  readonly #setup: Frame = { bindings: new Map(), locals: [], meter: new Meter(new WorkAllowance(), Infinity) }

  constructor(
    private readonly environment: Environment,
    private readonly isObserved: boolean,
  ) {}

  plan(expr: Expr, locals: Locals): Evaluator {
    if (expr.kind === 'name' && !expr.constant && !this.isObserved) return variable(expr.name, locals, 1)
    const evaluator = this.#withinPath(expr, locals)
    if (pathCost(expr) === 0) return evaluator
    return (frame) => {
      frame.meter.charge(1)
      return evaluator(frame)
    }
  }

  #withinPath(expr: Expr, locals: Locals): Evaluator {
    let evaluator = this.#byKind(expr, locals)
    if (isConstant(expr)) {
      evaluator = constant(valueOrThrow(evaluator(this.#setup)))
    }
    return this.isObserved ? observed(expr, evaluator) : evaluator
  }

  #constant(expr: Expr): Value | undefined {
    return isConstant(expr) ? valueOrThrow(this.plan(expr, [])(this.#setup)) : undefined
  }

  #byKind(expr: Expr, locals: Locals): Evaluator {
    switch (expr.kind) {
      case 'literal':
        return constant(expr.value)
      case 'name':
        return expr.constant ? constant(expr.constant) : variable(expr.name, locals, 0)
      case 'select':
        return this.#select(expr, locals)
      case 'call':
        return this.#lazyCall(expr, locals) ?? this.#call(expr, locals)
      case 'list':
        return this.#list(expr, locals)
      case 'map':
      case 'struct':
        return this.#mapping(expr, locals)
      case 'fold':
        return this.#fold(expr, locals)
    }
  }

  /** One step of a path. An optional step that finds nothing is free. */
  #step(holderOf: Evaluator, keyOf: Evaluator | string, isOptional: boolean): Evaluator {
    const { release } = this.environment
    return (frame) => {
      const holder = holderOf(frame)
      if (holder instanceof EvaluationError || (holder instanceof Optional && holder.value === undefined)) return holder
      const key = typeof keyOf === 'string' ? keyOf : attempt(keyOf, frame)
      if (!isOptional && !(holder instanceof Optional)) {
        frame.meter.charge(1)
        return read(holder, valueOrThrow(key), release)
      }
      const found = find(holder, valueOrThrow(key))
      if (found !== undefined) frame.meter.charge(1)
      return new Optional(found)
    }
  }

  #select({ of, field, mode }: Select, locals: Locals): Evaluator {
    const holderOf = this.#withinPath(of, locals)
    if (mode !== 'presence') return this.#step(holderOf, field, mode === 'optional')
    return (frame) => {
      const holder = holderOf(frame)
      if (holder instanceof EvaluationError) return holder
      frame.meter.charge(1)
      if (!(holder instanceof Mapping) && this.environment.release.before(29)) fail('invalid type for field selection.')
      return find(holder, field) !== undefined
    }
  }

  /** The calls that may skip an operand, or that are priced as paths, and `!`, which is the commonest. Nothing for any other. */
  #lazyCall({ name, args }: Call, locals: Locals): Evaluator | undefined {
    const operand = (index: number): Evaluator => this.plan(argumentAt(args, index), locals)
    const pathOperand = (index: number): Evaluator => this.#withinPath(argumentAt(args, index), locals)
    switch (name) {
      case '_&&_':
      case '_||_':
        return logical(name === '_||_', operand(0), operand(1))
      case '!_':
        return negation(operand(0))
      case '_[_]':
      case '_[?_]': {
        const step = this.#step(pathOperand(0), pathOperand(1), name === '_[?_]')
        checkConstantKey(this.#constant(argumentAt(args, 1)))
        return step
      }
      case '_?_:_': {
        const condition = operand(0)
        const whenTrue = pathOperand(1)
        const whenFalse = pathOperand(2)
        return (frame) => {
          const holds = condition(frame)
          if (typeof holds !== 'boolean') return holds instanceof EvaluationError ? holds : noOverload()
          return holds ? whenTrue(frame) : whenFalse(frame)
        }
      }
      case '@not_strictly_false': {
        const soFar = operand(0)
        return (frame) => {
          frame.meter.charge(1)
          return attempt(soFar, frame) !== false
        }
      }
      case 'or':
      case 'orValue': {
        const preferred = operand(0)
        const fallback = operand(1)
        return (frame) => {
          const optional = preferred(frame)
          if (!(optional instanceof Optional)) return optional
          if (optional.value === undefined) return fallback(frame)
          return name === 'or' ? optional : optional.value
        }
      }
      default:
        return undefined
    }
  }

  #call(expr: Call, locals: Locals): Evaluator {
    const { release } = this.environment
    const operands = expr.args.map((argument) => this.plan(argument, locals))
    const [left, right] = expr.args
    const dispatched = (traits: Partial<Overload> = {}, stopsAtError?: boolean): Evaluator => {
      const overloads = expr.overloads.map((overload) => ({ ...overload, ...traits }))
      return dispatch({ ...expr, overloads }, operands, this.environment, stopsAtError)
    }
    if (expr.name === '_+_' && left?.kind === 'name' && left.name === ACCUMULATOR && right?.kind === 'list')
      return dispatched({ run: appendInPlace, work: undefined })
    if (!right || release.before(24)) return dispatched()
    // The server prepares a constant pattern and a constant list to look in, which changes an error and a cost.
    const pattern = TAKE_PATTERNS.has(expr.name) ? this.#constant(right) : undefined
    if (typeof pattern === 'string') {
      patternOf(pattern, release)
      return dispatched({ misfit: noOverload }, true)
    }
    const choices = expr.name === '@in' && expr.overloads.length === 1 ? this.#constant(right) : undefined
    if (Array.isArray(choices) && choices.every((choice) => HASHABLE.has(kindOf(choice))))
      return this.#membership(argumentAt(operands, 0), choices)
    return dispatched()
  }

  /** On 1.24 and 1.25 an error is looked up like any value, and isn't found. */
  #membership(item: Evaluator, choices: Value[]): Evaluator {
    if (choices.length === 0) return () => false
    return (frame) => {
      const sought = attempt(item, frame)
      if (sought instanceof EvaluationError && this.environment.release.since(29)) return sought
      frame.meter.allowance.spend(choices.length)
      return !(sought instanceof EvaluationError) && choices.some((choice) => same(sought, choice))
    }
  }

  /** Gives nothing for an optional item without a value. */
  #item({ value, isOptional }: Item, locals: Locals): (frame: Frame) => Value | undefined {
    const evaluator = this.plan(value, locals)
    return (frame) => {
      const item = valueOrThrow(evaluator(frame))
      if (!isOptional) return item
      return item instanceof Optional ? item.value : noOverload()
    }
  }

  #list({ entries }: ListLiteral, locals: Locals): Evaluator {
    const items = entries.map((entry) => this.#item(entry, locals))
    return (frame) => {
      frame.meter.charge(CONSTRUCTION_COSTS.list)
      return items.map((item) => item(frame)).filter((value) => value !== undefined)
    }
  }

  #mapping(expr: MapLiteral | StructLiteral, locals: Locals): Evaluator {
    const entries = expr.entries.map((entry) => ({
      keyOf: 'key' in entry ? this.plan(entry.key, locals) : (): Value => entry.field,
      valueOf: this.#item(entry, locals),
    }))
    return (frame) => {
      frame.meter.charge(CONSTRUCTION_COSTS[expr.kind])
      const built =
        expr.kind === 'map'
          ? new LiteralMap()
          : (this.environment.newStruct?.(expr.typeName) ?? new Struct(expr.typeName))
      for (const { keyOf, valueOf } of entries) {
        const key = valueOrThrow(keyOf(frame))
        const value = valueOf(frame)
        if (value !== undefined) built.set(key, value)
      }
      return built
    }
  }

  /** A macro adds to its list or map in place, so each run starts with a new one. */
  #initial({ accumulator, initial }: Fold, locals: Locals): Evaluator {
    if (accumulator === ACCUMULATOR && initial.kind === 'list') return () => []
    if (accumulator === ACCUMULATOR && initial.kind === 'map') return () => new LiteralMap()
    return this.plan(initial, locals)
  }

  #fold(expr: Fold, locals: Locals): Evaluator {
    const afterLoop = [...locals, expr.accumulator]
    const inLoop = [...afterLoop, ...expr.variables]
    const range = this.plan(expr.range, locals)
    const initial = this.#initial(expr, locals)
    const condition = this.plan(expr.condition, inLoop)
    const step = this.plan(expr.step, inLoop)
    const result = this.plan(expr.result, afterLoop)
    const slot = locals.length
    // From 1.32 the value that `optMap` binds is worked out, and paid for, only if it is read.
    const isLazy = expr.accumulator !== ACCUMULATOR && this.environment.release.since(32)
    const hasTwoVariables = expr.variables.length === 2
    return (frame) => {
      const holder = range(frame)
      if (holder instanceof EvaluationError) return holder
      const isList = Array.isArray(holder)
      if (!isList && !(holder instanceof Mapping)) return notIterable(holder)
      frame.locals[slot] = isLazy
        ? (): Outcome => attempt(initial, { ...frame, locals: frame.locals.slice(0, slot) })
        : attempt(initial, frame)
      const items = isList ? holder : holder.keys()
      for (let index = 0; index < items.length; index++) {
        const item = items[index] ?? null
        frame.meter.allowance.spend(1)
        frame.locals[slot + 1] = hasTwoVariables && isList ? BigInt(index) : item
        if (hasTwoVariables) frame.locals[slot + 2] = isList ? item : (holder.get(item) ?? null)
        if (valueOrThrow(condition(frame)) === false) break
        frame.locals[slot] = attempt(step, frame)
      }
      return result(frame)
    }
  }
}

/** A copy for each item would take quadratic time. */
function appendInPlace(list: Value[], added: Value[]): Value[] {
  list.push(...added)
  return list
}

/** Throws an `EvaluationError` for a constant that can't be converted, or a pattern that is none. */
export const plan = (expr: Expr, environment: Environment, isObserved = false): Evaluator =>
  new Planner(environment, isObserved).plan(expr, [])
