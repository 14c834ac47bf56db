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
  // A plain object inherits only functions and `__proto__`, so any other value needs no second look.
  const mayBeInherited = typeof value === 'function' || key === '__proto__'
  return mayBeInherited && map && !Object.hasOwn(map, key) ? undefined : value
}

/** Writes a key that the user chose, so that `__proto__` is a key like any other. */
export function put<T>(map: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') map[key] = value
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}

/**
 * A copy of an object that may have lost a key to `delete`. V8 goes through such an object slowly, and a walk that has
 * met one stays slow, or is compiled again and again.
 */
export const compacted = (object: JsonObject): JsonObject => ({ ...object })

/** Inherits nothing, which makes `labels[key]` safe. `Object.create(null)` would too, but is far slower to go through. */
// oxlint-disable-next-line typescript/no-extraneous-class
class GoMap {}
Object.setPrototypeOf(GoMap.prototype, null)
Reflect.deleteProperty(GoMap.prototype, 'constructor')

/** What the decoder makes of every Go map. */
export const emptyMap = <T>(): Record<string, T> => new GoMap() as Record<string, T>

export const isGoMap = (value: unknown): boolean => value instanceof GoMap

export function isEmpty(value: object | undefined | null): boolean {
  if (Array.isArray(value)) return value.length === 0
  for (const key in value) if ((value as JsonObject)[key] !== undefined) return false
  return true
}

function copied(value: object, keepsMaps: boolean): object {
  if (Array.isArray(value)) {
    const items: unknown[] = value.slice()
    for (let at = 0; at < items.length; at++) {
      const item = items[at]
      if (typeof item === 'object' && item !== null) items[at] = copied(item, keepsMaps)
    }
    return items
  }
  const copy: Record<string, unknown> = keepsMaps && value instanceof GoMap ? emptyMap() : {}
  for (const key in value) {
    const item = (value as JsonObject)[key]
    if (item !== undefined) put(copy, key, typeof item === 'object' && item !== null ? copied(item, keepsMaps) : item)
  }
  return copy
}

export const clone = <T>(value: T): T =>
  typeof value === 'object' && value !== null ? (copied(value, true) as T) : value

/** A copy made of ordinary objects alone, for those outside the engine. */
export const plainCopy = <T extends object>(value: T): T => copied(value, false) as T

/** Deep equality. A key whose value is `undefined` counts as absent. */
export function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true
  if (Array.isArray(left)) {
    if (!Array.isArray(right) || left.length !== right.length) return false
    for (let at = 0; at < left.length; at++) if (!equal(left[at], right[at])) return false
    return true
  }
  if (!isObject(left) || !isObject(right)) return false
  let unmatched = 0
  for (const key in left) {
    const value = left[key]
    if (value === undefined) continue
    if (!equal(value, own(right, key))) return false
    unmatched++
  }
  for (const key in right) if (right[key] !== undefined) unmatched--
  return unmatched === 0
}

/** Orders texts as Go does, by code point and whatever the locale. */
export function compareText(left: string, right: string): number {
  if (left < right) return -1
  return left > right ? 1 : 0
}

export function sortedKeys(map: object | undefined): string[] {
  const keys = Object.keys(map ?? {}).filter((key) => (map as JsonObject)[key] !== undefined)
  // A sort is slow to start, and a few keys are often in order.
  return keys.every((key, at) => at === 0 || keys[at - 1]! < key) ? keys : keys.sort()
}

/** The length in UTF-8, which is what the server's limits count. */
export function byteLength(text: string): number {
  return /^[ -~\n]*$/.test(text) ? text.length : new TextEncoder().encode(text).length
}

/** Exact as a number where it can be, and a bigint beyond. */
export const toInt64 = (value: bigint): Int64 => (Number.isSafeInteger(Number(value)) ? Number(value) : value)
