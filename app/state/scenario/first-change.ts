import { isPatchVerb, type Scenario } from '../../../src/workbench/light.ts'
import { submittedStep } from './edits.ts'
import { currentStep } from './view.ts'

/** For a step with a note: where its manifest first departs from the one before, which is what the note is about. */
export function firstChangedLine(scenario: Scenario): number | undefined {
  const current = currentStep(scenario)
  const { verb, note, submitted } = submittedStep(scenario)
  if (!note || isPatchVerb(verb)) return undefined
  const before = scenario.steps.slice(0, current).findLast((step) => !isPatchVerb(step.verb))
  const oldLines = before?.submitted.split('\n')
  return oldLines && (submitted.split('\n').findIndex((line, at) => line !== oldLines[at]) + 1 || undefined)
}
