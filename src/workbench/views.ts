// What the page shows, as plain data that can cross from the worker.
import type { Path } from '../field/path.ts'
import type { Target } from '../scenario/scenario.ts'

/** Which write of a scenario is meant. Without `document`: the step's first refused write, or else its first. */
export interface Focus {
  step: number
  document?: number
}

/** Lines and columns count from 1, and the end is exclusive. */
export interface Place {
  line: number
  column: number
  endLine: number
  endColumn: number
}

export interface Verdict {
  accepted: boolean
  /** 0 where kubectl gave up before sending. */
  code: number
  /** `Created`, `Invalid`. */
  word: string
  /** `Service/web`, or `Document 2` for one that couldn't be read. */
  subject: string
  /** The object that an accepted write left. */
  target?: Target
  warnings: number
  caveats: number
}

/** Something said about a step's text. */
export interface Finding {
  severity: 'error' | 'warning'
  message: string
  /** As the server names it. */
  field?: string
  place?: Place
}

export interface Line {
  text: string
  change?: 'added' | 'removed'
}

export interface WriteView {
  document: number
  verdict: Verdict
  terminal: string
  /** The text is no YAML, so there is nothing to show but where. */
  unreadable: boolean
  findings: Finding[]
  caveats: string[]
  /** The stored object, with the existing one's removed lines in their places. */
  lines: Line[]
  path?: Path
}

export interface StepView {
  verdicts: Verdict[]
  /** Of all its objects. Only for the first step and the one in focus, which are those in an editor. */
  findings: Finding[]
}

export interface Report {
  /** The index of the step in focus. */
  step: number
  steps: StepView[]
  write: WriteView
}
