// A CRD's schema as a shape, for field ownership and for the editor.
import { own } from '../../field/json.ts'
import { ANY, type FieldShape, type ObjectShape, type ScalarType, type Shape } from '../../schema/shape.ts'
import { isStructural } from '../custom-resource-definition/structural.ts'
import { EMBEDDED, itemSchema, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE, valueSchema, type Schema } from './schema.ts'
import type { Version } from './version.ts'

const scalar = (type: ScalarType, goType: string = type): Shape => ({ form: 'scalar', type, goType })
const SCALARS: Record<string, Shape> = {
  string: scalar('string'),
  boolean: scalar('bool'),
  integer: scalar('int64'),
  number: scalar('float64'),
}
/** Ownership takes any scalar for a string with a format, as it does for a time. */
const FORMATTED = scalar('time', 'string')

function fieldOf(schema: Schema, shape: Shape, required: boolean): FieldShape {
  const { description, default: fallback } = schema
  const isScalar = typeof fallback === 'string' || typeof fallback === 'number' || typeof fallback === 'boolean'
  return {
    shape,
    pointer: true,
    required,
    description,
    enum: schema.enum?.flatMap((member) => (typeof member === 'object' ? [] : [String(member)])),
    default: isScalar ? fallback : undefined,
  }
}

export function resourceShape({ schema: root = {}, prunes, kind, metadataShape, release }: Version): Shape {
  /** `isOpen`: unknown fields are preserved here or further up. Ownership then knows them, though they may be pruned. */
  function objectShape(schema: Schema, isOpen: boolean, isResource: boolean): ObjectShape {
    const fields = new Map<string, FieldShape>()
    const required = new Set(schema.required)
    for (const [name, property] of Object.entries(schema.properties ?? {}))
      fields.set(name, fieldOf(property, shapeOf(property, isOpen), required.has(name)))
    if (isResource) {
      for (const name of ['apiVersion', 'kind']) fields.set(name, { ...fields.get(name), shape: SCALARS.string! })
      fields.set('metadata', { shape: metadataShape })
    }
    const ofValues = valueSchema(schema)
    const takesAny = schema.additionalProperties ?? (isOpen || fields.size === 0)
    const values = ofValues ? shapeOf(ofValues, isOpen) : takesAny ? ANY : undefined
    return { form: 'object', goType: 'object', fields, values, atomic: schema[MAP_TYPE] === 'atomic' }
  }

  function shapeOf(schema: Schema, isInsideOpen: boolean): Shape {
    const isOpen = isInsideOpen || Boolean(schema[PRESERVE])
    if (schema.type === 'object' || (!schema.type && schema.properties))
      return objectShape(schema, isOpen, Boolean(schema[EMBEDDED]))
    if (schema.type === 'array') {
      const listType = schema[LIST_TYPE] === 'map' || schema[LIST_TYPE] === 'set' ? schema[LIST_TYPE] : 'atomic'
      const item = shapeOf(itemSchema(schema) ?? {}, isOpen)
      return { form: 'list', goType: 'array', item, listType, keys: schema[LIST_KEYS] ?? [] }
    }
    if (schema.type === 'string' && schema.format && schema.format !== 'byte' && release.since(29)) return FORMATTED
    return own(SCALARS, schema.type ?? '') ?? ANY
  }

  // A CRD that doesn't prune may have a schema that isn't structural, and ownership then goes by none.
  const shape = objectShape(prunes || isStructural(root, release) ? root : {}, !prunes || Boolean(root[PRESERVE]), true)
  return { ...shape, goType: kind }
}
