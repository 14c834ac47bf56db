// Splits a command line into words, with a shell's quoting and nothing else of a shell.
import { CommandError, NotModelled } from '../failure.ts'

export interface Word {
  text: string
  /** Its offsets in the line, quotes included. */
  start: number
  end: number
}

export interface Split {
  words: Word[]
  /** Where a shell would have made other words. */
  caveats: string[]
  /** Why the line can't be run. The words before the fault are there all the same. */
  fault?: CommandError
}

export const LONGEST_LINE = 1_000_000

const GAP = /(?:\s|\\\r?\n|#[^\n]*)*/y
const PIECE = /[^\s'"\\]+|\\\r?\n|\\.?|'[^']*'?|"[^"\\]*(?:\\.[^"\\]*)*"?/sy
const OPERATOR = /\|\|?|&&?|;|\d?>>?|<<?/y

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at
  return pattern.exec(text)?.[0] ?? ''
}

const isClosed = (piece: string): boolean =>
  piece.length > 1 && (piece.startsWith("'") ? piece.endsWith("'") : piece.slice(1).replace(/\\./gs, '').endsWith('"'))

function noteExpansion(piece: string, split: Split): void {
  const name = /\$(?:\{\w{1,64}\}|\(\w{0,64}\)?|[A-Za-z_]\w{0,63})/.exec(piece.replace(/\\./gs, ' '))?.[0]
  if (name) split.caveats.push(`A shell would replace ${name} before kubectl sees it. Here it stays as it is written.`)
}

function pieceText(piece: string, at: number, split: Split): string {
  const first = piece.charAt(0)
  if (first === "'" || first === '"') {
    const closed = isClosed(piece)
    if (!closed) split.fault ??= new CommandError(`the quote ${first} is never closed`).at(at)
    const inside = piece.slice(1, closed ? -1 : undefined)
    if (first === "'") return inside
    noteExpansion(inside, split)
    return inside.replace(/\\(?:(["\\$`])|\r?\n)/g, '$1')
  }
  if (piece === '\\.') {
    split.caveats.push('A shell would drop the backslash of \\. unless it stands in quotes. Here it is kept.')
    return piece
  }
  if (first === '\\') return piece.slice(1).replace(/\r?\n/, '')
  if (/\$\(|`/.test(piece))
    split.fault ??= new NotModelled(
      'A command within a command',
      'No shell runs here: write its result in its place.',
    ).at(at)
  if (/[“”‘’]/.test(piece)) split.caveats.push('Curly quotes quote nothing: they are part of the word.')
  noteExpansion(piece, split)
  return piece
}

export function splitWords(line: string): Split {
  const split: Split = { words: [], caveats: [] }
  if (line.length > LONGEST_LINE)
    return { ...split, fault: new CommandError(`kube-whatif reads no command of more than ${LONGEST_LINE} characters`) }
  for (let at = 0; !split.fault;) {
    const gap = matchAt(GAP, line, at)
    const start = (at += gap.length)
    if (start >= line.length) break
    const operator = matchAt(OPERATOR, line, at)
    if (operator) {
      split.fault = new NotModelled(`The shell's ${operator}`, 'No shell runs here: a step is one kubectl command.').at(
        at,
      )
      break
    }
    let text = ''
    for (let piece; (piece = matchAt(PIECE, line, at)); at += piece.length) text += pieceText(piece, at, split)
    const startsLine = /(?<!\\\r?)\n/.test(gap) && split.words.length > 0
    if (startsLine && (text === 'kubectl' || text === '$'))
      split.fault = new CommandError('a step is one command: give the next one a step of its own').at(start)
    else split.words.push({ text, start, end: at })
  }
  return split
}

/** The inverse: a line that `splitWords` and a shell both read as these words. */
export const joinWords = (words: string[]): string =>
  words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
