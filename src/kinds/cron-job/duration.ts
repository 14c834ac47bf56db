import { own } from '../../field/json.ts'

const NANOSECONDS = { ns: 1, us: 1e3, µs: 1e3, μs: 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9 }

/** This part of the server quotes in a way of its own: byte by byte, outside printable ASCII. */
function quote(text: string): string {
  const escaped = [...new TextEncoder().encode(text.replace(/["\\]/g, '\\$&'))].map((byte) =>
    byte < 0x20 || byte > 0x7f ? `\\x${byte.toString(16).padStart(2, '0')}` : String.fromCharCode(byte),
  )
  return `"${escaped.join('')}"`
}

/** What is wrong with a duration such as `1h30m`. */
export function durationProblem(text: string): string | undefined {
  const invalid = `time: invalid duration ${quote(text)}`
  const unsigned = text.replace(/^[+-]/, '')
  if (unsigned === '0') return undefined
  if (!/^[\d.]/.test(unsigned)) return invalid
  let total = 0
  for (const [whole, amount = '', unit = ''] of unsigned.matchAll(/(\d*(?:\.\d*)?)([^\d.]*)/g)) {
    if (whole === '') break
    if (amount === '.' || Number(amount) > 2 ** 63) return invalid
    if (unit === '') return `time: missing unit in duration ${quote(text)}`
    const size = own(NANOSECONDS, unit)
    if (!size) return `time: unknown unit ${quote(unit)} in duration ${quote(text)}`
    total += Number(amount) * size
    if (total > 2 ** 63) return invalid
  }
  return undefined
}
