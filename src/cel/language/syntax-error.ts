// The first syntax error, at the server's position and close to its words. The server goes on to list what follows from it.
import type { Issue } from './issues.ts'
import type { Token, Tokens } from './tokens.ts'

/** Ends the parse. */
export class ParseFailure extends Error {
  constructor(readonly issue: Issue) {
    super(issue.message)
  }
}

const OPERAND =
  "{'[', '{', '(', '.', '-', '!', 'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER}"

const shown = (text: string): string => `'${text.replaceAll('\n', '\\n')}'`

export function syntaxError(token: Token, problem: string): ParseFailure {
  const message = token.kind === 'unreadable' ? `token recognition error at: ${shown(token.text)}` : problem
  return new ParseFailure({ at: token.start, message: `Syntax error: ${message}` })
}

const startsOperand = ({ kind, text }: Token): boolean =>
  kind === 'symbol' ? /^([[{(.!-]|true|false|null)$/.test(text) : kind !== 'end' && kind !== 'unreadable'

/** The server calls a token extraneous if the one after it would do. */
function unexpected(token: Token, expected: string, isExtra: boolean): ParseFailure {
  return syntaxError(token, `${isExtra ? 'extraneous' : 'mismatched'} input ${shown(token.text)} expecting ${expected}`)
}

export const missingOperand = (tokens: Tokens): ParseFailure =>
  unexpected(tokens.peek(), OPERAND, startsOperand(tokens.peek(1)))

export const missingEnd = (tokens: Tokens): ParseFailure =>
  unexpected(tokens.peek(), '<EOF>', tokens.peek(1).kind === 'end')

export function missingSymbol(tokens: Tokens, symbol: string): ParseFailure {
  const token = tokens.peek()
  if (symbol === ')' && token.kind === 'end') return syntaxError(token, `missing ')' at ${shown(token.text)}`)
  return unexpected(token, shown(symbol), tokens.isAt(symbol, 1))
}

/** `read` is what came before the token that nothing can follow from. */
export function deadEnd(token: Token, read: string): ParseFailure {
  return syntaxError(token, `no viable alternative at input ${shown(read + (token.kind === 'end' ? '' : token.text))}`)
}
