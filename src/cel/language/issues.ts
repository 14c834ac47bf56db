// What is wrong with an expression, and how the server prints it.

export interface Issue {
  /** An offset in the source, or `NOWHERE`. */
  at: number
  message: string
}

export const NOWHERE = -1

export interface PlacedIssue {
  offset: number
  /** From 1, as the server counts them, in code points. An issue with no place has line -1 and column 0. */
  line: number
  column: number
  message: string
}

const MOST_ISSUES = 100

function place(source: string, { at, message }: Issue): PlacedIssue {
  if (at === NOWHERE) return { offset: 0, line: -1, column: 0, message }
  const before = source.slice(0, at)
  const column = Array.from(before.slice(before.lastIndexOf('\n') + 1)).length + 1
  return { offset: at, line: before.split('\n').length, column, message }
}

const isWide = (character: string | undefined): boolean => character !== undefined && character > '\x7f'

function issueText(lines: string[], { line, column, message }: PlacedIssue): string {
  const heading = `ERROR: <input>:${line}:${column}: ${message}`
  const text = lines[line - 1]
  if (text === undefined) return heading
  const characters = Array.from(text)
  const dots = characters.slice(0, column - 1).map((character) => (isWide(character) ? '．' : '.'))
  return `${heading}\n | ${text.replaceAll('\t', ' ')}\n | ${dots.join('')}${isWide(characters[column - 1]) ? '＾' : '^'}`
}

/** The issues in the order of the source, and their text: each with its line and a caret. */
export function describeIssues(source: string, found: Issue[]): { issues: PlacedIssue[]; text: string } {
  const issues = found
    .slice(0, MOST_ISSUES)
    .sort((one, other) => one.at - other.at)
    .map((issue) => place(source, issue))
  const lines = source === '' ? [] : source.split('\n')
  const texts = issues.map((issue) => issueText(lines, issue))
  if (found.length > MOST_ISSUES) texts.push(`${found.length - MOST_ISSUES} more errors were truncated`)
  return { issues, text: texts.join('\n') }
}
