export const SECOND = 10n ** 9n
/** In nanoseconds. */
export const UNITS = new Map([
  ['ns', 1n],
  ['us', 1000n],
  ['µs', 1000n],
  ['μs', 1000n],
  ['ms', 10n ** 6n],
  ['s', SECOND],
  ['m', 60n * SECOND],
  ['h', 3600n * SECOND],
])
const LONGEST = 2n ** 63n

/** This part of the server quotes in a way of its own: byte by byte, outside printable ASCII. */
function quoteBytes(text: string): string {
  const escaped = [...new TextEncoder().encode(text.replace(/["\\]/g, '\\$&'))].map((byte) =>
    byte < 0x20 || byte > 0x7f ? `\\x${byte.toString(16).padStart(2, '0')}` : String.fromCharCode(byte),
  )
  return `"${escaped.join('')}"`
}

/** A duration such as `1h30m` or `-1.5s` in nanoseconds, or the server's complaint about it. */
export function readDuration(text: string): bigint | { problem: string } {
  const failure = (what = 'invalid'): { problem: string } => ({ problem: `time: ${what} duration ${quoteBytes(text)}` })
  const unsigned = text.replace(/^[+-]/, '')
  if (unsigned === '0') return 0n
  if (unsigned === '') return failure()
  let nanos = 0n
  for (const [part, whole = '', fraction = '', unitName = ''] of unsigned.matchAll(/(\d*)(?:\.(\d*))?([^\d.]*)/g)) {
    if (part === '') break
    if (whole + fraction === '' || BigInt(whole) > LONGEST) return failure()
    if (unitName === '') return failure('missing unit in')
    const unit = UNITS.get(unitName)
    if (!unit) return failure(`unknown unit ${quoteBytes(unitName)} in`)
    nanos += (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length)
    if (nanos > LONGEST) return failure()
  }
  if (text.startsWith('-')) return -nanos
  return nanos < LONGEST ? nanos : failure()
}
