// Reading a field, a key or an item.
import { floatText } from '../../values/go-text.ts'
import type { Release } from '../../releases/release.ts'
import { EvaluationError, Mapping, Optional, Struct, Uint, fail, kindOf, objectLists, type Value } from './values.ts'

export function keyText(key: Value): string {
  if (key instanceof Uint) return String(key.value)
  if (typeof key === 'object') return fail(`invalid qualifier type: ${kindOf(key)}`)
  return typeof key === 'number' ? floatText(key) : String(key)
}

function indexOf(list: Value[], key: Value): number {
  if (objectLists.has(list) && Number.isInteger(key)) fail(`unsupported index: ${keyText(key)}`)
  if (key instanceof Uint) return Number(key.value)
  if (typeof key === 'bigint' || Number.isInteger(key)) return Number(key)
  if (typeof key === 'number') return fail(`unsupported index value ${floatText(key)} in list`)
  return fail(`unsupported index type '${kindOf(key)}' in list`)
}

/** Nothing where it is absent. */
export function find(holder: Value, key: Value): Value | undefined {
  if (holder instanceof Mapping) return holder.get(key)
  if (holder instanceof Optional) return holder.value === undefined ? undefined : find(holder.value, key)
  return Array.isArray(holder) ? holder[indexOf(holder, key)] : undefined
}

/** Up to 1.25 two errors have other words. */
function checkOldIndex(list: Value[], key: Value): void {
  if (objectLists.has(list) && typeof key !== 'bigint') fail(`unsupported index: ${keyText(key)}`)
  if (!objectLists.has(list) && find(list, key) === undefined)
    fail(`index '${keyText(key)}' out of range in list size '${list.length}'`)
}

export function read(holder: Value, key: Value, release: Release): Value | EvaluationError {
  if (Array.isArray(holder) && release.before(29)) checkOldIndex(holder, key)
  const found = find(holder, key)
  if (holder instanceof Optional) return new Optional(found)
  if (found !== undefined) return found
  const unset = holder instanceof Struct ? holder.unsetValue(key) : undefined
  if (unset !== undefined) return unset
  return new EvaluationError(`${Array.isArray(holder) ? 'index out of bounds' : 'no such key'}: ${keyText(key)}`)
}

const GO_TYPES: Record<string, string> = {
  null: 'types.Null',
  type: '*types.Type',
  bytes: 'types.Bytes',
  list: '*types.baseList',
  map: '*types.baseMap',
  duration: 'types.Duration',
  timestamp: 'types.Timestamp',
}

/** The server looks at a constant key when it prepares the program. */
export function checkConstantKey(key: Value | undefined): void {
  const type = key === undefined ? undefined : GO_TYPES[kindOf(key)]
  if (type) fail(`invalid qualifier type: ${type}`)
}
