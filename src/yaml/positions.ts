/** Lines and columns count from 1; a column counts UTF-16 units, as editors do. */
export interface Position {
  line: number
  column: number
}

/** `end` is the position after the last character. */
export interface Range {
  start: Position
  end: Position
}

/** How many lines end between two offsets. */
export function linesBetween(text: string, from: number, to: number): number {
  let count = 0
  for (let at = text.indexOf('\n', from); at !== -1 && at < to; at = text.indexOf('\n', at + 1)) count++
  return count
}

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset)
  return end === -1 ? text.length : end
}

export const positionOf = (text: string, offset: number, firstLine = 1): Position => ({
  line: firstLine + linesBetween(text, 0, offset),
  column: offset - lineStart(text, offset) + 1,
})

/** `positionOf` for many offsets of one text. */
export function positionsIn(text: string, firstLine: number): (offset: number) => Position {
  const starts = [0]
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  return (offset) => {
    let low = 0
    let high = starts.length - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if ((starts[middle] ?? Infinity) <= offset) low = middle
      else high = middle - 1
    }
    return { line: firstLine + low, column: offset - (starts[low] ?? 0) + 1 }
  }
}

/** The offset of the next character that is neither white space nor in a comment. */
export function skipSpace(text: string, offset: number): number {
  for (let at = offset; ; at++) {
    const character = text[at]
    if (character === '#') at = lineEnd(text, at) - 1
    else if (character !== ' ' && character !== '\n' && character !== '\t' && character !== '\r') return at
  }
}
