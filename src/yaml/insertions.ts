// Where js-yaml takes a text apart otherwise than kubectl, a few characters are put in that make it agree.
import { EMPTY_ITEM, LINE_BREAK } from './disguise.ts'
import { LIMITS } from './limits.ts'
import { lineStart, skipSpace } from './positions.ts'

export interface Insertion {
  at: number
  text: string
}

/** After an empty item, js-yaml takes the dash of an outer list for the next item of the inner one. */
export function afterEmptyItems(text: string): Insertion[] {
  const insertions: Insertion[] = []
  let items = 0
  for (const { 0: dashes, index } of text.matchAll(/^[-?: ]* -(?= *$| +#)/gm)) {
    // A text with more is refused, unless they stand in a scalar and need nothing.
    if (++items > LIMITS.nodes) break
    const at = index + dashes.length
    const next = skipSpace(text, at)
    const isOuter = text[next] === '-' && next - lineStart(text, next) < dashes.length - 1
    if (isOuter) insertions.push({ at, text: ` ${EMPTY_ITEM}` })
  }
  return insertions
}

/** Between brackets `?` starts a key, even with no space after it. */
export const afterKeyMark = (start: number): Insertion => ({ at: start + 1, text: ' ' })

/** To kubectl `&nginx:1.2` is the anchor `nginx` on the text `:1.2`. `properties` are a node's anchor and tag. */
export function afterAnchorName(properties: string, start: number): Insertion[] {
  const found = /(?<!\S)&[\w-]+(?=[:?])/.exec(properties)
  return found ? [{ at: start + found.index + found[0].length, text: ' ' }] : []
}

/** In double quotes, js-yaml drops the empty lines after an escaped line break. */
export const forDroppedLines = (quoted: string, start: number): Insertion[] =>
  [...quoted.matchAll(/\\\n((?:[ \t]*\n)+)|\\./g)].flatMap(({ 1: emptyLines, index }) =>
    emptyLines ? [{ at: start + index, text: emptyLines.replace(/[ \t]*\n/g, LINE_BREAK) }] : [],
  )

/** A text with insertions, and the way back from its offsets to those of the text without. */
export class Widened {
  readonly text: string
  /** For each insertion: where it starts here, and in the original. */
  readonly #stops: { here: number; original: number; length: number }[] = []

  constructor(original: string, insertions: Insertion[]) {
    let text = ''
    let from = 0
    for (const { at, text: inserted } of insertions.toSorted((one, other) => one.at - other.at)) {
      text += original.slice(from, at)
      this.#stops.push({ here: text.length, original: at, length: inserted.length })
      text += inserted
      from = at
    }
    this.text = text + original.slice(from)
  }

  originalOffset(offset: number): number {
    let low = 0
    let high = this.#stops.length
    while (low < high) {
      const middle = (low + high) >> 1
      if ((this.#stops[middle]?.here ?? Infinity) <= offset) low = middle + 1
      else high = middle
    }
    const stop = this.#stops[low - 1]
    return stop ? stop.original + Math.max(0, offset - stop.here - stop.length) : offset
  }
}
