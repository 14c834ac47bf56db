import { isObject, type Json } from '../../../../values/json.ts'

/** A part of an object is copied, decoded, defaulted and compared: far more work than a step of an expression. */
const WORK_PER_VALUE = 200

/** The work of mutating with this value, or of mutating it. The server has no limit on that, but a browser needs one. */
export function weightOf(json: Json | undefined): number {
  if (typeof json === 'string') return WORK_PER_VALUE + json.length
  const parts = Array.isArray(json) ? json : isObject(json) ? Object.values(json) : []
  return parts.reduce<number>((sum, part) => sum + weightOf(part), WORK_PER_VALUE)
}
