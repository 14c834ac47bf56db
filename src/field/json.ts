// JSON as the engine holds it: integers past 2^53 stay exact, and a key may be `__proto__` or `constructor`.

export type Int64 = number | bigint
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject
export type JsonObject = { [key: string]: Json | undefined }

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isNumber = (value: unknown): value is Int64 => typeof value === 'number' || typeof value === 'bigint'

/** Reads a key that the user chose, so that `constructor` finds nothing inherited. */
export function own<T>(map: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  const value = map?.[key]
  // All that a plain object inherits is a function, but for `__proto__`.
  return (typeof value === 'function' || key === '__proto__') && map && !Object.hasOwn(map, key) ? undefined : value
}

/** Writes a key that the user chose, so that `__proto__` is a key like any other. */
export function put<T>(map: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') map[key] = value
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}

/** A map with nothing inherited. The decoder makes every Go map so, which makes `labels[key]` safe. */
export const emptyMap = <T>(): Record<string, T> => Object.create(null) as Record<string, T>

export function isEmpty(value: object | undefined | null): boolean {
  if (Array.isArray(value)) return value.length === 0
  for (const key in value) if ((value as JsonObject)[key] !== undefined) return false
  return true
}

export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(clone) as T
  const copy: Record<string, unknown> = Object.getPrototypeOf(value) === null ? emptyMap() : {}
  for (const key in value) {
    const item = value[key]
    if (item !== undefined) put(copy, key, typeof item === 'object' ? clone(item) : item)
  }
  return copy as T
}

/** Deep equality. A key whose value is `undefined` counts as absent. */
export function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true
  if (Array.isArray(left))
    return Array.isArray(right) && left.length === right.length && left.every((item, at) => equal(item, right[at]))
  if (!isObject(left) || !isObject(right)) return false
  for (const key in left) if (!equal(left[key], own(right, key))) return false
  for (const key in right) if (right[key] !== undefined && own(left, key) === undefined) return false
  return true
}

/** Orders texts as Go does, by code point and whatever the locale. */
export const compareText = (left: string, right: string): number => (left < right ? -1 : left > right ? 1 : 0)

export const sortedKeys = (map: object | undefined): string[] =>
  Object.keys(map ?? {})
    .filter((key) => (map as JsonObject)[key] !== undefined)
    .sort()

/** The length in UTF-8, which is what the server's limits count. */
export function byteLength(text: string): number {
  return /^[ -~\n]*$/.test(text) ? text.length : new TextEncoder().encode(text).length
}

/** Exact as a number where it can be, and a bigint beyond. */
export const toInt64 = (value: bigint): Int64 => (Number.isSafeInteger(Number(value)) ? Number(value) : value)
