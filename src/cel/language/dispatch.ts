// Calls a function: picks the overload that the values fit, and charges what the server would.
import type { Overload } from '../library/overload.ts'
import type { Environment } from './environment.ts'
import type { Call } from './expr.ts'
import { attempt, type Evaluator, type Frame, type Outcome } from './frame.ts'
import { DYN, isDynamic, isVariable, paramOf, type Type } from './types.ts'
import { EvaluationError, fail, kindOf, sizeOf, typeNameOf, type Value } from './values.ts'

/** Of a list, only the first item is looked at. */
function accepts(type: Type, value: Value | undefined): boolean {
  if (value === undefined) return true
  if (type.name === kindOf(value)) return !Array.isArray(value) || accepts(paramOf(type), value[0])
  return isDynamic(type) || isVariable(type)
}

function fits({ params }: Overload, args: Value[]): boolean {
  for (let at = 0; at < params.length; at++) if (!accepts(params[at] ?? DYN, args[at])) return false
  return true
}

function fittingAmong(overloads: Overload[], args: Value[]): Overload | undefined {
  for (const overload of overloads) if (fits(overload, args)) return overload
  return undefined
}

const orNull = (outcome: Outcome): Value => (outcome instanceof EvaluationError ? null : outcome)

export function dispatch(
  { name, overloads }: Call,
  operands: Evaluator[],
  environment: Environment,
  stopsAtError = operands.length > 2,
): Evaluator {
  const { release, strictCosts = true } = environment
  const [first] = overloads
  const blankArgs = operands.map((): Value => null)

  // A call that the checker left open among several overloads costs 1, except in Kubernetes' own libraries.
  function costOf(overload: Overload | undefined, args: Value[], result: Value): number {
    const isPriced = overload?.isStrictCost ? strictCosts : overloads.length === 1
    if (!overload || !isPriced) return 1
    if (overload.actual) return overload.actual(args, result, release)
    if (!overload.cost) return 1
    if (args.length === 2) return overload.cost(sizeOf(args[0] ?? null), sizeOf(args[1] ?? null))
    return overload.cost(...args.map(sizeOf))
  }

  function misfit(args: Value[]): Outcome {
    if (first?.misfit) return first.misfit(args, name, release)
    return fail(`no such overload: ${name}(${args.map(typeNameOf).join(', ')})`)
  }

  function call(overload: Overload | undefined, args: Value[], frame: Frame): Outcome {
    try {
      if (!overload) return misfit(args)
      if (overload.work) frame.meter.allowance.spend(overload.work(...(args as never[])))
      // Nearly all calls have one or two arguments, and spreading them would take longer than the call.
      const one = args[0] as never
      if (args.length === 1) return overload.run(one, release as never)
      if (args.length === 2) return overload.run(one, args[1] as never, release as never)
      return overload.run(...(args as never[]), release as never)
    } catch (error) {
      if (error instanceof EvaluationError) return error
      throw error
    }
  }

  return (frame) => {
    const args = blankArgs.slice()
    let failure: EvaluationError | undefined
    let count = 0
    for (const operand of operands) {
      // A call is charged once all its arguments were evaluated, even if one of them failed.
      const outcome = attempt(operand, frame)
      if (outcome instanceof EvaluationError) failure ??= outcome
      if (failure && stopsAtError && count < operands.length - 1) return failure
      args[count++] = orNull(outcome)
    }
    const overload = fittingAmong(overloads, args)
    const outcome = failure ?? call(overload, args, frame)
    frame.meter.charge(costOf(overload ?? first, args, orNull(outcome)))
    return outcome
  }
}
