// What a value must look like. Built-in kinds get their shapes from extracted data, custom resources from their CRD.

export type ScalarType =
  'string' | 'bool' | 'int32' | 'int64' | 'float64' | 'bytes' | 'quantity' | 'time' | 'micro-time' | 'int-or-string'

export interface ScalarShape {
  form: 'scalar'
  type: ScalarType
  goType: string
}

export interface ListShape {
  form: 'list'
  item: Shape
  goType: string
  /** How server-side apply treats it. */
  listType: 'atomic' | 'set' | 'map'
  keys: string[]
}

/** A struct (`fields`), a map (`values`), or in a CRD both. */
export interface ObjectShape {
  form: 'object'
  fields: Map<string, FieldShape>
  /** The shape of every key that isn't a field. Without it such keys are unknown. */
  values?: Shape
  /** For a built-in struct: the folder of its Go package, such as `apps` or `meta`. */
  group?: string
  goType: string
  /** Owned as a whole under server-side apply. */
  atomic: boolean
}

/** Any JSON. Under server-side apply its maps merge by key and its lists are atomic, unless the whole is `atomic`. */
export interface AnyShape {
  form: 'any'
  goType: string
  atomic: boolean
}

/** The few fields of a CRD that hold a schema or else something simpler. */
export interface EitherShape {
  form: 'either'
  goType: string
  object: Shape
  other: Shape
}

export type Shape = ScalarShape | ListShape | ObjectShape | AnyShape | EitherShape

export interface FieldShape {
  shape: Shape
  /** A pointer keeps its zero value, and may be absent. */
  pointer?: boolean
  /** Written out even when empty. */
  always?: boolean
  /** Left out while it is empty, though it is a struct. */
  omitZero?: boolean
  /** The embedded Go struct that it stands in, which some messages name. */
  embeddedIn?: string
  /** For strategic merge: `merge`, `retainKeys`, both with a comma between, or `replace`. */
  patchStrategy?: string
  mergeKey?: string
  required?: boolean
  enum?: string[]
  /** As the schema publishes it. Server-side apply fills a list's missing keys from it. */
  default?: string | number | boolean
  description?: string
}

export const ANY: AnyShape = { form: 'any', goType: 'interface {}', atomic: false }

/** The shape of what stands under a key or an index, if anything may. */
export function childShape(shape: Shape | undefined, step: string | number): Shape | undefined {
  if (shape?.form === 'any') return shape
  if (shape?.form === 'either') return childShape(typeof step === 'number' ? shape.other : shape.object, step)
  if (typeof step === 'number') return shape?.form === 'list' ? shape.item : undefined
  return shape?.form === 'object' ? (shape.fields.get(step)?.shape ?? shape.values) : undefined
}

export const shapeAt = (shape: Shape | undefined, path: readonly (string | number)[]): Shape | undefined =>
  path.reduce(childShape, shape)
