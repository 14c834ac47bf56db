// The scenario is the state. All else here is derived from it, or is too fleeting for a link.
import { create } from 'zustand'
import type { Scenario, Step } from '../../../src/workbench/light.ts'
import { NO_ANSWERS, type Answers } from '../answers/state.ts'
import { notify } from '../notices.ts'
import { EXAMPLE } from './example.ts'
import { currentStep, viewOf, type View } from './view.ts'

export type { Answered } from '../answers/state.ts'

/** The answers share the scenario's store, so that a view never sees one scenario with the answers to another. */
export interface State extends Answers {
  /** It always has a step. */
  scenario: Scenario
  /** Counts the scenarios opened; 0 until the first. */
  opened: number
  /** How the Existing editor's text will be written, while it is empty and so has no step. */
  blankExisting: Step
  /** For each step whose verdict was revealed, what the reader predicted: accepted, or null for no guess. */
  predictions: Record<number, boolean | null>
}

const BLANK_EXISTING: Step = { verb: 'apply', submitted: '', separately: true }

export const useStore = create<State>(() => ({
  scenario: EXAMPLE,
  opened: 0,
  slow: false,
  blankExisting: BLANK_EXISTING,
  predictions: {},
}))

export const useView = <K extends keyof View>(key: K): View[K] => useStore(({ scenario }) => viewOf(scenario)[key])

/** Whether the verdict of a step is kept from the reader, who has yet to predict it. */
export const isConcealed = ({ scenario, predictions }: State, step = currentStep(scenario)): boolean =>
  Boolean(viewOf(scenario).predict) && step >= currentStep(scenario) && predictions[step] === undefined

/** Reveals the current step's verdict. */
export const predict = (accepted: boolean | null): void =>
  useStore.setState(({ scenario, predictions }) => ({
    predictions: { ...predictions, [currentStep(scenario)]: accepted },
  }))

/** Replaces all that the page holds. `visit` in address.ts also keeps the way back. */
export function openScenario(scenario: Scenario): void {
  notify(undefined)
  useStore.setState(({ opened }) => ({
    scenario: scenario.steps.length > 0 ? scenario : { ...scenario, steps: [{ verb: 'apply', submitted: '' }] },
    opened: opened + 1,
    ...NO_ANSWERS,
    blankExisting: BLANK_EXISTING,
    predictions: {},
  }))
}
