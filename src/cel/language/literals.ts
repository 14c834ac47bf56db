// The values of number and text tokens.
import { LARGEST_UINT, Uint, fitsInt, utf8, type Value } from './values.ts'

type Reading = { value: Value } | { problem: string }

export function readNumber(text: string, isNegative: boolean): Reading {
  if (/u$/i.test(text)) {
    const value = BigInt(text.slice(0, -1))
    return value <= LARGEST_UINT ? { value: new Uint(value) } : { problem: 'invalid uint literal' }
  }
  if (/^(0x.*|\d+)$/.test(text)) {
    const value = isNegative ? -BigInt(text) : BigInt(text)
    return fitsInt(value) ? { value } : { problem: 'invalid int literal' }
  }
  const value = isNegative ? -Number(text) : Number(text)
  return Number.isFinite(value) ? { value } : { problem: 'invalid double literal' }
}

const ESCAPE = /(\\(?:[0-3]..|[xX]..|u....|U........|.))/
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }

function codeOf(escape: string): number {
  const mark = escape.charAt(1)
  if (escape.length === 2) return CONTROLS[mark] ?? mark.charCodeAt(0)
  return /\d/.test(mark) ? parseInt(escape.slice(1), 8) : parseInt(escape.slice(2), 16)
}

const isCodePoint = (code: number): boolean => code < 0xd800 || (code > 0xdfff && code <= 0x10ffff)

export function readText(token: string): Reading {
  const prefix = token.slice(0, token.search(/["']/)).toLowerCase()
  const quoted = token.slice(prefix.length).replace(/\r\n?/g, '\n')
  const marks = /^("""|''')/.test(quoted) ? 3 : 1
  const content = quoted.slice(marks, -marks)
  // Plain runs stand at the even places, and escapes at the odd ones.
  const pieces = prefix.includes('r') ? [content] : content.split(ESCAPE)
  const escapes = pieces.filter((_, index) => index % 2 === 1)
  if (prefix.includes('b')) {
    if (escapes.some((escape) => /^\\u/i.test(escape))) return { problem: 'unable to unescape string' }
    return { value: Uint8Array.from(pieces.flatMap((piece, index) => (index % 2 ? codeOf(piece) : [...utf8(piece)]))) }
  }
  if (!escapes.map(codeOf).every(isCodePoint)) return { problem: 'invalid unicode code point' }
  return { value: pieces.map((piece, index) => (index % 2 ? String.fromCodePoint(codeOf(piece)) : piece)).join('') }
}
