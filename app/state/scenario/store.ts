// The scenario is the state. All else here is derived from it, or is too fleeting for a link.
import { create } from 'zustand'
import type { Report, Scenario, Step } from '../../../src/workbench/light.ts'
import { EXAMPLE } from './example.ts'
import type { Failure } from '../answers/lane.ts'
import { currentStep, viewOf, type View } from './view.ts'

export interface Notice {
  tone: 'error' | 'info'
  message: string
  action?: { label: string; run: () => void }
  /** It is about what just happened, so the next edit takes it away. */
  untilNextEdit?: boolean
}

export interface Answered {
  scenario: Scenario
  report: Report
}

export interface State {
  /** It always has a step. */
  scenario: Scenario
  /** Counts the scenarios opened; 0 until the first. */
  opened: number
  /** The latest answer, also for a text that doesn't parse. */
  latest?: Answered
  /** The latest answer that had a result. It is stale if `latest` is another. */
  shown?: Answered
  /** Why there is no answer to the latest scenario. */
  failure?: Failure
  /** The answer is taking long enough to say so. */
  slow: boolean
  /** How the Existing editor's text will be written, while it is empty and so has no step. */
  blankExisting: Step
  /** For each step whose verdict was revealed, what the reader predicted: accepted, or null for no guess. */
  predictions: Record<number, boolean | null>
  notice?: Notice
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

export const notify = (notice: Notice | undefined): void => useStore.setState({ notice })

/** Replaces all that the page holds. `visit` in address.ts also keeps the way back. */
export function openScenario(scenario: Scenario): void {
  useStore.setState(({ opened }) => ({
    scenario: scenario.steps.length > 0 ? scenario : { ...scenario, steps: [{ verb: 'apply', submitted: '' }] },
    opened: opened + 1,
    latest: undefined,
    shown: undefined,
    failure: undefined,
    notice: undefined,
    blankExisting: BLANK_EXISTING,
    predictions: {},
  }))
}
