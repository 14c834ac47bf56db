// `'%s is %d'.format([name, count])`
import { quote } from '../../values/go-text.ts'
import type { Release } from '../../releases/release.ts'
import { realText } from '../../values/real-text.ts'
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
import { weightOf } from '../language/meter.ts'
import { define, TRAVERSES, type Overload } from './overload.ts'
import { timestampText } from './time-text.ts'

const HEX = {
  kinds: 'int uint string bytes',
  refusal: 'only integers, byte buffers, and strings can be formatted as hex',
}
export const VERBS: Record<string, { kinds: string; refusal: string }> = {
  s: {
    kinds: 'string bool bytes int uint double list map type duration timestamp null',
    refusal:
      'string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps',
  },
  d: { kinds: 'int uint', refusal: 'decimal clause can only be used on integers' },
  f: { kinds: 'double string', refusal: 'fixed-point clause can only be used on doubles' },
  e: { kinds: 'double string', refusal: 'scientific clause can only be used on doubles' },
  b: { kinds: 'int uint bool', refusal: 'only integers and bools can be formatted as binary' },
  o: { kinds: 'int uint', refusal: 'octal clause can only be used on integers' },
  x: HEX,
  X: HEX,
}

/** Replaces each clause of a template by what `write` makes of it. */
export function fillClauses(
  template: string,
  count: number,
  write: (index: number, verb: string, precision: number) => string,
): string {
  let index = 0
  return template.replace(/%%|%(?:\.(\d*))?([^]?)/g, (clause, digits: string | undefined, verb: string) => {
    if (clause === '%%') return '%'
    if (index >= count) fail(`index ${index} out of range`)
    if (clause === '%') fail('unexpected end of string')
    const unparsable = (problem: string): never => fail(`could not parse formatting clause: ${problem}`)
    if (verb === '') unparsable('error while parsing precision: could not find end of precision specifier')
    if (digits === '')
      unparsable(
        'error while parsing precision: error while converting precision to integer: strconv.Atoi: parsing "": invalid syntax',
      )
    if (!VERBS[verb]) unparsable(`unrecognized formatting clause "${verb}"`)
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
      .map((key) => `${memberText(key)}:${memberText(value.get(key)!)}`)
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

/** In the American way, with commas between thousands. */
function roundedText(value: number, verb: string, precision: number, release: Release): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '∞' : '-∞'
  if (verb === 'f') {
    const options = { minimumFractionDigits: precision, maximumFractionDigits: precision, roundingMode: 'halfEven' }
    return value.toLocaleString('en-US', options as Intl.NumberFormatOptions)
  }
  const [digits, exponent] = value.toExponential(6).split('e')
  const power = exponent!
    .slice(1)
    .padStart(2, '0')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!)
  const times = release.since(33) ? '×' : '\u202f×\u202f'
  return `${digits}${times}10${exponent!.startsWith('-') ? '⁻' : ''}${power}`.padStart(precision)
}

function clauseText(value: Value, verb: string, precision: number, release: Release): string {
  const { kinds, refusal } = VERBS[verb]!
  const isReal = verb === 'f' || verb === 'e'
  const isMisfitText = isReal && typeof value === 'string' && !/^(NaN|-?Infinity)$/.test(value)
  if (!kinds.split(' ').includes(kindOf(value)) || isMisfitText)
    fail(`error during formatting: ${refusal}, was given ${typeText(typeNamed(typeNameOf(value)), release)}`)
  if (verb === 's') return plainText(value)
  if (isReal) return roundedText(Number(value), verb, precision, release)
  const bytes = typeof value === 'string' ? utf8(value) : value
  const text =
    bytes instanceof Uint8Array
      ? Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
      : BigInt(value instanceof Uint ? value.value : (value as bigint | boolean)).toString(
          { b: 2, o: 8, d: 10 }[verb] ?? 16,
        )
  return verb === 'X' ? text.toUpperCase() : text
}

export const FORMAT_STRING: Overload[] = [
  define(
    '.format(string, list(dyn)): string',
    (template: string, values: Value[], release: Release) =>
      fillClauses(template, values.length, (index, verb, precision) =>
        clauseText(values[index]!, verb, precision, release),
      ),
    { ...TRAVERSES, work: (_: string, values: Value[]) => 20 * weightOf(values) },
  ),
]
