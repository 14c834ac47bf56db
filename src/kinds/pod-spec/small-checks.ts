// Checks of single values that several parts of the spec share.
import { rangeProblems } from '../../field/checks.ts'
import type { Field } from '../../field/field.ts'
import type { Int64 } from '../../field/json.ts'
import type { NameRule } from '../../field/names.ts'

export const LARGEST_INT32 = 2 ** 31 - 1
export const PULL_POLICIES = ['Always', 'IfNotPresent', 'Never']

/** Reports each of these texts and lists that is empty. */
export function checkPresent<K extends string>(
  parent: { [key in K]?: string | unknown[] },
  field: Field,
  ...keys: K[]
): void {
  for (const key of keys) if (!parent[key]?.length) field.at(key).required()
}

/** A name that may be left out. */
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

export const hasBackstep = (path: string): boolean => path.split('/').includes('..')

export function checkNoBacksteps(path: string, field: Field): void {
  if (hasBackstep(path)) field.invalid(path, "must not contain '..'")
}

export function checkDescendingPath(path: string, field: Field): void {
  if (path.startsWith('/')) field.invalid(path, 'must be a relative path')
  checkNoBacksteps(path, field)
}

/** The path of a file that the kubelet writes into a volume, where names that start with `..` are its own. */
export function checkFilePath(path: string, field: Field): void {
  checkDescendingPath(path, field)
  if (path.startsWith('..') && !path.startsWith('../')) field.invalid(path, "must not start with '..'")
}

/** Whether it was there already. */
export function isRepeat<T>(seen: Set<T>, value: T): boolean {
  return seen.size === seen.add(value).size
}
