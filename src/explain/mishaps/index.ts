// Names what happened to a file that kubectl refuses or misreads, and mends it where there is one way to.
import type { Step } from '../../scenario/scenario.ts'
import { withoutMark } from '../../yaml/documents.ts'
import { linesBetween } from '../../yaml/positions.ts'
import { curlyQuotes, oddSpaces, tabs } from './characters.ts'
import { linesOf, type Mishap } from './mishap.ts'
import { fence, firstLineOutOfStep, missingSeparator, shellPrompt, template } from './pasting.ts'
import { wrongVerb } from './wrong-verb.ts'

export type { Mishap, Repair } from './mishap.ts'

const FINDERS = [fence, shellPrompt, template, tabs, oddSpaces, curlyQuotes, firstLineOutOfStep, missingSeparator]

/** Nobody pastes more by hand, and the search reads a text several times. */
const MOST_CHARACTERS = 1_000_000
const MOST_LINES = 50_000

/** Each object of a step is asked about in turn, with the same text. */
let latest: (Pick<Step, 'verb' | 'submitted'> & { mishaps: Mishap[] }) | undefined

/** At most one of each sort, at its first place, in the order of the lines. A repair mends every place of its sort. */
export function findMishaps({ verb, submitted }: Pick<Step, 'verb' | 'submitted'>): Mishap[] {
  if (submitted.length > MOST_CHARACTERS) return []
  if (latest?.submitted !== submitted || latest.verb !== verb) {
    const text = withoutMark(submitted)
    const lines = linesBetween(text, 0, Infinity) > MOST_LINES ? undefined : linesOf(text)
    const found = lines ? [...FINDERS.map((find) => find(lines, text)), wrongVerb(text, verb)] : []
    const mishaps = found.filter((mishap) => mishap !== undefined).sort((one, other) => one.line - other.line)
    latest = { verb, submitted, mishaps }
  }
  return structuredClone(latest.mishaps)
}
