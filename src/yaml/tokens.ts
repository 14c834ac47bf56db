// Looks at the single token at an offset, to tell where it ends for kubectl or what kubectl finds wrong with it.
import { columnOf, isIndicator, tokenError, type Context } from './context.ts'
import type { ReadError } from './limits.ts'
import { lineEnd } from './positions.ts'

export const NO_SUCH_TOKEN = 'found character that cannot start any token'
export const TAB_IN_INDENTATION = 'found a tab character that violates indentation'
export const TAB_IN_BLOCK_TEXT = 'found a tab character where an indentation space is expected'

type Scan = number | ReadError

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset
  return pattern.exec(text)?.[0] ?? ''
}

function escapeFault(text: string, offset: number): string | undefined {
  const letter = text[offset + 1] ?? ''
  const digits = { x: 2, u: 4, U: 8 }[letter]
  if (!digits) return /[0abt\tnvfre "'\\N_LP\n]/.test(letter) ? undefined : 'found unknown escape character'
  const hex = text.slice(offset + 2, offset + 2 + digits)
  if (hex.length < digits || /[^\da-f]/i.test(hex)) return 'did not find expected hexdecimal number'
  const code = parseInt(hex, 16)
  return (code >= 0xd800 && code <= 0xdfff) || code > 0x10ffff
    ? 'found invalid Unicode character escape code'
    : undefined
}

function quoted(text: string, start: number): Scan {
  const quote = text[start]
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at]
    if (character === quote && !(quote === "'" && text[++at] === "'")) return quote === '"' ? at + 1 : at
    if (character === '\n' && /^(\.\.\.|---)\s/.test(text.slice(at + 1, at + 5)))
      return tokenError(text, 'found unexpected document indicator', start, at + 1)
    const fault = character === '\\' && quote === '"' && escapeFault(text, at++)
    if (fault) return tokenError(text, fault, at - 1)
  }
  return tokenError(text, 'found unexpected end of stream', start, text.length)
}

function anchorOrAlias(text: string, start: number): Scan {
  const end = start + 1 + matchAt(/[\w-]*/y, text, start + 1).length
  const isWhole = end > start + 1 && /[\s?:,\]}%@`]/.test(text[end] ?? ' ')
  return isWhole ? end : tokenError(text, 'did not find expected alphabetic or numeric character', start)
}

function tag(text: string, start: number): Scan {
  const written = matchAt(/!(?:<[^\s>]*>|[\w\-;/?:@&=+$,.!~*'()[\]%]*)/y, text, start)
  const end = start + written.length
  if (/%(?![\da-f]{2})/i.test(written)) return tokenError(text, 'did not find URI escaped octet', start)
  if (/^![\w-]*!$/.test(written)) return tokenError(text, 'did not find expected tag URI', start)
  if (text[start + 1] === '<' && written === '!') return tokenError(text, "did not find the expected '>'", start)
  return /\s/.test(text[end] ?? ' ') ? end : tokenError(text, 'did not find expected whitespace or line break', start)
}

/** Only as far as the first line of its text. */
function blockText(text: string, start: number): Scan {
  const header = matchAt(/[|>](?:[+-]\d?|\d[+-]?)?[ \t]*(?:#.*)?/y, text, start)
  const end = start + header.length
  if (/^.[+-]?0/.test(header)) return tokenError(text, 'found an indentation indicator equal to 0', start)
  if (end !== lineEnd(text, start)) return tokenError(text, 'did not find expected comment or line break', end)
  const first = end + matchAt(/[\n ]*/y, text, end).length
  return text[first] === '\t' && !/^.[+-]?\d/.test(header) ? tokenError(text, TAB_IN_BLOCK_TEXT, first) : end
}

/** Takes the white space after it too, as kubectl does when it looks for a further line. */
function plain(text: string, start: number, { flow, indent }: Context): Scan {
  const word = flow ? /(?:[^ \t\n:,?[\]{}]+|:(?=[^ \t\n]))*/y : /(?:[^ \t\n:]+|:(?=[^ \t\n]))*/y
  for (let at = start; ;) {
    at += matchAt(word, text, at).length
    const space = matchAt(/[ \t\n]*/y, text, at)
    const tab = [...space.matchAll(/\n( *)\t/g)].find(([, spaces = '']) => spaces.length <= indent)
    if (tab) return tokenError(text, TAB_IN_INDENTATION, at + tab.index + tab[0].length - 1)
    at += space.length
    const column = space.includes('\n') ? columnOf(text, at) : Infinity
    const endsDocument = column === 0 && /^(\.\.\.|---)\s/.test(text.slice(at, at + 4))
    if (space === '' || text[at] === '#' || endsDocument || (!flow && column <= indent)) return at
  }
}

/** The offset after the token, or the error that kubectl meets in it. */
export function scanToken(text: string, start: number, context: Context): Scan {
  const first = text[start]
  if (first === undefined) return start
  if (first === '"' || first === "'") return quoted(text, start)
  if (first === '&' || first === '*') return anchorOrAlias(text, start)
  if (first === '!') return tag(text, start)
  if ((first === '|' || first === '>') && !context.flow) return blockText(text, start)
  if (first === '%' && columnOf(text, start) === 0) {
    const name = matchAt(/[\w-]*/y, text, start + 1)
    if (name === 'YAML' || name === 'TAG') return lineEnd(text, start)
    if (name === '') return tokenError(text, 'could not find expected directive name', start)
    const isWhole = /\s/.test(text[start + 1 + name.length] ?? ' ')
    return tokenError(
      text,
      isWhole ? 'found unknown directive name' : 'found unexpected non-alphabetical character',
      start,
    )
  }
  if ('|>%@`\t'.includes(first)) return tokenError(text, NO_SUCH_TOKEN, start)
  const isPunctuation =
    (context.flow ? ',[]{}?:' : ',[]{}').includes(first) || (/[-?:]/.test(first) && isIndicator(text, start, first))
  return isPunctuation ? start + 1 : plain(text, start, context)
}
