// Calls a function: picks the overload that the values fit, and charges what the server would.
import type { Overload } from '../library/overload.ts'
import type { Environment } from './environment.ts'
import type { Call } from './expr.ts'
import { attempt, valueOrThrow, type Evaluator, type Frame, type Outcome } from './frame.ts'
import { isDynamic, isVariable, paramOf, type Type } from './types.ts'
import { EvaluationError, fail, kindOf, sizeOf, typeNameOf, type Value } from './values.ts'

/** Of a list, only the first item is looked at. */
function accepts(type: Type, value: Value | undefined): boolean {
  if (value === undefined || isDynamic(type) || isVariable(type)) return true
  return type.name === kindOf(value) && (!Array.isArray(value) || accepts(paramOf(type), value[0]))
}

const fits = ({ params }: Overload, args: Value[]): boolean => params.every((param, at) => accepts(param, args[at]))

const orNull = (outcome: Outcome): Value => (outcome instanceof EvaluationError ? null : outcome)

export function dispatch(
  { name, overloads }: Call,
  operands: Evaluator[],
  environment: Environment,
  stopsAtError = operands.length > 2,
): Evaluator {
  const { release, strictCosts = true } = environment
  const [first] = overloads

  // A call that the checker left open among several overloads costs 1, except in Kubernetes' own libraries.
  function costOf(overload: Overload | undefined, args: Value[], result: Value): number {
    const isPriced = overload?.isStrictCost ? strictCosts : overloads.length === 1
    if (!overload || !isPriced) return 1
    return overload.actual?.(args, result, release) ?? overload.cost?.(...args.map(sizeOf)) ?? 1
  }

  function misfit(args: Value[]): Value {
    if (first?.misfit) return first.misfit(args, name, release)
    return fail(`no such overload: ${name}(${args.map(typeNameOf).join(', ')})`)
  }

  function call(overload: Overload | undefined, args: Value[], frame: Frame): Outcome {
    try {
      if (!overload) return misfit(args)
      if (overload.work) frame.meter.allowance.spend(overload.work(...(args as never[])))
      return overload.run(...(args as never[]), release as never)
    } catch (error) {
      if (error instanceof EvaluationError) return error
      throw error
    }
  }

  return (frame) => {
    const args: Value[] = []
    let failure: EvaluationError | undefined
    for (const operand of operands) {
      // A call is charged once all its arguments were evaluated, even if one of them failed.
      const outcome = stopsAtError && args.length < operands.length - 1 ? operand(frame) : attempt(operand, frame)
      if (outcome instanceof EvaluationError) failure ??= outcome
      args.push(orNull(outcome))
    }
    const overload = overloads.find((candidate) => fits(candidate, args))
    const outcome = failure ?? call(overload, args, frame)
    frame.meter.charge(costOf(overload ?? first, args, orNull(outcome)))
    return valueOrThrow(outcome)
  }
}
