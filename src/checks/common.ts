// Small checks that many kinds share.
import type { BadValue } from '../errors/field-error.ts'
import type { Field } from '../errors/field.ts'
import { byteLength, equal, isEmpty, isGoMap, isObject, own, type Int64 } from '../values/json.ts'
import { dnsSubdomain, lengthProblems, patternProblem, type NameRule } from './names.ts'
import { sameQuantity } from '../values/quantity.ts'

export const PROTOCOLS = ['SCTP', 'TCP', 'UDP'] as const

export function checkNotNegative(value: Int64 | undefined, field: Field): void {
  if (value !== undefined && value < 0) field.invalid(value, 'must be greater than or equal to 0')
}

export const rangeProblems = (value: Int64, low: number, high: number): string[] =>
  value < low || value > high ? [`must be between ${low} and ${high}, inclusive`] : []

export const portNumberProblems = (port: number): string[] => rangeProblems(port, 1, 65535)

export function portNameProblems(name: string, field: Field): string[] {
  const problems = lengthProblems(name, 15)
  if (!/^[-a-z0-9]+$/.test(name))
    problems.push('must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)')
  if (!/[a-z]/.test(name))
    problems.push(
      field.release.since(24)
        ? 'must contain at least one letter (a-z)'
        : 'must contain at least one letter or number (a-z, 0-9)',
    )
  if (name.includes('--')) problems.push('must not contain consecutive hyphens')
  if (name.startsWith('-') || name.endsWith('-')) problems.push('must not begin or end with a hyphen')
  return problems
}

/** A port given by number or by name. */
export function checkPort(port: number | string, field: Field): void {
  field.invalid(port, typeof port === 'number' ? portNumberProblems(port) : portNameProblems(port, field))
}

export const percentProblems = (text: string): string[] =>
  /^\d+%$/.test(text)
    ? []
    : [
        patternProblem(
          `a valid percent string must be a numeric string followed by an ending '%'`,
          '[0-9]+%',
          '1%',
          '93%',
        ),
      ]

/** The fields that hold a quantity, or a map of them. */
const QUANTITIES = new Set(['limits', 'requests', 'overhead', 'capacity', 'hard', 'sizeLimit', 'divisor'])

/** Equality as the server's update rules see it: an empty list is no list, and `1Gi` is `1024Mi`. */
export function sameMeaning(left: unknown, right: unknown, holdsQuantity = false): boolean {
  if (left === right) return true
  if (left === undefined || right === undefined) {
    const present = left ?? right
    if (Array.isArray(present)) return present.length === 0
    // An empty map is as good as none, but a pointer to an empty struct differs from nil.
    return isObject(present) && isGoMap(present) && isEmpty(present)
  }
  if (Array.isArray(left))
    return (
      Array.isArray(right) && left.length === right.length && left.every((item, at) => sameMeaning(item, right[at]))
    )
  if (isObject(left) && isObject(right)) {
    for (const key in left) {
      const other = own(right, key)
      if (left[key] !== other && !sameMeaning(left[key], other, holdsQuantity || QUANTITIES.has(key))) return false
    }
    for (const key in right) if (own(left, key) === undefined && !sameMeaning(undefined, right[key])) return false
    return true
  }
  return holdsQuantity && typeof left === 'string' && typeof right === 'string'
    ? sameQuantity(left, right)
    : equal(left, right)
}

export function checkImmutable(value: BadValue, old: BadValue, field: Field): void {
  if (!sameMeaning(value, old)) field.invalid(value, 'field is immutable')
}

export const LARGEST_INT32 = 2 ** 31 - 1

/** Reports each of these texts and lists that is empty. */
export function checkPresent<K extends string>(
  parent: { [key in K]?: string | unknown[] },
  field: Field,
  ...keys: K[]
): void {
  for (const key of keys) if (!parent[key]?.length) field.at(key).required()
}

/** Checks a name, unless it is left out. */
export function checkName(name: string | undefined, field: Field, rule: NameRule): void {
  if (name) field.invalid(name, rule(name, field.release))
}

export function checkRequiredName(name: string | undefined, field: Field, rule: NameRule): void {
  if (name) checkName(name, field, rule)
  else field.required()
}

export function checkRequiredChoice(value: string | undefined, field: Field, choices: readonly string[]): void {
  if (value) field.oneOf(value, choices)
  else field.required()
}

export function checkChoice(value: string | undefined, field: Field, choices: readonly string[]): void {
  if (value !== undefined) field.oneOf(value, choices)
}

export function checkRange(value: Int64 | undefined, field: Field, low: number, high: number): void {
  if (value !== undefined) field.invalid(value, rangeProblems(value, low, high))
}

/** Whether a check finds any error. The errors themselves aren't reported. */
export function fails(field: Field, check: (aside: Field) => void): boolean {
  const aside = field.aside()
  check(aside)
  return aside.errors.length > 0
}

export type Counters<K extends string> = Partial<Record<K, Int64>>

export function checkCounters<K extends string>(holder: Counters<NoInfer<K>>, names: readonly K[], field: Field): void {
  for (const name of names) checkNotNegative(holder[name], field.at(name))
}

const URL_PATH = "[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+"
const IS_URL_PATH = new RegExp(`^${URL_PATH}$`)

/** The name of a controller, such as `acme.io/foo`, of at most `limit` bytes. */
export function checkDomainPath(text: string | undefined, field: Field, limit: number): void {
  if (!text) return field.required()
  if (byteLength(text) > limit) field.tooLong(limit)
  const [, domain, path] = /^([^/]+)\/(.+)$/s.exec(text) ?? []
  if (!domain || !path) return field.invalid(text, 'must be a domain-prefixed path (such as "acme.io/foo")')
  field.invalid(domain, dnsSubdomain(domain, field.release))
  if (!IS_URL_PATH.test(path)) field.invalid(path, patternProblem('Invalid path', URL_PATH))
}

/** Reports a list that is too long. Returns whether it passed. */
export function checkItemCount(count: number, field: Field, limit: number): boolean {
  if (count > limit) field.tooMany(count, limit)
  return count <= limit
}
