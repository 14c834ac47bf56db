// `'%s is %d'.format([name, count])`
import { quote } from '../../values/go-text.ts'
import type { Release } from '../../releases/release.ts'
import { realText, scaledDigits } from '../../values/real-text.ts'
import { typeNamed, typeText } from '../language/types.ts'
import {
  Duration,
  Mapping,
  Opaque,
  Timestamp,
  Uint,
  fail,
  kindOf,
  typeNameOf,
  utf8,
  type Value,
} from '../language/values.ts'
import { durationText } from './conversions.ts'
import { Unmodelled } from '../language/unmodelled.ts'
import { weightOf } from '../language/meter.ts'
import { define, TRAVERSES, type Overload } from './overload.ts'
import { timestampText } from './time-text.ts'

export interface Verb {
  letter: string
  /** Of the values that it takes. */
  kinds: string[]
  refusal: string
}

const HEX = {
  kinds: ['int', 'uint', 'string', 'bytes'],
  refusal: 'only integers, byte buffers, and strings can be formatted as hex',
}
const VERBS: Verb[] = [
  {
    letter: 's',
    kinds: 'string bool bytes int uint double list map type duration timestamp null'.split(' '),
    refusal:
      'string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps',
  },
  { letter: 'd', kinds: ['int', 'uint'], refusal: 'decimal clause can only be used on integers' },
  { letter: 'f', kinds: ['double', 'string'], refusal: 'fixed-point clause can only be used on doubles' },
  { letter: 'e', kinds: ['double', 'string'], refusal: 'scientific clause can only be used on doubles' },
  { letter: 'b', kinds: ['int', 'uint', 'bool'], refusal: 'only integers and bools can be formatted as binary' },
  { letter: 'o', kinds: ['int', 'uint'], refusal: 'octal clause can only be used on integers' },
  { letter: 'x', ...HEX },
  { letter: 'X', ...HEX },
]

/** Replaces each clause of a template by what `write` makes of it. */
export function fillClauses(
  template: string,
  count: number,
  write: (index: number, verb: Verb, precision: number) => string,
): string {
  let index = 0
  return template.replace(/%%|%(?:\.(\d*))?([^]?)/g, (clause, digits: string | undefined, letter: string) => {
    if (clause === '%%') return '%'
    if (index >= count) fail(`index ${index} out of range`)
    if (clause === '%') fail('unexpected end of string')
    const unparsable = (problem: string): never => fail(`could not parse formatting clause: ${problem}`)
    if (letter === '') unparsable('error while parsing precision: could not find end of precision specifier')
    if (digits === '')
      unparsable(
        'error while parsing precision: error while converting precision to integer: strconv.Atoi: parsing "": invalid syntax',
      )
    const verb =
      VERBS.find((known) => known.letter === letter) ?? unparsable(`unrecognized formatting clause "${letter}"`)
    return write(index++, verb, Number(digits ?? 6))
  })
}

/** Inside a list or a map, values are written as CEL literals. */
function memberText(value: Value): string {
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'number') return Number.isFinite(value) ? value.toFixed(6) : quote(realText(value))
  if (value instanceof Uint8Array) return `b${quote(plainText(value))}`
  const isTime = value instanceof Duration || value instanceof Timestamp
  return isTime ? `${kindOf(value)}(${quote(plainText(value))})` : plainText(value)
}

function plainText(value: Value): string {
  if (typeof value === 'number') return realText(value)
  if (typeof value !== 'object' || value === null) return String(value)
  if (Array.isArray(value)) return `[${value.map(memberText).join(', ')}]`
  if (value instanceof Mapping)
    return `{${value
      .keys()
      .map((key) => `${memberText(key)}:${memberText(value.get(key) ?? null)}`)
      .sort()
      .join(', ')}}`
  if (value instanceof Uint8Array) return new TextDecoder().decode(value)
  if (value instanceof Uint) return String(value.value)
  if (value instanceof Duration) return durationText(value)
  if (value instanceof Timestamp) return timestampText(value)
  if (value instanceof Opaque && value.typeName === 'type') return value.identity
  return fail(`error during formatting: no formatting function for ${typeNameOf(value)}`)
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

const MOST_DECIMALS = 255

/** In the American way, with commas between thousands. */
function fixedText(size: number, precision: number): string {
  if (precision > MOST_DECIMALS) throw new Unmodelled('it formats a number with too many decimals')
  const digits = String(scaledDigits(size, precision)).padStart(precision + 1, '0')
  const point = digits.length - precision
  const whole = digits.slice(0, point).replace(/\B(?=(\d{3})+$)/g, ',')
  return precision === 0 ? whole : `${whole}.${digits.slice(point)}`
}

function scientificText(size: number, release: Release): string {
  const exponent = Number(size.toExponential(6).split('e')[1])
  const digits = String(scaledDigits(size, 6 - exponent)).padEnd(7, '0')
  const power = String(Math.abs(exponent))
    .padStart(2, '0')
    .replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))
  const times = release.since(33) ? '×' : '\u202f×\u202f'
  return `${digits.charAt(0)}.${digits.slice(1)}${times}10${exponent < 0 ? '⁻' : ''}${power}`
}

/** The server takes the precision of `%e` for a width. */
function realClause(value: number, verb: string, precision: number, release: Release): string {
  if (Number.isNaN(value)) return 'NaN'.padStart(verb === 'e' ? precision : 0)
  const size = Math.abs(value)
  const unsigned = size === Infinity ? '∞' : verb === 'f' ? fixedText(size, precision) : scientificText(size, release)
  return `${value < 0 ? '-' : ''}${unsigned}`.padStart(verb === 'e' ? precision : 0)
}

const RADIXES: Record<string, number> = { b: 2, o: 8, d: 10 }

function digitsOf(value: Value, verb: string): string {
  if (typeof value === 'string') return digitsOf(utf8(value), verb)
  if (value instanceof Uint8Array) return Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('')
  const whole = value instanceof Uint ? value.value : typeof value === 'bigint' ? value : Number(value)
  return whole.toString(RADIXES[verb] ?? 16)
}

function clauseText(value: Value, { letter, kinds, refusal }: Verb, precision: number, release: Release): string {
  const isReal = letter === 'f' || letter === 'e'
  const isMisfitText = isReal && typeof value === 'string' && !/^(NaN|-?Infinity)$/.test(value)
  if (!kinds.includes(kindOf(value)) || isMisfitText)
    fail(`error during formatting: ${refusal}, was given ${typeText(typeNamed(typeNameOf(value)), release)}`)
  if (letter === 's') return plainText(value)
  if (isReal) return realClause(Number(value), letter, precision, release)
  return letter === 'X' ? digitsOf(value, letter).toUpperCase() : digitsOf(value, letter)
}

export const FORMAT_STRING: Overload[] = [
  define(
    '.format(string, list(dyn)): string',
    (template: string, values: Value[], release: Release) =>
      fillClauses(template, values.length, (index, verb, precision) =>
        clauseText(values[index] ?? null, verb, precision, release),
      ),
    { ...TRAVERSES, work: (_: string, values: Value[]) => 20 * weightOf(values) },
  ),
]
