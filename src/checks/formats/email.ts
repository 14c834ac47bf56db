// One mailbox of RFC 5322, with or without a display name, or a group that holds one.
import type { Release } from '../../releases/release.ts'
import { addressProblem } from '../../values/address-problem.ts'

// In an outline one character stands for each of these.
const COMMENT = '('
const QUOTED = '"'
const EMPTY_QUOTED = ')'

const QUOTED_TEXT = /"(?:[\t !#-[\]-~\x80-\uffff]|\\[\t -~\x80-\uffff])*"/y

/** Just past the comment that opens at `start`, or nothing if it never closes. Comments nest. */
function endOfComment(text: string, start: number): number | undefined {
  let depth = 0
  for (let at = start; at < text.length; at++) {
    if (text[at] === '\\') at++
    else if (text[at] === '(') depth++
    else if (text[at] === ')' && --depth === 0) return at + 1
  }
  return undefined
}

function endOfQuoted(text: string, start: number): number | undefined {
  QUOTED_TEXT.lastIndex = start
  return QUOTED_TEXT.test(text) ? QUOTED_TEXT.lastIndex : undefined
}

function outlineOf(text: string): string | undefined {
  let outline = ''
  for (let at = 0; at < text.length;) {
    const character = text.charAt(at)
    const end = character === COMMENT ? endOfComment(text, at) : character === QUOTED ? endOfQuoted(text, at) : at + 1
    if (end === undefined || character === EMPTY_QUOTED) return undefined
    outline += character === QUOTED && end === at + 2 ? EMPTY_QUOTED : character
    at = end
  }
  return outline.replace(/[ \t]+/g, ' ')
}

const ATOM_CHARACTERS = "\\w!#$%&'*+/=?^`{|}~\\x80-\\uffff\\-"
const DOTTED = `[${ATOM_CHARACTERS}]+(?:\\.[${ATOM_CHARACTERS}]+)*`
const ADDRESS = ` ?(?:${DOTTED}|")@ ?(?:${DOTTED}|\\[[^\\]]*\\])`
const DISPLAY_NAME = `[${ATOM_CHARACTERS}.")][${ATOM_CHARACTERS}.")( ]*`
const MAILBOX = `(?:${ADDRESS}| ?(?:${DISPLAY_NAME})?<${ADDRESS}>)[( ]*`
const EMAIL = new RegExp(`^(?:${MAILBOX}| ?${DISPLAY_NAME}:${MAILBOX};[( ]*)$`)

/** A display name may be encoded as in RFC 2047, but only in the character sets that the server can decode. */
const FOREIGN_NAME = /^[ \t]*=\?(?!(utf-8|iso-8859-1|us-ascii)\?)[\w-]+\?[bq]\?[^? ]*\?=[ \t<]/i

export function isEmail(text: string, release: Release): boolean {
  const outline = outlineOf(text)
  if (outline === undefined || !EMAIL.test(outline) || FOREIGN_NAME.test(text)) return false
  const literal = /\[(.*)\]/.exec(outline)?.[1]
  return literal === undefined || (release.since(32) && !literal.includes('%') && !addressProblem(literal))
}
