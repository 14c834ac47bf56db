// Reading a field, a key or an item.
import { floatText } from '../../../field/go-text.ts'
import { Mapping, Optional, Uint, fail, kindOf, objectLists, type Value } from './values.ts'

function keyText(key: Value): string {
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
  if (holder instanceof Optional) return holder.value === undefined ? undefined : find(holder.value, key)
  if (holder instanceof Mapping) return holder.get(key)
  return Array.isArray(holder) ? holder[indexOf(holder, key)] : undefined
}

export function read(holder: Value, key: Value): Value {
  const found = find(holder, key)
  if (holder instanceof Optional) return new Optional(found)
  if (found !== undefined) return found
  return fail(`${Array.isArray(holder) ? 'index out of bounds' : 'no such key'}: ${keyText(key)}`)
}
