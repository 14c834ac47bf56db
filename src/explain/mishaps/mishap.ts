import type { Verb } from '../../scenario/scenario.ts'

/** The whole new text, the new verb, or both. */
export interface Repair {
  label: string
  submitted?: string
  verb?: Verb
}

/** Something that happened to a file on its way here. Names in the message stand in backticks. */
export interface Mishap {
  message: string
  line: number
  column: number
  /** Present only where there is one way to mend it. */
  repair?: Repair
}

export interface Line {
  /** Without its line feed. */
  text: string
  /** The same with comments, quoted text and the lines of a `|` or `>` text blanked out, column for column. */
  syntax: string
  isBlockText: boolean
}

const QUOTED_OR_COMMENT = /(?<![^\s[{,:])(?:"[^"\\]*(?:\\.[^"\\]*){0,999}"?|'[^']*(?:''[^']*){0,999}'?)|(?<![^ \t])#.*/g
const BLOCK_HEADER = /[:-] +[|>][-+\d]{0,2}\s*$/

export function linesOf(text: string): Line[] {
  let headerIndent = Infinity
  let textIndent = Infinity
  return text.split('\n').map((line) => {
    const indent = line.search(/[^ ]|$/)
    if (textIndent === Infinity && indent > headerIndent && line.trim() !== '') textIndent = indent
    if (indent >= textIndent || (headerIndent !== Infinity && line.trim() === ''))
      return { text: line, syntax: '', isBlockText: true }
    const syntax = line.replace(QUOTED_OR_COMMENT, (found) => '_'.repeat(found[0] === '#' ? 0 : found.length))
    headerIndent = BLOCK_HEADER.test(syntax) ? indent : Infinity
    textIndent = Infinity
    return { text: line, syntax, isBlockText: false }
  })
}

export const joined = (lines: Line[]): string => lines.map(({ text }) => text).join('\n')
export const indentOf = ({ text }: Line): number => text.search(/[^ ]|$/)
export const hasContent = ({ syntax }: Line): boolean => syntax.trim() !== '' && !syntax.startsWith('---')

/** Where a pattern first matches outside comments and quotes. */
export function firstMatch(lines: Line[], pattern: RegExp): Pick<Mishap, 'line' | 'column'> | undefined {
  for (const [row, { syntax }] of lines.entries()) {
    const offset = syntax.search(pattern)
    if (offset !== -1) return { line: row + 1, column: offset + 1 }
  }
  return undefined
}

/** The text with each match outside comments and quotes replaced. */
export function replaced(lines: Line[], pattern: RegExp, replace: (written: string) => string): string {
  const mend = ({ text, syntax }: Line): string => {
    let mended = ''
    let from = 0
    for (const { index, 0: found } of syntax.matchAll(pattern)) {
      mended += text.slice(from, index) + replace(text.slice(index, index + found.length))
      from = index + found.length
    }
    return mended + text.slice(from)
  }
  return lines.map(mend).join('\n')
}
