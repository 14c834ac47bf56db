// From a place in the text to its path. Block style is read by indentation alone, so half-typed text works too.
import type { Path } from '../values/path.ts'
import { withoutMark } from './documents.ts'
import { keyName, layoutOf, rangeOf, spanOf, type Layout } from './locate.ts'
import type { Range } from './positions.ts'
import { contentStart, pairsOf, type Node } from './tree.ts'

export interface Cursor {
  /** The index among the documents that aren't empty. */
  document: number
  /** The document's own, where they are written. */
  apiVersion?: string
  kind?: string
  /** On a key, the last step is the key as far as it is typed: `''` on a blank line. */
  path: Path
  /** A list's item that has no colon yet counts as a key. */
  on: 'key' | 'value'
  /** The key or value under the cursor, which a completion would replace. */
  range: Range
  /** On a key: the other keys of its mapping. */
  siblings: string[]
}

type Place = Pick<Cursor, 'path' | 'on' | 'range' | 'siblings'>

/** One step of a path, at the column where it is written. */
interface Level {
  column: number
  step: string | number
  /** The keys of the mapping, shared by its levels. */
  keys: string[]
}

const DASH = /-(?: +|$)/y
const KEY = /("[^"]*"|'[^']*'|[^\s#"'[{](?:(?! #).)*?):(?: +|$)/y
const isBlank = (line: string): boolean => /^\s*(#|$)/.test(line)
const unquoted = (word: string): string => word.replace(/^(["'])(.*)\1$/, '$2')

function matchAt(pattern: RegExp, line: string, column: number): RegExpExecArray | null {
  pattern.lastIndex = column
  return pattern.exec(line)
}

/** The key that starts at a column: as it is written, and where its value starts. */
function keyAt(line: string, column: number): { written: string; valueColumn: number } | undefined {
  const [whole, written] = matchAt(KEY, line, column) ?? []
  return whole === undefined || written === undefined ? undefined : { written, valueColumn: column + whole.length }
}

/** Enters a key, or without one a list's item. Returns the keys of its mapping so far. */
function enter(levels: Level[], column: number, key?: string): string[] {
  // A list may stand at the same column as its key.
  const ends = (level: Level | undefined): boolean =>
    level !== undefined &&
    (level.column > column || (level.column === column && key !== undefined && typeof level.step === 'number'))
  while (ends(levels.at(-1))) levels.pop()
  const last = levels.at(-1)
  const sibling = last?.column === column && typeof last.step === typeof (key ?? 0) ? levels.pop() : undefined
  const keys = sibling?.keys ?? []
  if (key !== undefined) keys.push(key)
  levels.push({ column, keys, step: key ?? (sibling ? Number(sibling.step) + 1 : 0) })
  return keys
}

/** Enters a line's dashes, and returns the column after them. */
function enterDashes(levels: Level[], line: string): number {
  let column = line.search(/[^ ]|$/)
  for (let dash; (dash = matchAt(DASH, line, column)); column += dash[0].length) enter(levels, column)
  return column
}

/** Returns the column beyond which further lines only continue this line's value. */
function enterLine(levels: Level[], line: string): number {
  const column = enterDashes(levels, line)
  const key = keyAt(line, column)
  if (key) enter(levels, column, unquoted(key.written.trimEnd()))
  const value = line.slice(key?.valueColumn ?? column).replace(/^[&!]\S*/, '')
  return /^\s*[|>]/.test(value) ? (levels.at(-1)?.column ?? Infinity) : Infinity
}

function blockPlace(lines: string[], row: number, column: number, lineNumber: number): Place | undefined {
  const levels: Level[] = []
  let textBeyond = Infinity
  const pass = (line: string): void => {
    if (!isBlank(line) && line.search(/[^ ]/) <= textBeyond) textBeyond = enterLine(levels, line)
  }
  lines.slice(0, row).forEach(pass)
  const typed = lines[row] ?? ''
  const line = typed.trim() === '' ? ' '.repeat(column) : typed
  const place = (on: Place['on'], from: number, to: number): Place => ({
    on,
    path: levels.map(({ step }) => step),
    range: { start: { line: lineNumber, column: from + 1 }, end: { line: lineNumber, column: to + 1 } },
    siblings: [],
  })
  const indent = line.search(/[^ ]|$/)
  if (indent > textBeyond) return place('value', indent, line.length)
  const comment = line.search(/(?<!\S)#|$/)
  const start = enterDashes(levels, line)
  if (column < start || (column > comment && comment < line.length)) return undefined
  const end = Math.max(start, line.slice(0, comment).trimEnd().length)
  const key = keyAt(line, start)
  const written = key?.written.trimEnd() ?? line.slice(start, end)
  const keys = enter(levels, start, unquoted(written))
  if (key && column > start + key.written.length) return place('value', key.valueColumn, Math.max(end, key.valueColumn))
  const found = place('key', start, start + written.length)
  const own = keys.length - 1
  lines.slice(row + 1).forEach(pass)
  return { ...found, siblings: keys.toSpliced(own, 1) }
}

/** The place inside `[…]` or `{…}`, if that is where the offset is. */
function flowPlace(layout: Layout, offset: number): Place | undefined {
  const { text } = layout
  const holds = (node: Node): boolean =>
    node.kind !== 'empty' && node.start <= offset && offset <= spanOf(text, node).end
  const path: Path = []
  let node = layout.root
  let inFlow = false
  while (node.kind === 'mapping' || node.kind === 'sequence') {
    const { children, kind } = node
    inFlow ||= '[{'.includes(text[contentStart(text, node)] ?? ' ')
    const at = children.findIndex(holds)
    const child = children[at]
    if (!child) break
    node = child
    // A mapping's children are its keys and values in turn.
    path.push(kind === 'sequence' ? at : keyName(children[at - (at % 2)] ?? child))
    if (kind === 'mapping' && at % 2 === 0) {
      const siblings = children.filter((_, index) => index % 2 === 0 && index !== at).map(keyName)
      return inFlow ? { path, on: 'key', range: rangeOf(layout, node), siblings } : undefined
    }
  }
  return inFlow ? { path, on: 'value', range: rangeOf(layout, node), siblings: [] } : undefined
}

function topLevelValue(lines: string[], layout: Layout | undefined, key: string): string | undefined {
  const pair = layout && pairsOf(layout.root).findLast((entry) => entry.key.text === key)
  if (pair) return pair.value.text.split(' ')[0]
  const firstLine = lines.find((line) => !isBlank(line)) ?? ''
  const start = `${' '.repeat(firstLine.search(/[^ ]|$/))}${key}:`
  return /[\w./-]+/.exec(lines.find((line) => line.startsWith(start))?.slice(start.length) ?? '')?.[0]
}

/** Undefined in a comment, in indentation and on a separator. Lines and columns count from 1. */
export function pathAt(text: string, line: number, column: number): Cursor | undefined {
  const all = withoutMark(text).split(/\r?\n/)
  if (all[line - 1]?.startsWith('---') ?? true) return undefined
  let document = 0
  let first = 0
  let hasContent = false
  for (const [index, earlier] of all.slice(0, line - 1).entries()) {
    if (earlier.startsWith('---')) {
      if (hasContent) document++
      first = index + 1
      hasContent = false
    } else hasContent ||= !isBlank(earlier)
  }
  const separator = all.findIndex((later, index) => index >= line && later.startsWith('---'))
  const lines = all.slice(first, separator === -1 ? undefined : separator)
  const row = line - 1 - first
  const layout = layoutOf({ text: lines.join('\n'), firstLine: first + 1 })
  const offset = lines.slice(0, row).reduce((sum, { length }) => sum + length + 1, column - 1)
  const place = (layout && flowPlace(layout, offset)) ?? blockPlace(lines, row, column - 1, line)
  const apiVersion = topLevelValue(lines, layout, 'apiVersion')
  const kind = topLevelValue(lines, layout, 'kind')
  return place && { document, apiVersion, kind, ...place }
}
