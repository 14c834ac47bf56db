// Pairs the parts of a value with those of the stored one: what didn't change may stay invalid.
import { jsonText } from '../../values/go-text.ts'
import { equal, isObject, own, sortedKeys, type Json } from '../../values/json.ts'
import { itemSchema, LIST_KEYS, LIST_TYPE, schemaOfKey, type Schema } from './schema.ts'

function keyOf(item: Json, list: Schema): string | undefined {
  const values = (list[LIST_KEYS] ?? []).map((key) => (isObject(item) ? own(item, key) : undefined))
  return values.some((value) => value === undefined || typeof value === 'object') ? undefined : jsonText(values as Json)
}

/** Finds an item's stored self. Only the items of a list of type `map` have one. */
export function oldItemFinder(old: Json | undefined, list: Schema): (item: Json) => Json | undefined {
  if (!Array.isArray(old) || list[LIST_TYPE] !== 'map') return () => undefined
  const byKey = new Map(old.toReversed().map((item) => [keyOf(item, list), item]))
  byKey.delete(undefined)
  return (item) => byKey.get(keyOf(item, list))
}

/** The order of a list of type `map` doesn't count. An object with a field that has no schema always counts as changed. */
export function isUnchanged(value: Json, old: Json | undefined, schema: Schema | undefined): boolean {
  if (old === undefined || !schema) return false
  if (isObject(value) && isObject(old)) {
    const keys = sortedKeys(value)
    return (
      keys.length === sortedKeys(old).length &&
      keys.every((key) => isUnchanged(value[key] ?? null, own(old, key), schemaOfKey(schema, key)))
    )
  }
  if (!Array.isArray(value) || !Array.isArray(old) || schema[LIST_TYPE] !== 'map') return equal(value, old)
  const oldItem = oldItemFinder(old, schema)
  return value.length === old.length && value.every((item) => isUnchanged(item, oldItem(item), itemSchema(schema)))
}
