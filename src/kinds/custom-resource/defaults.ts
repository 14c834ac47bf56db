import { clone, isEmpty, isObject, own, put, type Json } from '../../values/json.ts'
import { because } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import { EMBEDDED, itemSchema, schemaOfKey, type Schema } from './schema.ts'

const ABSENT = "The default in the CRD's schema."
const NULL = "The default in the CRD's schema, which also replaces a null where the field isn't nullable."

/** Fills in a schema's defaults, and those within them. In an embedded resource's metadata an empty one counts for none. */
export function applyDefaults(
  value: Json | undefined,
  schema: Schema | undefined,
  release: Release,
  isMetadata = false,
): void {
  if (!schema || typeof value !== 'object' || value === null) return
  const replacesNull = (ofPart: Schema | undefined): ofPart is Schema & { default: Json } =>
    ofPart?.default !== undefined && !ofPart.nullable && release.since(20)
  if (!isObject(value)) {
    const ofItems = itemSchema(schema)
    for (const [at, item] of value.entries()) {
      if (item === null && replacesNull(ofItems)) {
        value[at] = clone(ofItems.default)
        because(value, at, NULL)
      }
      applyDefaults(value[at], ofItems, release)
    }
    return
  }
  for (const key in schema.properties) {
    const fallback = schema.properties[key]!.default
    if (fallback === undefined || own(value, key) !== undefined) continue
    if (isMetadata && typeof fallback === 'object' && isEmpty(fallback)) continue
    put(value, key, clone(fallback))
    because(value, key, ABSENT)
  }
  for (const key in value) {
    const ofKey = schemaOfKey(schema, key)
    if (value[key] === null && replacesNull(ofKey)) {
      put(value, key, clone(ofKey.default))
      because(value, key, NULL)
    }
    applyDefaults(value[key], ofKey, release, key === 'metadata' && schema[EMBEDDED])
  }
}
