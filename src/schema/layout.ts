// What decoding and encoding need to know of a struct's fields. It is worked out once, as every write asks for it.
import type { Json, JsonObject } from '../values/json.ts'
import type { FieldShape, ObjectShape, ScalarType, Shape } from './shape.ts'

export interface Slot {
  name: string
  shape: Shape
  position: number
  /** The struct holds a value for it even when the JSON has none. */
  hasZero: boolean
  /** A zero that is read counts as absent. */
  ignoresZero: boolean
  /** A zero, or an empty list, map or struct, isn't written to JSON. */
  omitsEmpty: boolean
  /** A list or a map, which storage can't tell from none when it is empty. */
  isCollection: boolean
}

export interface Layout {
  slots: Map<string, Slot>
  /** What `slotAt` last found in each place. */
  recent: (Slot | undefined)[]
  withZero: Slot[]
  /** The names of the fields that are written as null when they are absent. */
  nullWhenAbsent: string[] | undefined
}

const ZEROS: Record<ScalarType, Json | undefined> = {
  string: '',
  bool: false,
  int32: 0,
  int64: 0,
  float64: 0,
  'int-or-string': 0,
  quantity: '0',
  bytes: undefined,
  time: undefined,
  'micro-time': undefined,
}

export function zeroOf(shape: Shape): Json | undefined {
  if (shape.form === 'scalar') return ZEROS[shape.type]
  if (shape.form !== 'object' || shape.values) return undefined
  const struct: JsonObject = {}
  for (const slot of layoutOf(shape).withZero) struct[slot.name] = zeroOf(slot.shape)
  return struct
}

const isCollection = (shape: Shape): boolean =>
  shape.form === 'list' || (shape.form === 'object' && shape.values !== undefined)

function ignoresZero({ shape, pointer, always }: FieldShape): boolean {
  return shape.form === 'scalar' && !pointer && !always && shape.type !== 'quantity' && shape.type !== 'int-or-string'
}

function omitsEmpty({ shape, pointer, always, omitZero }: FieldShape): boolean {
  if (pointer || (always && !omitZero)) return false
  return shape.form === 'scalar' ? shape.type !== 'int-or-string' : isCollection(shape) || Boolean(omitZero)
}

function isNullWhenAbsent({ shape, pointer, always, omitZero }: FieldShape): boolean {
  const isGoStruct = shape.form === 'any' || (shape.form === 'scalar' && shape.type.endsWith('time'))
  return !omitZero && (Boolean(always) || (isGoStruct && !pointer))
}

function slotOf([name, field]: [string, FieldShape], position: number): Slot {
  const { shape, pointer } = field
  return {
    name,
    shape,
    position,
    hasZero: !pointer && !ignoresZero(field) && zeroOf(shape) !== undefined,
    ignoresZero: ignoresZero(field),
    omitsEmpty: omitsEmpty(field),
    isCollection: !pointer && isCollection(shape),
  }
}

const layouts = new WeakMap<ObjectShape, Layout>()

export function layoutOf(shape: ObjectShape): Layout {
  let layout = layouts.get(shape)
  if (!layout) {
    const slots = Array.from(shape.fields, slotOf)
    const names = [...shape.fields].filter(([, field]) => isNullWhenAbsent(field)).map(([name]) => name)
    layout = {
      slots: new Map(slots.map((slot) => [slot.name, slot])),
      recent: Array.from<Slot | undefined>({ length: slots.length }),
      withZero: slots.filter(({ hasZero }) => hasZero),
      nullWhenAbsent: names.length > 0 ? names : undefined,
    }
    layouts.set(shape, layout)
  }
  return layout
}

/** The slot of a key that has `at` others before it. Structs of one type mostly have the same keys, which spares the search. */
export function slotAt({ slots, recent }: Layout, key: string, at: number): Slot | undefined {
  const slot = recent[at]
  return slot !== undefined && slot.name === key ? slot : (recent[at] = slots.get(key))
}
