// A release's OpenAPI, and the places of a manifest as that describes them.
import { isObject, type Json, type JsonObject } from '../../../src/values/json.ts'
import type { Path } from '../../../src/index.ts'

const SCALARS: Record<string, string> = {
  Quantity: 'quantity',
  IntOrString: 'int-or-string',
  Time: 'time',
  MicroTime: 'micro-time',
}

export interface Schema {
  $ref?: string
  type?: string
  format?: string
  enum?: string[]
  required?: string[]
  properties?: Record<string, Schema>
  additionalProperties?: Schema
  items?: Schema
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[]
  'x-kubernetes-patch-merge-key'?: string
  'x-kubernetes-patch-strategy'?: string
  'x-kubernetes-list-type'?: string
  'x-kubernetes-list-map-keys'?: string[]
}
export type Definitions = Record<string, Schema>

/** Shares no part with the original, nor one part with another. */
export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T

/** One schema with its reference followed. */
export class Shape {
  readonly schema: Schema
  /** Of its definition, such as `Probe`. */
  readonly name: string
  /** OpenAPI's, or `map`, `bytes` or one of SCALARS. */
  readonly type: string
  readonly fieldNames: string[]
  readonly mergeKey: string | undefined
  readonly strategy: string
  readonly #children = new Map<Schema, Shape>()

  constructor(
    readonly definitions: Definitions,
    property: Schema,
  ) {
    const reference = property.$ref?.split('/').at(-1) ?? ''
    this.schema = { ...definitions[reference], ...property }
    const { additionalProperties, format, type = '', properties = {} } = this.schema
    this.name = reference.split('.').at(-1)!
    this.type = SCALARS[this.name] ?? (additionalProperties ? 'map' : format === 'byte' ? 'bytes' : type)
    this.fieldNames = Object.keys(properties)
    this.mergeKey = this.schema['x-kubernetes-patch-merge-key']
    this.strategy = this.schema['x-kubernetes-patch-strategy'] ?? ''
  }

  static of(definitions: Definitions, apiVersion: string, kind: string): Shape | undefined {
    const name = Object.keys(definitions).find((key) =>
      definitions[key]!['x-kubernetes-group-version-kind']?.some(
        (item) => item.kind === kind && [item.group, item.version].filter(Boolean).join('/') === apiVersion,
      ),
    )
    return name === undefined ? undefined : new Shape(definitions, { $ref: name })
  }

  /** The shape of a field, a list item or a map value. */
  child(key: string | number): Shape | undefined {
    const { properties, items, additionalProperties } = this.schema
    const property = items ?? additionalProperties ?? properties?.[key]
    if (property && !this.#children.has(property)) this.#children.set(property, new Shape(this.definitions, property))
    return property && this.#children.get(property)
  }
}

/** A copy without the fields that this release does not know. */
export function pruned(value: Json, shape: Shape): Json {
  if (Array.isArray(value)) return value.map((item) => pruned(item, shape.child(0)!))
  if (!isObject(value)) return value
  const known = Object.keys(value).filter((key) => shape.child(key))
  return Object.fromEntries(known.map((key) => [key, pruned(value[key]!, shape.child(key)!)]))
}

export interface Place<Value = Json | undefined> {
  value: Value
  shape: Shape
  path: Path
  /** Names it in any manifest, as `Probe.periodSeconds` or `Container.args[]`. */
  field: string
  /** The object or the list that holds it, under `key`. */
  parent: JsonObject
  key: string | number
}

export const rootPlace = (value: Json, shape: Shape): Place => ({
  value,
  shape,
  path: [],
  field: shape.name,
  parent: {},
  key: '',
})

/** The place of a key that the schema describes. */
export function placeIn({ value, shape, path, field }: Place, key: string | number): Place {
  const parent = value as JsonObject
  const name = shape.type === 'object' ? `${shape.name}.${key}` : `${field}[]`
  return { parent, key, value: parent[key], shape: shape.child(key)!, path: [...path, key], field: name }
}

/** Every place in a manifest that the schema describes, the manifest itself first. */
export function places(manifest: Json, shape: Shape): Place[] {
  const found: Place[] = []
  const visit = (place: Place): void => {
    const { value } = place
    found.push(place)
    // What an earlier mutation gave the wrong type has no places within it.
    if (Array.isArray(value) !== (place.shape.type === 'array')) return
    for (const key of Array.isArray(value) ? value.keys() : isObject(value) ? Object.keys(value) : [])
      if (place.shape.child(key)) visit(placeIn(place, key))
  }
  visit(rootPlace(manifest, shape))
  return found
}
