// From the line and column in a CEL compiler's message to that word in the YAML text.
import type { Write } from '../engine/write.ts'
import { valueAt, type Path } from '../values/path.ts'
import { locate } from '../yaml/locate.ts'
import type { Range } from '../yaml/positions.ts'
import { writtenPath } from './places.ts'
import type { Place } from './views.ts'

const POSITION = /ERROR: <input>:(\d+):(\d+):/g
const MOST = 5
/** A character of the value as each style of scalar writes it. An escape that stands for white space is none. */
const DOUBLE_QUOTED = /\\[nrt]|\\\S|[^\s\\]/g
const SINGLE_QUOTED = /''|\S/g
const UNQUOTED = /\S/g

let latest: { text: string; lines: string[] } | undefined

function linesOf(text: string): string[] {
  if (latest?.text !== text) latest = { text, lines: text.split('\n') }
  return latest.lines
}

/** Quotes, folding and indentation change a scalar's white space, but keep the order of all else. So that is counted. */
function placeOfCharacter(lines: string[], { start, end }: Range, count: number): Place | undefined {
  const style = lines[start.line - 1]?.[start.column - 1] ?? ''
  const isBlock = style === '|' || style === '>'
  const pattern = { '"': DOUBLE_QUOTED, "'": SINGLE_QUOTED }[style] ?? UNQUOTED
  let left = count
  for (let line = isBlock ? start.line + 1 : start.line; line <= end.line; line++) {
    const skipped = line === start.line ? start.column - (pattern === UNQUOTED ? 1 : 0) : 0
    const written = lines[line - 1]?.slice(skipped) ?? ''
    for (const { 0: character, index } of written.matchAll(pattern)) {
      if (/^\\[nrt]$/.test(character) || left-- > 0) continue
      const column = skipped + index + 1
      const word = /^\w+/.exec(written.slice(index))?.[0] ?? character
      return { line, column, endLine: line, endColumn: column + word.length }
    }
  }
  return undefined
}

/** Empty unless `detail` is a compiler's message on the expression at `path`, and names a character of it. */
export function placesInExpression(write: Write, text: string, path: Path, detail: string): Place[] {
  const positions = [...detail.matchAll(POSITION)].slice(0, MOST)
  if (positions.length === 0 || write.prunedFrom) return []
  const written = writtenPath(write, path)
  const expression = valueAt(write.submitted, written)
  const found = locate(text, write.source.document, [...write.source.path, ...written])
  if (typeof expression !== 'string' || !found) return []
  const expressionLines = expression.split('\n')
  return positions.flatMap(([, line, column]) => {
    const own = Array.from(expressionLines[Number(line) - 1] ?? '')
    const character = own[Number(column) - 1]?.trim()
    const before = [...expressionLines.slice(0, Number(line) - 1), ...own.slice(0, Number(column) - 1)].join('')
    const place = character && placeOfCharacter(linesOf(text), found.value, before.replace(/\s/g, '').length)
    // An alias or a rare escape leads the count astray. The whole field is underlined then.
    const underlined = place && linesOf(text)[place.line - 1]?.slice(place.column - 1, place.endColumn - 1)
    return place && underlined && underlined.includes(character) ? [place] : []
  })
}
