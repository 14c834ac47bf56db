import type { PlayedStep } from '../engine/engine.ts'
import type { Write } from '../engine/write.ts'
import { writesByKey } from '../explain/object-keys.ts'
import { ScenarioError } from '../releases/offered.ts'
import { worstFirst } from './verdict.ts'
import type { Choice } from './views.ts'

/** One of a scenario's steps, as written or as played. */
export function stepAt<T>(steps: readonly T[], index: number): T {
  const step = steps[index]
  if (step === undefined) throw new ScenarioError(`The scenario has no step ${index + 1}.`)
  return step
}

/** If the chosen object isn't among the step's, the worst of them. */
export function writeInFocus(playedSteps: PlayedStep[], { step, document, object }: Choice): Write {
  const { writes } = stepAt(playedSteps, step)
  const chosen = object === undefined ? writes[document ?? -1] : writesByKey(writes).get(object)
  const write = chosen ?? writes[worstFirst(writes)[0]?.document ?? 0]
  if (!write) throw new Error(`step ${step + 1} has no outcome`)
  return write
}
