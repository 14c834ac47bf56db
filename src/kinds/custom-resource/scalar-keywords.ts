// The keywords that look at one value and at none of its parts.
import type { BadValue } from '../../errors/field-error.ts'
import { equal, isNumber, toInt64, type Int64, type Json } from '../../values/json.ts'
import { patternOf } from './pattern.ts'
import type { Schema } from './schema.ts'
import { realText } from '../../values/real-text.ts'
import { printedReal } from './printing.ts'
import { breach, type Place, type Violation } from './violation.ts'

const isInteger = (value: Json): boolean => typeof value === 'bigint' || Number.isSafeInteger(value)

/** Forgives a rounding error above a whole number, but none below it. */
function isNearlyWhole(value: number): boolean {
  const whole = Math.trunc(value)
  return Number.isSafeInteger(whole) && (value === whole || (whole > 0 && (value - whole) / (value + whole) < 1e-9))
}

function typeOf(value: Json): string {
  if (isNumber(value)) return isInteger(value) ? 'integer' : 'number'
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

const NUMBER_FORMATS: Record<string, string> = { integer: 'int64', number: 'float64' }

export interface Typing {
  types: string[]
  format?: string
  nullable?: boolean
}

/** With a format the server speaks of formats where it means types, and lets a list pass for a string. */
export function checkType(value: Json, { types, format, nullable }: Typing, place: Place): Violation[] {
  const found = typeOf(value)
  const mismatch = (wanted: string, shown: string): Violation[] => [{ keyword: 'type', place, wanted, value: shown }]
  if (value === null) return types.length === 0 || nullable ? [] : mismatch(types.join(), found)
  const fits =
    types.includes(found) ||
    (found === 'integer' && types.includes('number')) ||
    (found === 'number' && types.includes('integer') && isNearlyWhole(Number(value)))
  if (fits || (types.length === 0 && !format)) return []
  if (format && found !== 'string' && found !== 'array' && format !== NUMBER_FORMATS[found])
    return mismatch(format, NUMBER_FORMATS[found] ?? '')
  const isNumeric = types.includes('number') || types.includes('integer')
  return format && !isNumeric && !isNumber(value) ? [] : mismatch(types.join(), found)
}

/** Only the first that fails. */
export function checkText(value: string, schema: Schema, place: Place): Violation[] {
  const { maxLength, minLength, pattern } = schema
  const length = maxLength === undefined && minLength === undefined ? 0 : Array.from(value).length
  if (maxLength !== undefined && length > maxLength)
    return [{ keyword: 'maxLength', place, value, limit: Number(maxLength) }]
  if (minLength !== undefined && length < minLength)
    return [breach(place, value, `should be at least ${minLength} chars long`)]
  if (!pattern) return []
  const compiled = patternOf(schema)
  if (compiled instanceof Error)
    return [breach(place, value, `should match '${pattern}, but pattern is invalid: ${compiled.message}'`)]
  return compiled.test(value) ? [] : [breach(place, value, `should match '${pattern}'`)]
}

/** What lies beyond 64 bits becomes the lowest integer. */
const truncated = (value: number): Int64 =>
  Math.abs(value) < 2 ** 63 ? toInt64(BigInt(Math.trunc(value))) : -(2n ** 63n)

function isMultiple(value: Int64, factor: Int64): boolean {
  if (isInteger(value)) return BigInt(value) % BigInt(factor) === 0n
  return isNearlyWhole(factor < 1 ? (1 / Number(factor)) * Number(value) : Number(value) / Number(factor))
}

/** An integer is held against bounds that were cut to integers, so no integer is a multiple of 0.5. */
export function checkNumber(value: Int64, schema: Schema, place: Place): Violation[] {
  const isWhole = isInteger(value)
  const fitted = (bound: number | undefined): Int64 | undefined =>
    bound !== undefined && isWhole ? truncated(bound) : bound
  const text = (number: Int64): string => (isWhole ? String(number) : realText(Number(number)))
  const shown = (number: Int64): BadValue => (isWhole ? number : printedReal(Number(number)))
  const violations: Violation[] = []
  const demand = (relation: string, bound: Int64): void =>
    void violations.push(breach(place, shown(value), `should be ${relation} ${text(bound)}`, shown(bound)))

  const [factor, minimum, maximum] = [schema.multipleOf, schema.minimum, schema.maximum].map(fitted)
  if (factor !== undefined && factor <= 0)
    violations.push({
      keyword: 'other',
      place,
      value: shown(factor),
      shownEarly: shown(factor),
      text: `factor MultipleOf declared for ${place.name} must be positive: ${text(factor)}`,
    })
  else if (factor !== undefined && !isMultiple(value, factor)) demand('a multiple of', factor)
  if (minimum !== undefined && (schema.exclusiveMinimum ? value <= minimum : value < minimum))
    demand(schema.exclusiveMinimum ? 'greater than' : 'greater than or equal to', minimum)
  if (maximum !== undefined && (schema.exclusiveMaximum ? value >= maximum : value > maximum))
    demand(schema.exclusiveMaximum ? 'less than' : 'less than or equal to', maximum)
  return violations
}

/** The value is first converted to the member's type, which makes 1 of 1.5 and "A" of 65. Null is never a member. */
function isMember(value: Json, member: Json): boolean {
  if (typeof value !== 'number') return value !== null && equal(value, member)
  if (isInteger(member)) return Math.trunc(value) === member
  const isCharacter = typeof member === 'string' && Array.from(member).length === 1
  return value === (isCharacter ? member.codePointAt(0) : member)
}

export const checkEnum = (value: Json, { enum: allowed = [] }: Schema, place: Place): Violation[] =>
  allowed.length === 0 || allowed.some((member) => isMember(value, member))
    ? []
    : [{ keyword: 'enum', place, value, allowed }]
