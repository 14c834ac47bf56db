// Names what happened to a file that kubectl refuses or misreads, and mends it where there is one way to.
import { VERB_TABLE, type Step, type Verb } from '../../scenario/scenario.ts'
import { withoutMark } from '../../yaml/documents.ts'
import { linesBetween } from '../../yaml/positions.ts'
import { bareCarriageReturns, curlyQuotes, oddSpaces, replacementCharacter, tabs } from './characters.ts'
import { fence } from './fence.ts'
import { linesOf, type Mishap } from './mishap.ts'
import { firstLineOutOfStep, missingSeparator, shellPrompt, template } from './pasting.ts'
import { commandAsManifest, manifestAsCommand, wrongVerb } from './wrong-verb.ts'

export type { Mishap, Repair } from './mishap.ts'

const FINDERS = [
  shellPrompt,
  template,
  tabs,
  oddSpaces,
  curlyQuotes,
  replacementCharacter,
  firstLineOutOfStep,
  missingSeparator,
]

/** Nobody pastes more by hand, and the search reads a text several times. */
const MOST_CHARACTERS = 1_000_000
const MOST_LINES = 50_000

/** Each object of a step is asked about in turn, with the same text. */
let latest: (Pick<Step, 'verb' | 'submitted'> & { mishaps: Mishap[] }) | undefined

function search(text: string, verb: Verb): (Mishap | undefined)[] {
  if (linesBetween(text, 0, Infinity) > MOST_LINES) return []
  if (VERB_TABLE[verb].takes === 'command') return [manifestAsCommand(text)]
  const lines = linesOf(text)
  // After any of these the text isn't YAML as a whole, so what the other finders say of it would be noise.
  const overall =
    bareCarriageReturns(text) ?? fence(lines, text) ?? (verb === 'store' ? undefined : commandAsManifest(lines))
  return overall ? [overall] : [...FINDERS.map((find) => find(lines, text)), wrongVerb(text, verb)]
}

/** At most one of each sort, at its first place, in the order of the lines. A repair mends every place of its sort. */
export function findMishaps({ verb, submitted }: Pick<Step, 'verb' | 'submitted'>): Mishap[] {
  if (submitted.length > MOST_CHARACTERS) return []
  if (latest?.submitted !== submitted || latest.verb !== verb) {
    const found = search(withoutMark(submitted), verb)
    const mishaps = found.filter((mishap) => mishap !== undefined).sort((one, other) => one.line - other.line)
    latest = { verb, submitted, mishaps }
  }
  return structuredClone(latest.mishaps)
}
