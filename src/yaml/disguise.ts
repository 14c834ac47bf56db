// What kubectl reads and js-yaml refuses or reads otherwise is disguised while js-yaml is at work. Each character is
// swapped for one other, a Unicode noncharacter or a space, so that every offset stays true.
import { lineEnd } from './positions.ts'

const MASKS: Record<string, string> = { ':': '\uFDD0', '-': '\uFDD1', '\\': '\uFDD2' }
const NOTHING = '\uFDD3'
export const LINE_BREAK = '\uFDD4'
/** It comes with a space before it. */
export const EMPTY_ITEM = '\uFDD5'

/** The colon of `[a:]`, the dash of `[-]` and the backslash of `"\'"`, all of which are text to kubectl. */
export function disguised(text: string): string {
  if (!/:[,[\]{}]|-[,\]}]|\\'/.test(text)) return text
  return text.replace(/(?<=[^\s"'\]}]):(?=[,[\]{}])|-(?=[,\]}])|\\\\|\\(?=')/g, (found) => MASKS[found] ?? found)
}

export function undisguised(scalar: string, isDoubleQuoted: boolean): string {
  const originals = [':', '-', isDoubleQuoted ? '' : '\\', '', '\n']
  return scalar
    .replace(/ ?\uFDD5/g, '')
    .replace(/[\uFDD0-\uFDD4]/g, (mask) => originals[mask.charCodeAt(0) - 0xfdd0] ?? mask)
}

const overwritten = (text: string, at: number, part: string): string =>
  text.slice(0, at) + part + text.slice(at + part.length)

/**
 * Three more differences are found only once js-yaml has stopped at them: a comment directly after `|`, punctuation in
 * a tag, and an unquoted text between brackets that goes on in a line with too little indentation. `plainEnd` is where
 * the last node ended, if that was an unquoted text.
 */
export function disguisedFurther(text: string, reason: string, offset: number, plainEnd?: number): string | undefined {
  if (reason === 'a line break is expected' && text[offset] === '#')
    return overwritten(text, offset, ' '.repeat(lineEnd(text, offset) - offset))
  if (reason.startsWith('tag suffix cannot')) {
    // Such a tag is one that kubectl doesn't know, whatever its spelling.
    const [, suffix = ''] = /!(?:\w*!)?([\w,[\]!]*)$/.exec(text.slice(Math.max(0, offset - 100), offset)) ?? []
    return /\W/.test(suffix) ? overwritten(text, offset - suffix.length, '_'.repeat(suffix.length)) : undefined
  }
  if (!reason.startsWith('missed comma') || plainEnd === undefined) return undefined
  const gap = text.slice(plainEnd, offset)
  if (!/^\s+$/.test(gap) || !gap.includes('\n') || /^([?[\]{}]|:\s|\.\.\.\s|$)/.test(text.slice(offset, offset + 4)))
    return undefined
  const folded = LINE_BREAK.repeat(gap.split('\n').length - 2) || ' '
  return overwritten(text, plainEnd, folded.padEnd(gap.length, NOTHING))
}
