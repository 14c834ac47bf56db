// The first syntax error, at the server's position and close to its words. The server goes on to list what follows from it.
import type { ParseError } from '@marcbachmann/cel-js'
import type { Issue } from './expr.ts'
import { endsOperand, type Token } from './mask.ts'

const OPERAND =
  "{'[', '{', '(', '.', '-', '!', 'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER}"
const CLOSERS: Record<string, string> = { RPAREN: "')'", RBRACKET: "']'", RBRACE: "'}'", COLON: "':'" }

const shown = (text: string): string => `'${text.replaceAll('\n', '\\n')}'`

export function syntaxError(error: ParseError, source: string, tokens: Token[]): Issue {
  const offset = error.range?.start ?? 0
  const index = offset >= source.length ? tokens.length : tokens.findLastIndex(({ at }) => at <= offset)
  const quote = error.code === 'newline_in_string' ? tokens.find(({ text }) => `"'`.includes(text)) : undefined
  const { at, text } = quote ?? tokens[index] ?? { at: source.length, text: '<EOF>' }
  const issue = (message: string): Issue => ({ at, message: `Syntax error: ${message}` })
  const unrecognized = (part: string): Issue => issue(`token recognition error at: ${shown(part)}`)

  if (`"'`.includes(text)) return unrecognized(/^.*\n?/.exec(source.slice(at))![0])
  if (error.code.includes('escape')) return unrecognized(source.slice(at, offset + 2))
  if ('=&|'.includes(text)) return unrecognized(source.slice(at, at + 2))
  if (!/^[\w"'()[\]{}.,:?+\-*/%<>=!&|]/.test(text)) return unrecognized(text)
  if (error.code === 'unexpected_token') {
    const isExtra = /^[\w"'([{]/.test(tokens[index + 1]?.text ?? '')
    return issue(`${isExtra ? 'extraneous' : 'mismatched'} input ${shown(text)} expecting ${OPERAND}`)
  }
  const expected = /^Expected (\w+)/.exec(error.message)?.[1]
  if (expected === 'IDENTIFIER')
    return issue(`no viable alternative at input ${shown(`.${text === '<EOF>' ? '' : text}`)}`)
  if (expected === 'RPAREN' && !endsOperand(text)) return issue(`missing ')' at ${shown(text)}`)
  const isLast = !expected && index === tokens.length - 1
  return issue(
    `${isLast ? 'extraneous' : 'mismatched'} input ${shown(text)} expecting ${CLOSERS[expected ?? ''] ?? '<EOF>'}`,
  )
}
