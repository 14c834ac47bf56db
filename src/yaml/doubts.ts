// kubectl's words for a faulty text are worked out from another parser's. These are the texts where they may be off.
import type { Part, Problem } from './documents.ts'

const CAVEAT = 'This text has rare YAML syntax, of which kubectl may say something else or name another line.'

const FROM_YAML = /yaml: |unsupported map key/
/** An explicit or missing key, a tag, an anchor or an alias, or punctuation that strayed from its brackets. */
const RARE_SYNTAX = /(?<![^\s,[{])[?:!&*]|^[ -]*[,\]}]|-[[{]/
/** A map that is used as a key is quoted with its own keys as texts, though kubectl keeps their types. */
const TYPED_KEY = /invalid map key: .*"([-\d.]+|true|false)":/

/** How far from a fault its cause may stand. */
const NEARBY_LINES = 2

export function doubtOnFault({ text, firstLine }: Part, { message, line = firstLine }: Problem): string | undefined {
  const at = line - firstLine
  const nearby = text.split('\n', at + NEARBY_LINES + 1).slice(Math.max(0, at - NEARBY_LINES))
  const isRare = nearby.some((one) => RARE_SYNTAX.test(one)) || TYPED_KEY.test(message)
  return isRare && FROM_YAML.test(message) ? CAVEAT : undefined
}

/** `json` is what `text` was read as, where kubectl quotes that. */
export const doubtOnQuote = (text: string, json: string): string | undefined =>
  /-0*\.0+\b|!!binary/.test(text) || /\d{19}/.test(json)
    ? 'kubectl may spell a number or a byte in this quote otherwise.'
    : undefined
