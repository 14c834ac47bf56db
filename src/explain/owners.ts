// Which field managers own a field, by its path.
import { cachedIn } from '../values/cached.ts'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { valueAt, type Path } from '../values/path.ts'
import { elementsText, isGranularList, itemElement } from '../ownership/elements.ts'
import type { Element } from '../ownership/field-set.ts'
import { readManagers, type Manager } from '../ownership/managers.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import { childShape, type Shape } from '../schema/shape.ts'

const LONGEST_STEP = 1000

export const managersOf = (object: JsonObject | null): Manager[] =>
  readManagers(valueAt(object, ['metadata', 'managedFields']) as ManagedFieldsEntry[] | undefined) ?? []

/** The managers that own a field. With `within`, also those that own only something below it. */
export const ownersAmong = (managers: Manager[], elements: Element[], within: boolean): Manager[] =>
  managers.filter(({ fields }) => {
    const below = elements.reduce((set, element) => set.below(element), fields)
    return within ? !below.isEmpty : below.isMember
  })

/** Each list's indexes by the items' names. They are cached, as a long list may have a conflict at every item. */
const namedItems = new WeakMap<Json[], Map<string, number>>()

/** The key or index that `written` names: `.name`, `[0]` or `[port=80]`. */
function stepNamed(written: string, value: Json | undefined, shape: Shape | undefined): string | number | undefined {
  if (!Array.isArray(value)) {
    const key = written.slice(1)
    return written.startsWith('.') && isObject(value) && Object.hasOwn(value, key) ? key : undefined
  }
  const nameOf = (item: Json, at: number): string =>
    isGranularList(shape) ? elementsText([itemElement(item, shape)]) : `[${at}]`
  // Reversed, so that the first of several items with one name wins.
  const indexes = cachedIn(
    namedItems,
    value,
    () => new Map(value.map((item, at) => [nameOf(item, at), at] as const).reverse()),
  )
  return indexes.get(written)
}

interface WrittenStep {
  step: string | number
  /** How many characters of the text it takes. */
  length: number
}

/** A key may hold dots, so the longest start of the text that names something wins. */
function firstStep(text: string, value: Json | undefined, shape: Shape | undefined): WrittenStep | undefined {
  for (let length = Math.min(text.length, LONGEST_STEP); length > 0; length--) {
    const endsInsideWord = /[\w-]/.test(text.charAt(length))
    const step = endsInsideWord ? undefined : stepNamed(text.slice(0, length), value, shape)
    if (step !== undefined) return { step, length }
  }
  return undefined
}

/** The place that a message of server-side apply means by `.spec.ports[port=80,protocol="TCP"].name`. */
export function pathOfElements(text: string, root: Json | undefined, rootShape: Shape | undefined): Path {
  const path: Path = []
  let rest = text
  let value = root
  let shape = rootShape
  for (let next = firstStep(rest, value, shape); next; next = firstStep(rest, value, shape)) {
    path.push(next.step)
    rest = rest.slice(next.length)
    value = valueAt(value, [next.step])
    shape = childShape(shape, next.step)
  }
  return path
}
