// What an unquoted word means to kubectl: YAML 1.1, but with dates and base 60 left as text.
import { toInt64, type Int64 } from '../values/json.ts'

export type Scalar = null | boolean | number | bigint | string

const spellings = (value: Scalar, words: string): [string, Scalar][] => words.split(' ').map((word) => [word, value])
const WORDS = new Map([
  ...spellings(true, 'y Y yes Yes YES true True TRUE on On ON'),
  ...spellings(false, 'n N no No NO false False FALSE off Off OFF'),
  ...spellings(null, ' ~ null Null NULL'),
  ...spellings(NaN, '.nan .NaN .NAN'),
  ...spellings(Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'),
  ...spellings(-Infinity, '-.inf -.Inf -.INF'),
])
const LONGEST_WORD = 5
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO][0-7]+|0[0-7]*|[1-9]\d*)$/
/** kubectl reads `0b-1` as -1. */
const SIGN_AFTER_BASE = /^0b(?<sign>[-+])/
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/
export const DATE =
  /^\d{4}-\d\d?-\d\d?(?:[Tt]\d\d?:\d\d?:\d\d?(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(?:\.\d+)?)?$/

export const isInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value

/** A float as it arrives after kubectl has written it as JSON, where a whole one turns into an integer. */
export function afterJson(value: number): Int64 {
  if (Number.isSafeInteger(value) || !Number.isInteger(value) || Math.abs(value) > 2 ** 63) return value + 0
  const written = BigInt(String(value))
  return isInt64(written) ? written : value
}

/** From -2^63 to 2^64-1, in any base, with `0644` as octal. */
export function integerOf(text: string): Int64 | undefined {
  const [, sign, digits] = INTEGER.exec(text.replaceAll('_', '').replace(SIGN_AFTER_BASE, '$<sign>0b')) ?? []
  if (digits === undefined || digits.length > 100) return undefined
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const value = sign === '-' ? -size : size
  return isInt64(value) || (sign === '' && size < 2n ** 64n) ? toInt64(value) : undefined
}

function floatOf(text: string): number | undefined {
  if (text[0] === '.' && /(?<!\d)_|_(?!\d)/.test(text)) return undefined
  const digits = text.replaceAll('_', '')
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined
}

export function resolvePlain(text: string): Scalar {
  const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined
  if (word !== undefined) return word
  if (text.charCodeAt(0) > 0x39 || !/^[-+.\d][-+._\dA-FOX]*$/i.test(text)) return text
  return /^(?:0|[1-9]\d{0,14})$/.test(text) ? Number(text) : (integerOf(text) ?? floatOf(text) ?? text)
}

/** Go's shortest `%g`, which has an exponent from 1e6 up and below 1e-4. */
export function shortFloatText(value: number): string {
  const size = Math.abs(value)
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value)
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2')
}

/** A float as a key, where it has single precision. */
export function floatKey(value: number): string {
  const single = Math.fround(value)
  if (!Number.isFinite(single)) return Number.isNaN(single) ? '.nan' : single > 0 ? '.inf' : '-.inf'
  let digits = 1
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++
  return Object.is(single, -0) ? '-0' : shortFloatText(Number(single.toPrecision(digits)))
}
