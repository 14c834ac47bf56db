// Takes out of a value what its schema has no place for.
import { isObject, own, type Json } from '../../values/json.ts'
import { pathText, type Path } from '../../values/path.ts'
import { change } from '../../provenance/reasons.ts'
import { EMBEDDED, itemSchema, PRESERVE, RESOURCE_FIELDS, schemaOfKey, valueSchema, type Schema } from './schema.ts'

const UNKNOWN = "Pruned: the CRD's schema has no such field, and doesn't preserve unknown fields here."
const NULL = "Dropped: the CRD's schema gives this field no default and doesn't call it nullable."

/** Returns the fields that it removed, in the order in which the server names them. */
export function pruneUnknown(root: Json, rootSchema: Schema | undefined, isResource: boolean): Path[] {
  const pruned: Path[] = []
  const path: Path = []
  const descend = (step: string | number, value: Json | undefined, schema: Schema | undefined, keeps = false): void => {
    if (typeof value !== 'object' || value === null) return
    path.push(step)
    visit(value, schema, keeps, Boolean(schema?.[EMBEDDED]))
    path.pop()
  }
  function visit(value: Json, schema: Schema | undefined, listKeeps: boolean, hasMetadata: boolean): void {
    const keeps = listKeeps || Boolean(schema?.[PRESERVE])
    if (Array.isArray(value)) return value.forEach((item, at) => descend(at, item, itemSchema(schema), keeps))
    if (!isObject(value)) return
    for (const key of Object.keys(value)) {
      if (hasMetadata && RESOURCE_FIELDS.includes(key)) continue
      const property = own(schema?.properties, key)
      if (property || schema?.additionalProperties !== undefined)
        descend(key, value[key], property ?? valueSchema(schema))
      else if (!keeps) {
        pruned.push([...path, key])
        change(value, key, undefined, UNKNOWN)
      }
    }
  }
  visit(root, rootSchema, false, isResource || Boolean(rootSchema?.[EMBEDDED]))
  return pruned.sort((one, other) => (pathText(one) < pathText(other) ? -1 : 1))
}

export function pruneNulls(value: Json | undefined, schema: Schema | undefined): void {
  if (!schema) return
  if (Array.isArray(value)) for (const item of value) pruneNulls(item, itemSchema(schema))
  if (!isObject(value)) return
  for (const key of Object.keys(value)) {
    const ofKey = schemaOfKey(schema, key)
    if (value[key] === null && ofKey && !ofKey.nullable && ofKey.default === undefined)
      change(value, key, undefined, NULL)
    else pruneNulls(value[key], ofKey)
  }
}
