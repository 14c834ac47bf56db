// The server limits the size of a response's Warning headers.

/** In characters. */
const ROOM = 4096
const SHORTENED_TO = 256
const START = new RegExp(`^.{0,${SHORTENED_TO}}`, 'su')

const lengthOf = (text: string): number => text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0)
const shortened = (text: string): string => START.exec(text)?.[0] ?? ''

/** Once a warning doesn't fit, all are shortened. Those that come after it are sent only while there is room. */
export function withinLimit(warnings: string[]): string[] {
  let used = 0
  const firstTooMany = warnings.findIndex((text) => (used += lengthOf(text)) > ROOM)
  if (firstTooMany < 0) return warnings
  const sent: string[] = []
  used = 0
  for (const [index, text] of warnings.entries()) {
    if (index > firstTooMany && used >= ROOM) break
    sent.push(shortened(text))
    used += Math.min(lengthOf(text), SHORTENED_TO)
  }
  return sent
}
