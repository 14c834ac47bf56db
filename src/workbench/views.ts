// What the page shows, as plain data that can cross from the worker.
import type { Effect } from '../explain/effect.ts'
import type { Action } from '../explain/hints/hint.ts'
import type { Line } from '../explain/views/line.ts'
import type { FeatureGates } from '../releases/release.ts'
import type { Step, Target, Verb } from '../scenario/scenario.ts'

export type { Line }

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
  hasWarning: boolean
  hasCaveat: boolean
}

/** Something said about a step's text. */
export interface Finding {
  /** A condition is one that the server set on an accepted CRD. */
  sort: 'error' | 'warning' | 'condition'
  message: string
  /** What the server didn't say but is worth knowing. */
  aside?: string
  places: Place[]
}

/** A field that the result lacks, or holds otherwise than asked. Values are short texts. */
export interface FieldNote {
  field: string
  label: string
  value: string
  got?: string
  reason: string
  place?: Place
}

export interface WriteView {
  document: number
  /** The name of the release that answered. */
  release: string
  verdict: Verdict
  /** The equivalent kubectl command. */
  command: string
  terminal: string
  /** The text is no YAML, so there is nothing to show but where. */
  unreadable: boolean
  findings: Finding[]
  caveats: string[]
  /** What the page took for granted, or what a paste lacks. */
  notes: string[]
  /** There was an object before, so `lines` has its changes. */
  hadObject: boolean
  /** The object afterwards, with the removed lines in their places. */
  lines: Line[]
  effect?: Omit<Effect, 'departures'>
  departures: FieldNote[]
  dropped: FieldNote[]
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
  /** The objects that the earlier steps left, which a patch can be sent to. */
  targets: Target[]
}

export interface HintView {
  message: string
  place?: Place
  action?: Action
}

/** An offer to mend one step: it is replaced by `steps`. */
export interface Repair {
  step: number
  message: string
  place?: Place
  offer?: { label: string; steps: Step[] }
}

export interface Advice {
  /** The terminal text of the write that it is about. */
  about: string
  hints: HintView[]
  repairs: Repair[]
}

/** One side of a comparison: what differs from the scenario as it stands. */
export interface Variation {
  verb?: Verb
  kubernetes?: string
  featureGates?: FeatureGates
}

export interface Side {
  verdict: Verdict
  terminal: string
  caveats: string[]
}

/** `lines` turn the left side's object into the right side's; where only one side has an object, they are that. */
export interface Comparison {
  sides: [Side, Side]
  hasObject: [boolean, boolean]
  lines: Line[]
}
