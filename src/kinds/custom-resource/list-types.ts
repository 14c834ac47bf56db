// Lists of type `set` and `map` may not repeat an item or a key.
import type { Field } from '../../errors/field.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, own, type Json } from '../../values/json.ts'
import { eachValue, LIST_KEYS, LIST_TYPE, type Schema } from './schema.ts'
import { untyped } from './printing.ts'

/** Only the first repeat of each is reported. */
function checkRepeats(identities: Json[], field: Field): void {
  const counts = new Map<string, number>()
  identities.forEach((identity, at) => {
    const text = jsonText(identity)
    counts.set(text, (counts.get(text) ?? 0) + 1)
    if (counts.get(text) === 2) field.at(at).duplicate(untyped(identity))
  })
}

function checkMapList(items: Json[], keys: string[], field: Field): void {
  const stray = items.findIndex((item) => item !== null && !isObject(item))
  if (stray >= 0)
    return field.at(stray).invalid(untyped(items[stray] ?? null), 'must be an object for an array of list-type map')
  const keysOf = (item: Json): Json =>
    Object.fromEntries(
      keys.flatMap((key) => (isObject(item) && own(item, key) !== undefined ? [[key, item[key]]] : [])),
    )
  checkRepeats(items.map(keysOf), field)
}

export function checkListTypes(object: Json, schema: Schema | undefined, root: Field): void {
  eachValue(object, schema, root, (value, { [LIST_TYPE]: type, [LIST_KEYS]: keys = [] }, field) => {
    if (Array.isArray(value) && type === 'set') checkRepeats(value, field)
    if (Array.isArray(value) && type === 'map') checkMapList(value, keys, field)
  })
}
