// What a step is about, as far as its text and its note tell.
import { VERB_TABLE, type Finding, type Step } from '../../src/workbench/light.ts'

const SHORTEST_TERM = 3
/** A note that names a key is about what stands under it too. */
const LINES_UNDER_A_KEY = 6

/** The lines, counted from 1, that the manifest before this step doesn't have. */
function newLines(step: Step, earlier: Step[]): number[] {
  const isManifest = ({ verb }: Step): boolean => VERB_TABLE[verb].takes === 'manifest'
  const before = isManifest(step) ? earlier.findLast(isManifest) : undefined
  if (!before) return []
  const known = new Set(before.submitted.split('\n'))
  return step.submitted.split('\n').flatMap((line, at) => (known.has(line) ? [] : at + 1))
}

/** The words that a note sets as code. Of a path such as `spec.heat` the last part is kept, as YAML shows it. */
export function termsOf({ note = '' }: Step): string[] {
  const spans = [...note.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span.replace(/^(?:[a-z]\w*\.)+(?=\w+$)/i, ''))
  return spans.filter((term) => term.length >= SHORTEST_TERM)
}

/** The keys of the lines that are new in the step, such as `defaultMode:`. */
export function newKeysOf(step: Step, earlier: Step[]): string[] {
  const lines = step.submitted.split('\n')
  return newLines(step, earlier).flatMap((line) => /\w+:/.exec(lines[line - 1] ?? '')?.[0] ?? [])
}

/** The lines with errors, or else the new ones, or else the first key that the note names. In order, counted from 1. */
export function subjectLines(step: Step, earlier: Step[], findings: Finding[]): number[] {
  const faulty = findings.flatMap(({ sort, places }) => (sort === 'error' ? places.map(({ line }) => line) : []))
  if (faulty.length > 0) return faulty.sort((one, other) => one - other)
  const added = newLines(step, earlier)
  if (added.length > 0) return added
  const lines = step.submitted.split('\n')
  const named = termsOf(step).map((term) => lines.findIndex((line) => line.includes(term)) + 1)
  const first = named.find((line) => line > 0)
  return first ? [first, Math.min(first + LINES_UNDER_A_KEY, lines.length)] : []
}
