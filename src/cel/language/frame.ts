// The state of one evaluation.
import type { Expr } from './expr.ts'
import type { Meter } from './meter.ts'
import { EvaluationError, type Value } from './values.ts'

/** An error that is held, and thrown only if something reads it. */
export type Outcome = Value | EvaluationError

/** The values of an environment's variables. A `Map` will do. */
export interface Bindings {
  get(name: string): Outcome | undefined
}

export type Observer = (expr: Expr, outcome: Outcome) => void

export interface Frame {
  bindings: Bindings
  /** The variables of the enclosing macros, from the outermost. A function stands for one that nothing has read yet. */
  locals: (Outcome | (() => Outcome))[]
  meter: Meter
  observe?: Observer
}

/** It may return an error or throw it. The common ones are returned, since a throw takes as long as a hundred calls. */
export type Evaluator = (frame: Frame) => Outcome

export function attempt(evaluator: Evaluator, frame: Frame): Outcome {
  try {
    return evaluator(frame)
  } catch (error) {
    if (error instanceof EvaluationError) return error
    throw error
  }
}

export function valueOrThrow(outcome: Outcome): Value {
  if (outcome instanceof EvaluationError) throw outcome
  return outcome
}
