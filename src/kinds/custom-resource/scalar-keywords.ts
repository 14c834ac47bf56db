// The keywords that look at one value and at none of its parts.
import { equal, isNumber, type Json } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'
import type { Evaluators } from './evaluators.ts'
import type { Schema } from './schema.ts'
import { breach, type Place, type Violation } from './violation.ts'

export const isInteger = (value: Json): boolean => typeof value === 'bigint' || Number.isSafeInteger(value)

/** Forgives a rounding error above a whole number, but none below it. */
export function isNearlyWhole(value: number): boolean {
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
export function checkText(
  value: string,
  schema: Schema,
  place: Place,
  release: Release,
  { patterns }: Evaluators,
): Violation[] {
  const { maxLength, minLength, pattern } = schema
  const length = maxLength === undefined && minLength === undefined ? 0 : Array.from(value).length
  if (maxLength !== undefined && length > maxLength)
    return [{ keyword: 'maxLength', place, value, limit: Number(maxLength) }]
  if (minLength !== undefined && length < minLength)
    return release.since(38)
      ? [{ keyword: 'minLength', place, value, limit: Number(minLength) }]
      : [breach(place, value, `should be at least ${minLength} chars long`)]
  if (!pattern || !patterns) return []
  const compiled = patterns.compilePattern(pattern, release)
  if ('problem' in compiled)
    return [breach(place, value, `should match '${pattern}, but pattern is invalid: ${compiled.problem}'`)]
  return compiled.test(value) ? [] : [breach(place, value, `should match '${pattern}'`)]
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
