import { Refusal } from '../../errors/refusal.ts'
import { because } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import { jsonText } from '../../values/go-text.ts'
import { clone, isEmpty, isObject, own, put, type Json, type JsonObject } from '../../values/json.ts'
import { pruneUnknown } from './prune.ts'
import { EMBEDDED, itemSchema, schemaOfKey, valueSchema, type Schema } from './schema.ts'

const ABSENT = "The default in the CRD's schema."
const NULL = "The default in the CRD's schema, which also replaces a null where the field isn't nullable."

/** In characters of JSON. Defaults inside defaults multiply, and etcd couldn't store so much anyway. */
const MOST_ADDED = 2 * 1024 * 1024

const tooLarge = (): Refusal =>
  new Refusal(
    413,
    'RequestEntityTooLarge',
    "the defaults in the CRD's schema add more than 2 MiB to the object; that is a limit of kube-whatif, and more than etcd stores",
  )

const sizes = new WeakMap<Schema, number>()

/** Of a schema's default with the defaults inside it, without building it. */
function sizeOfDefault(schema: Schema | undefined): number {
  if (schema?.default === undefined) return 0
  const size = sizes.get(schema) ?? jsonText(schema.default).length + sizeAddedTo(schema.default, schema)
  sizes.set(schema, size)
  return size
}

function sizeAddedTo(value: Json | undefined, schema: Schema | undefined): number {
  const ofPart = (part: Json | undefined, ofIt: Schema | undefined): number =>
    part === undefined || part === null ? sizeOfDefault(ofIt) : sizeAddedTo(part, ofIt)
  if (Array.isArray(value)) return value.reduce<number>((sum, item) => sum + ofPart(item, itemSchema(schema)), 0)
  if (!isObject(value)) return 0
  const keys = [...new Set([...Object.keys(value), ...Object.keys(schema?.properties ?? {})])]
  return keys.reduce((sum, key) => sum + ofPart(own(value, key), schemaOfKey(schema, key)), 0)
}

class Defaulter {
  #added = 0
  /** Within a default, whose reason covers all that is in it. */
  #isInDefault = false
  #mapDepth = 0

  constructor(private readonly release: Release) {}

  /** The default, with the defaults that belong in it. */
  #defaultOf(schema: Schema, name = '', isMetadata = false): Json {
    this.#added += name.length + (this.#isInDefault ? 0 : sizeOfDefault(schema))
    if (this.#added > MOST_ADDED) throw tooLarge()
    const value = clone(schema.default ?? null)
    // The server doesn't check the defaults below a map's values when the CRD is written, and prunes them instead.
    if (this.#mapDepth > 0 && !isMetadata) pruneUnknown(value, schema, false)
    const wasInDefault = this.#isInDefault
    this.#isInDefault = true
    this.fill(value, schema, isMetadata)
    this.#isInDefault = wasInDefault
    return value
  }

  #replacesNull(schema: Schema): boolean {
    return schema.default !== undefined && !schema.nullable && this.release.since(20)
  }

  fill(value: Json | undefined, schema: Schema, isMetadata = false): void {
    if (isObject(value)) return this.#fillObject(value, schema, isMetadata)
    const ofItems = itemSchema(schema)
    if (!Array.isArray(value) || !ofItems) return
    for (const [at, item] of value.entries()) {
      if (item !== null || !this.#replacesNull(ofItems)) this.fill(item, ofItems)
      else {
        value[at] = this.#defaultOf(ofItems)
        if (!this.#isInDefault) because(value, at, NULL)
      }
    }
  }

  /** In an embedded resource's metadata an empty default counts for none. */
  #fillObject(object: JsonObject, schema: Schema, isMetadata: boolean): void {
    const isMetadataKey = (key: string): boolean => key === 'metadata' && schema[EMBEDDED] === true
    const setDefault = (key: string, ofKey: Schema, reason: string): void => {
      put(object, key, this.#defaultOf(ofKey, key, isMetadataKey(key)))
      if (!this.#isInDefault) because(object, key, reason)
    }
    const isMap = valueSchema(schema) !== undefined
    if (isMap) this.#mapDepth++
    for (const key in object) {
      const ofKey = schemaOfKey(schema, key)
      if (ofKey && object[key] === null && this.#replacesNull(ofKey)) setDefault(key, ofKey, NULL)
      else if (ofKey) this.fill(object[key], ofKey, isMetadataKey(key))
    }
    if (isMap) this.#mapDepth--
    for (const key in schema.properties) {
      const property = schema.properties[key]
      if (property?.default === undefined || own(object, key) !== undefined) continue
      if (!isMetadata || typeof property.default !== 'object' || !isEmpty(property.default))
        setDefault(key, property, ABSENT)
    }
  }
}

/** Fills in a schema's defaults, and those within them. */
export function applyDefaults(value: Json, schema: Schema | undefined, release: Release): void {
  if (schema) new Defaulter(release).fill(value, schema)
}
