import type { Path } from '../../values/path.ts'
import type { Variant } from '../variant.ts'

/** A change to the scenario that the engine has tried. The write is accepted under it, unless it is `partial`. */
export interface Action extends Variant {
  label: string
  /** It removes the error that its hint is about, and the write is still refused for another. */
  partial?: true
}

/** A line in another text of the scenario than the one that was submitted, or in another object of that text. */
export interface Cause {
  /** Counted from 0, or the scenario's `cluster`. */
  step: number | 'cluster'
  /** Counted from 1. */
  line: number
}

export interface Hint {
  /** Plain sentences. Names and values stand between backticks. */
  message: string
  /** The id of the rule that gave it. */
  rule?: string
  /** In the submitted text, which may lack its last steps. */
  path?: Path
  /** In place of a path, for text that couldn't be read. Counted from 1. */
  line?: number
  /** Where the value that the hint is about was written. */
  cause?: Cause
  action?: Action
}
