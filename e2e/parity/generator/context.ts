import type { Random } from './random.ts'

/** What the making of one case draws on. */
export interface Context {
  random: Random
  kind: string
  /** By field or by type: the values that the bases have there, as JSON. */
  examples: Map<string, string[]>
  /** How often this run has made each mutation of each field. */
  tried: Map<string, number>
  /** Mutations are counted apart for each topic, such as `Job update`. */
  topic: string
}
