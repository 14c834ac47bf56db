// The user's own spelling of a value, and small edits that leave the rest of the text as it was typed.
import { valueAt, type Path } from '../../values/path.ts'
import { locate, type Location } from '../../yaml/locate.ts'
import type { Position, Range } from '../../yaml/positions.ts'
import type { Variant } from '../variant.ts'
import type { Scene } from './scene.ts'

export interface Edit {
  range: Range
  text: string
}

function offsetOf(text: string, { line, column }: Position): number {
  let start = 0
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1
  return start + column - 1
}

function find(scene: Scene, place: Path): Location | undefined {
  const [{ step }, { source }, path] = [scene, scene.write, typeof place[0] === 'number' ? place : scene.inText(place)]
  if (!path) return undefined
  const found = locate(step.submitted, source.document, [...source.path, ...path])
  return found?.path.length === source.path.length + path.length ? found : undefined
}

export function spelling(scene: Scene, path: Path, part: 'key' | 'value' = 'value'): string | undefined {
  const [range, { submitted }] = [find(scene, path)?.[part], scene.step]
  return range && submitted.slice(offsetOf(submitted, range.start), offsetOf(submitted, range.end))
}

export function rewrite(scene: Scene, path: Path, text: string, part: 'key' | 'value' = 'value'): Edit | undefined {
  const range = find(scene, path)?.[part]
  return range && { range, text }
}

/** Puts another word in a key's or a value's place, in quotes if that had them. */
export const respell = (scene: Scene, path: Path, word: string, part: 'key' | 'value' = 'value'): Edit | undefined =>
  rewrite(scene, path, /^["']/.test(spelling(scene, path, part) ?? '') ? JSON.stringify(word) : word, part)

/** Adds an entry at the head of a mapping that is written. */
export function addEntry(scene: Scene, path: Path, value: string): Edit | undefined {
  const [parent, key] = [path.slice(0, -1), path.at(-1)!]
  const [start, written] = [find(scene, parent)?.value.start, spelling(scene, parent)]
  if (!start || !written) return undefined
  const isFlow = written.startsWith('{')
  const at = isFlow ? { ...start, column: start.column + 1 } : start
  const text = isFlow
    ? `${JSON.stringify(key)}: ${value}${/^\{\s*\}$/.test(written) ? '' : ', '}`
    : `${key}: ${value}\n${' '.repeat(start.column - 1)}`
  return { range: { start: at, end: at }, text }
}

/** Takes an entry out of a mapping that is written. */
export function removeEntry(scene: Scene, path: Path): Edit | undefined {
  const [parent, { submitted }] = [path.slice(0, -1), scene.step]
  const entries = Object.keys(valueAt(scene.asked, parent) ?? {})
  if (entries.length === 1) return rewrite(scene, parent, '{}')
  const at = entries.indexOf(path.at(-1) as string)
  const [previous, own, next] = [-1, 0, 1].map((by) => entries[at + by] && find(scene, [...parent, entries[at + by]!]))
  if (!own || !own.key) return undefined
  const { start } = own.key
  const range = next
    ? next.key && { start, end: next.key.start }
    : previous && {
        // On a line of its own, it leaves the comments above it alone.
        start: spelling(scene, parent)?.startsWith('{')
          ? previous.value.end
          : { line: start.line - 1, column: submitted.split('\n')[start.line - 2]!.length + 1 },
        end: own.value.end,
      }
  return range && offsetOf(submitted, range.start) < offsetOf(submitted, range.end) ? { range, text: '' } : undefined
}

/** Nothing unless every edit could be made. */
export function mended({ step }: Scene, edits: (Edit | undefined)[]): Variant | undefined {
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
