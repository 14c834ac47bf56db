// Quick looks at a step's text, which decide whether the rules need to load. They may say yes in vain.

/** Each object of a step asks about the same text. */
export function forLatestText<T>(compute: (text: string) => T): (text: string) => T {
  let latest: { text: string; value: T } | undefined
  return (text) => (latest = latest?.text === text ? latest : { text, value: compute(text) }).value
}

export const mayLackUnit = forLatestText(
  (text) => /cpu"?: *"?[\d.]+[KMG]/.test(text) || /memory"?: *"?[1-9]\d{0,4}\b(?!\.)/.test(text),
)

export const mayReferToVariable = forLatestText((text) => text.includes('$('))

// Starting at the colon makes the search several times quicker.
const MISREAD = /:(?: +0\d|(?<=mode"?:) *[4-7]\d\d|(?<=\b(?:y|n|yes|no|on|off):))/i

/** A leading zero, a file mode in decimal, a key that YAML takes for a boolean, a `$(VARIABLE)`, or an amount in an odd unit. */
export const mayBeMisread = forLatestText((text) => MISREAD.test(text) || mayReferToVariable(text) || mayLackUnit(text))
