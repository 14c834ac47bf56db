// Reads JSON as the server reads it into its Go structs.
//
// In a decoded object a nil pointer, list or map is absent, and so is a zero scalar that would be left out on the way
// back. A struct that is no pointer is always there, and so is a scalar that is always written. An empty list or map
// stays until the object is stored.
import { clone, emptyMap, isObject, type Json, type JsonObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { because } from '../provenance/reasons.ts'
import { decodeScalar } from './decode-scalar.ts'
import { layoutOf, zeroOf, type Slot } from './layout.ts'
import type { EitherShape, ObjectShape, Shape } from './shape.ts'

/** The server has two readers: one for JSON text, and a converter for the maps that patches and apply produce. */
export type Reader = 'json' | 'converter'

/** A value that doesn't fit its field. */
export interface Misfit {
  path: Path
  value: Json
  shape: Shape
  mismatch?: string
  problem?: string
  stops: boolean
}

export interface Decoded {
  value: Json | undefined
  unknown: Path[]
  /** In the order of the structs' fields. */
  misfits: Misfit[]
  /** The parts of `value` that may differ from what they were read from. Every other list or map in it equals its source. */
  altered: Set<unknown>
}

function insertInOrder(slots: Slot[], slot: Slot): void {
  let at = slots.length
  while (at > 0) {
    const previous = slots[at - 1]
    if (!previous || previous.position <= slot.position) break
    slots[at] = previous
    at--
  }
  slots[at] = slot
}

/** A `fieldsV1` is shared and not copied: it is as large as its object, and nothing changes one in place. */
export const copyOf = (value: Json, shape: Shape): Json => (shape.goType === 'v1.FieldsV1' ? value : clone(value))

class Decoder {
  readonly unknown: Path[] = []
  readonly misfits: Misfit[] = []
  readonly altered = new Set<unknown>()
  /** Counts the values so far that were added, dropped or rewritten. */
  #alterations = 0
  readonly #path: Path = []

  constructor(private readonly reader: Reader) {}

  read(value: Json, shape: Shape): Json | undefined {
    if (value === null) return zeroOf(shape)
    switch (shape.form) {
      case 'any':
        return copyOf(value, shape)
      case 'either':
        return this.#either(value, shape)
      case 'list':
        if (!Array.isArray(value)) return this.#misfit(value, shape)
        return this.#list(value, shape.item)
      case 'object':
        if (!isObject(value)) return this.#misfit(value, shape)
        return shape.values ? this.#map(value, shape.values) : this.#struct(value, shape)
      case 'scalar': {
        const result = decodeScalar(value, shape.type, this.reader === 'converter')
        return 'value' in result ? result.value : this.#misfit(value, shape, result)
      }
    }
  }

  /** A field that takes one of two forms has a parser of its own, which stops at a misfit and never reports an unknown field. */
  #either(value: Json, shape: EitherShape): Json | undefined {
    if (!isObject(value) && shape.other.form === 'list' && !Array.isArray(value)) return undefined
    if (!isObject(value) && shape.other.form === 'scalar' && typeof value !== 'boolean')
      return this.#misfit(value, shape, { problem: 'boolean or JSON schema expected', stops: true })
    const { value: read, misfits, altered } = decode(value, isObject(value) ? shape.object : shape.other)
    for (const part of altered) this.altered.add(part)
    for (const misfit of misfits) this.misfits.push({ ...misfit, path: [...this.#path, ...misfit.path], stops: true })
    return read
  }

  #child(step: string | number, value: Json, shape: Shape): Json | undefined {
    if (typeof value === 'string' && shape.form === 'scalar' && shape.type === 'string') return value
    const before = this.#alterations
    this.#path.push(step)
    const read = this.read(value, shape)
    this.#path.pop()
    // A list or a map is always a copy, so it goes by its parts. An `either` has a decoder of its own, and always counts.
    const isRewritten = typeof read === 'object' ? shape.form === 'either' : read !== value
    if (isRewritten || value === null) this.#alterations++
    if (this.#alterations > before) this.altered.add(read)
    return read
  }

  #misfit(value: Json, shape: Shape, more: Partial<Misfit> = {}): Json | undefined {
    this.#alterations++
    this.misfits.push({ path: [...this.#path], value, shape, stops: false, ...more })
    return zeroOf(shape)
  }

  #list(source: Json[], shape: Shape): Json[] {
    const items = source.slice()
    for (let at = 0; at < items.length; at++) items[at] = this.#child(at, items[at] ?? null, shape) ?? null
    return items
  }

  #map(source: JsonObject, values: Shape): JsonObject {
    const map = emptyMap<Json>()
    const isBytes = values.form === 'scalar' && values.type === 'bytes'
    for (const key in source)
      if (source[key] !== undefined) map[key] = this.#child(key, source[key], values) ?? (isBytes ? '' : null)
    return map
  }

  #struct(source: JsonObject, shape: ObjectShape): JsonObject {
    const struct: JsonObject = {}
    const { slots, withZero } = layoutOf(shape)
    // Most of a struct's fields are absent, so this goes by the keys that are there.
    const filled = withZero.slice()
    for (const key in source) {
      const given = source[key]
      if (given === undefined) continue
      const slot = slots.get(key)
      if (!slot || given === null) this.#alterations++
      if (!slot) {
        this.unknown.push([...this.#path, key])
        because(struct, key, 'Dropped: this kind has no such field.')
      } else if (given !== null && !slot.hasZero) insertInOrder(filled, slot)
    }
    for (const { name, shape: inner, ignoresZero } of filled) {
      const value = this.#child(name, source[name] ?? null, inner)
      if (value === undefined) continue
      if (value || !ignoresZero) struct[name] = value
      else {
        this.#alterations++
        because(struct, name, "Dropped: the server can't tell this value from an absent field.")
      }
    }
    return struct
  }
}

export function decode(value: Json, shape: Shape, reader: Reader = 'json'): Decoded {
  const decoder = new Decoder(reader)
  const { unknown, misfits, altered } = decoder
  return { value: decoder.read(value, shape), unknown, misfits, altered }
}
