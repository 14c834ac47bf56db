// Floating-point numbers as Go reads and prints them.

/** `%v` of a float64, even a whole one. */
export function realText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf'
  if (Object.is(value, -0)) return '-0'
  const size = Math.abs(value)
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value)
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2')
}

const DECIMAL = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/

function unsignedReal(written: string): number {
  // An underscore may stand between two digits, or after `0x`.
  const text = written.replace(written.startsWith('0x') ? /(?<=[\da-fx])_(?=[\da-f])/g : /(?<=\d)_(?=\d)/g, '')
  if (DECIMAL.test(text)) return Number(text)
  const [, whole, fraction = '', exponent] = HEXADECIMAL.exec(text) ?? []
  return Number(`0x${whole}${fraction}`) * 2 ** (Number(exponent) - 4 * fraction.length)
}

/** Nothing for a text that is no number, or one beyond the largest. */
export function readReal(written: string): number | undefined {
  const text = written.toLowerCase()
  if (text === 'nan') return NaN
  const sign = text.startsWith('-') ? -1 : 1
  const unsigned = text.replace(/^[+-]/, '')
  if (unsigned === 'inf' || unsigned === 'infinity') return sign * Infinity
  const value = unsignedReal(unsigned)
  return Number.isFinite(value) ? sign * value : undefined
}

/** The size of a finite number times a power of ten, rounded exactly, with a tie going to the even neighbour. */
export function scaledDigits(value: number, powerOfTen: number): bigint {
  let whole = Math.abs(value)
  let denominator = 10n ** BigInt(Math.max(-powerOfTen, 0))
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n
  const numerator = BigInt(whole) * 10n ** BigInt(Math.max(powerOfTen, 0))
  const quotient = numerator / denominator
  const excess = 2n * (numerator % denominator) - denominator
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient
}
