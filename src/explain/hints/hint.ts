import type { Path } from '../../values/path.ts'
import type { Variant } from '../variant.ts'

/** A change to the scenario that the engine has tried, and under which the write is accepted. */
export interface Action extends Variant {
  label: string
}

export interface Hint {
  /** Plain sentences. Names and values stand between backticks. */
  message: string
  /** In the submitted text, which may lack its last steps. */
  path?: Path
  /** In place of a path, for text that couldn't be read. Counted from 1. */
  line?: number
  action?: Action
}
