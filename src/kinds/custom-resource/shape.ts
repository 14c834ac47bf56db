// A CRD's schema as a shape, for field ownership and for the editor.
import { own } from '../../values/json.ts'
import type { Release } from '../../releases/release.ts'
import { ANY, type FieldShape, type ObjectShape, type ScalarType, type Shape } from '../../schema/shape.ts'
import { isStructural } from '../custom-resource-definition/structural.ts'
import { EMBEDDED, itemSchema, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE, valueSchema, type Schema } from './schema.ts'
import type { Version } from './version.ts'

const scalar = (type: ScalarType, goType: string = type): Shape => ({ form: 'scalar', type, goType })
const STRING = scalar('string')
const SCALARS: Record<string, Shape> = {
  string: STRING,
  boolean: scalar('bool'),
  integer: scalar('int64'),
  number: scalar('float64'),
}
/** Ownership takes any scalar for a string with a format, as it does for a time. */
const FORMATTED = scalar('time', 'string')

const ANY_ATOMIC: Shape = { ...ANY, atomic: true }
const YAML_BOOLEAN = /^(y|Y|yes|Yes|YES|n|N|no|No|NO|on|On|ON|off|Off|OFF)$/

/** From 1.22 to 1.25 a list's keys pass through YAML, and one that reads as a boolean is lost. */
function keysOf(schema: Schema, release: Release): string[] {
  const keys = schema[LIST_KEYS] ?? []
  return release.since(22) && release.before(29) ? keys.filter((key) => !YAML_BOOLEAN.test(key)) : keys
}

function listShape(schema: Schema, item: Shape, release: Release): Shape {
  const declared = schema[LIST_TYPE]
  const keys = keysOf(schema, release)
  const listType = declared !== 'map' && declared !== 'set' ? 'atomic' : keys.length > 0 ? 'map' : 'set'
  return { form: 'list', goType: 'array', item, listType, keys }
}

/** Its shape is made when an object first has the field, so most of a large schema never gets one. */
function fieldOf(schema: Schema, makeShape: () => Shape, required: boolean): FieldShape {
  const { description, default: fallback } = schema
  const isScalar = typeof fallback === 'string' || typeof fallback === 'number' || typeof fallback === 'boolean'
  let shape: Shape | undefined
  return {
    get shape(): Shape {
      return (shape ??= makeShape())
    },
    pointer: true,
    required,
    description,
    enum: schema.enum?.flatMap((member) => (typeof member === 'object' ? [] : [String(member)])),
    default: isScalar ? fallback : undefined,
  }
}

export function resourceShape({ schema: root = {}, prunes, kind, metadataShape, release, evaluators }: Version): Shape {
  /** A value whose schema gives neither a type nor properties. Before 1.23 it is owned as a whole. */
  const untyped = release.since(23) ? ANY : ANY_ATOMIC

  /** `isOpen`: unknown fields are preserved here or further up. Ownership then knows them, though they may be pruned. */
  function objectShape(schema: Schema, isOpen: boolean, isResource: boolean): ObjectShape {
    const fields = new Map<string, FieldShape>()
    const required = new Set(schema.required)
    for (const [name, property] of Object.entries(schema.properties ?? {}))
      fields.set(
        name,
        fieldOf(property, () => shapeOf(property, isOpen), required.has(name)),
      )
    if (isResource) {
      for (const name of ['apiVersion', 'kind']) fields.set(name, { ...fields.get(name), shape: STRING })
      fields.set('metadata', { shape: metadataShape })
    }
    const ofValues = valueSchema(schema)
    const takesAny = (release.since(29) ? schema.additionalProperties : undefined) ?? (isOpen || fields.size === 0)
    const values = ofValues ? shapeOf(ofValues, isOpen) : !takesAny ? undefined : fields.size > 0 ? ANY : untyped
    return { form: 'object', goType: 'object', fields, values, atomic: schema[MAP_TYPE] === 'atomic' }
  }

  function shapeOf(schema: Schema, isInsideOpen: boolean): Shape {
    // Before 1.29 only an object with properties hands this down.
    const opens = release.since(29) || Boolean(schema.properties ?? schema[EMBEDDED])
    const isOpen = isInsideOpen || (opens && Boolean(schema[PRESERVE]))
    if (schema.type === 'object' || (!schema.type && schema.properties))
      return objectShape(schema, isOpen, Boolean(schema[EMBEDDED]))
    if (schema.type === 'array') return listShape(schema, shapeOf(itemSchema(schema) ?? {}, isOpen), release)
    if (schema.type === 'string' && schema.format && schema.format !== 'byte' && release.since(29)) return FORMATTED
    return own(SCALARS, schema.type ?? '') ?? untyped
  }

  // A CRD that doesn't prune may have a schema that isn't structural, and ownership then goes by none.
  const shape = objectShape(
    prunes || isStructural(root, release, evaluators) ? root : {},
    !prunes || Boolean(root[PRESERVE]),
    true,
  )
  return { ...shape, goType: kind }
}
