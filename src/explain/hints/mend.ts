// The user's own spelling of a value, and small edits that leave the rest of the text as it was typed.
import { valueAt, type Path } from '../../values/path.ts'
import { locate, type Location } from '../../yaml/locate.ts'
import type { Position, Range } from '../../yaml/positions.ts'
import type { Variant } from '../variant.ts'
import type { Situation } from './situation.ts'

export interface Edit {
  range: Range
  text: string
}

function offsetOf(text: string, { line, column }: Position): number {
  let start = 0
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1
  return start + column - 1
}

function find(situation: Situation, place: Path): Location | undefined {
  const [{ step }, { source }, path] = [
    situation,
    situation.write,
    typeof place[0] === 'number' ? place : situation.inText(place),
  ]
  if (!path) return undefined
  const found = locate(step.submitted, source.document, [...source.path, ...path])
  return found?.path.length === source.path.length + path.length ? found : undefined
}

export function spelling(situation: Situation, path: Path, part: 'key' | 'value' = 'value'): string | undefined {
  const [range, { submitted }] = [find(situation, path)?.[part], situation.step]
  return range && submitted.slice(offsetOf(submitted, range.start), offsetOf(submitted, range.end))
}

export function rewrite(
  situation: Situation,
  path: Path,
  text: string,
  part: 'key' | 'value' = 'value',
): Edit | undefined {
  const range = find(situation, path)?.[part]
  return range && { range, text }
}

/** Puts another word in a key's or a value's place, in quotes if that had them. */
export const respell = (
  situation: Situation,
  path: Path,
  word: string,
  part: 'key' | 'value' = 'value',
): Edit | undefined =>
  rewrite(situation, path, /^["']/.test(spelling(situation, path, part) ?? '') ? JSON.stringify(word) : word, part)

/** Adds an entry at the head of a mapping that is written. */
export function addEntry(situation: Situation, path: Path, value: string): Edit | undefined {
  const [parent, key] = [path.slice(0, -1), path.at(-1)!]
  const [start, written] = [find(situation, parent)?.value.start, spelling(situation, parent)]
  if (!start || !written) return undefined
  const isFlow = written.startsWith('{')
  const at = isFlow ? { ...start, column: start.column + 1 } : start
  const text = isFlow
    ? `${JSON.stringify(key)}: ${value}${/^\{\s*\}$/.test(written) ? '' : ', '}`
    : `${key}: ${value}\n${' '.repeat(start.column - 1)}`
  return { range: { start: at, end: at }, text }
}

/** Takes an entry out of a mapping that is written. */
export function removeEntry(situation: Situation, path: Path): Edit | undefined {
  const [parent, { submitted }] = [path.slice(0, -1), situation.step]
  const entries = Object.keys(valueAt(situation.asked, parent) ?? {})
  if (entries.length === 1) return rewrite(situation, parent, '{}')
  const at = entries.indexOf(path.at(-1) as string)
  const [previous, own, next] = [-1, 0, 1].map(
    (by) => entries[at + by] && find(situation, [...parent, entries[at + by]!]),
  )
  if (!own || !own.key) return undefined
  const { start } = own.key
  const range = next
    ? next.key && { start, end: next.key.start }
    : previous && {
        // On a line of its own, it leaves the comments above it alone.
        start: spelling(situation, parent)?.startsWith('{')
          ? previous.value.end
          : { line: start.line - 1, column: submitted.split('\n')[start.line - 2]!.length + 1 },
        end: own.value.end,
      }
  return range && offsetOf(submitted, range.start) < offsetOf(submitted, range.end) ? { range, text: '' } : undefined
}

/** Nothing unless every edit could be made. */
export function mended({ step }: Situation, edits: (Edit | undefined)[]): Variant | undefined {
  if (edits.length === 0 || edits.includes(undefined)) return undefined
  let { submitted } = step
  const spans = edits.map((edit) => ({
    start: offsetOf(submitted, edit!.range.start),
    end: offsetOf(submitted, edit!.range.end),
    text: edit!.text,
  }))
  // Through an alias, several paths lead to one place.
  const distinct = [...new Map(spans.map((span) => [span.start, span])).values()]
  for (const { start, end, text } of distinct.sort((one, other) => other.start - one.start))
    submitted = submitted.slice(0, start) + text + submitted.slice(end)
  return { step: { submitted } }
}
