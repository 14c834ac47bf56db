/** One row of YAML as the page shows it. */
export interface Line {
  text: string
  change?: 'added' | 'removed'
  /** `tone` becomes the row's class `tone-…`. */
  mark?: { label: string; reason: string; tone?: string }
  /** It is never folded away. */
  notable?: boolean
  /** It changes at nearly every write, so its change may be folded away. */
  routine?: boolean
}
