/** One stretch of a text, from `start` up to `end`, and what takes its place. */
export interface TextChange {
  start: number
  end: number
  inserted: string
}

/** Two texts are compared far quicker than their characters one by one, so a long text is gone through in blocks. */
const BLOCK = 512

const blockBefore = (text: string, fromEnd: number): string => text.slice(-fromEnd - BLOCK, text.length - fromEnd)
const isSecondHalf = (text: string, offset: number): boolean => /[\uDC00-\uDFFF]/.test(text.charAt(offset))
const splitsLineBreak = (text: string, offset: number): boolean => text[offset - 1] === '\r' && text[offset] === '\n'
const splitsCharacter = (text: string, offset: number): boolean =>
  isSecondHalf(text, offset) || splitsLineBreak(text, offset)

/** The shortest single change that turns one text into the other, without cutting a character or a CRLF in two. */
export function textChange(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length)
  let start = 0
  while (start + BLOCK <= shorter && before.slice(start, start + BLOCK) === after.slice(start, start + BLOCK))
    start += BLOCK
  while (start < shorter && before[start] === after[start]) start++
  if (start > 0 && (splitsCharacter(before, start) || splitsCharacter(after, start))) start--
  let kept = 0
  while (kept + BLOCK <= shorter - start && blockBefore(before, kept) === blockBefore(after, kept)) kept += BLOCK
  while (kept < shorter - start && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++
  if (kept > 0 && (splitsCharacter(before, before.length - kept) || splitsCharacter(after, after.length - kept))) kept--
  return { start, end: before.length - kept, inserted: after.slice(start, after.length - kept) }
}
