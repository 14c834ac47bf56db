// The workers' part of the page's state. Only results.ts writes it.
import type { Report, Scenario } from '../../../src/workbench/light.ts'
import type { Failure } from './lane.ts'

export interface Answered {
  scenario: Scenario
  report: Report
}

export interface Answers {
  /** The latest answer, also for a text that doesn't parse. */
  latest?: Answered
  /** The latest answer that had a result. It is stale if `latest` is another. */
  shown?: Answered
  /** Why there is no answer to the latest scenario. */
  failure?: Failure
  /** The answer is taking long enough to say so. */
  slow: boolean
}

/** For a scenario that has just been opened. */
export const NO_ANSWERS: Partial<Answers> = { latest: undefined, shown: undefined, failure: undefined }
