import { STEP_OPTIONS, type Step } from '../../../src/workbench/light.ts'
import { withVerb } from '../../state/scenario/edits.ts'

const WRITE_KEYS: readonly string[] = ['verb', 'submitted', ...STEP_OPTIONS]

/** What a step sends, without the story around it. */
export const writeOf = (step: Partial<Step>): Partial<Step> =>
  Object.fromEntries(Object.entries(step).filter(([key]) => WRITE_KEYS.includes(key)))

/** What turns a step into its solution. Options that the reader set for another verb are cleared. */
export function solutionChanges({ verb, task }: Step): Partial<Step> {
  const solution = writeOf(task?.solution ?? {})
  return { ...withVerb(solution.verb ?? verb), ...solution }
}
