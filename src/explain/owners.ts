// Which field managers own a field, by its path.
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { valueAt, type Path } from '../values/path.ts'
import { elementsText, isGranularList, isGranularObject, itemElement } from '../ownership/elements.ts'
import type { Element } from '../ownership/field-set.ts'
import { readManagers, type Manager } from '../ownership/managers.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import { childShape, type Shape } from '../schema/shape.ts'

const LONGEST_STEP = 1000

export const managersOf = (object: JsonObject | null): Manager[] =>
  readManagers(valueAt(object, ['metadata', 'managedFields']) as ManagedFieldsEntry[] | undefined) ?? []

/** A path as managedFields names it. It ends early at a part that is owned as a whole. */
export function elementsAt(root: Json | undefined, path: Path, rootShape: Shape | undefined): Element[] {
  const elements: Element[] = []
  let [value, shape] = [root, rootShape]
  for (const step of path) {
    value = valueAt(value, [step])
    if (typeof step === 'string' && isGranularObject(shape)) elements.push(`f:${step}`)
    else if (typeof step === 'number' && isGranularList(shape)) elements.push(itemElement(value ?? null, shape))
    else break
    shape = childShape(shape, step)
  }
  return elements
}

/** With `within`, also those who own only something below it. */
export const ownersAmong = (managers: Manager[], elements: Element[], within: boolean): Manager[] =>
  managers.filter(({ fields }) => {
    const below = elements.reduce((set, element) => set.below(element), fields)
    return within ? !below.isEmpty : below.isMember
  })

/** A long list may have a conflict at each item, so its items are named once. */
const namedItems = new WeakMap<Json[], Map<string, number>>()

/** The key or index that `written` names: `.name`, `[0]` or `[port=80]`. */
function stepNamed(written: string, value: Json | undefined, shape: Shape | undefined): string | number | undefined {
  if (!Array.isArray(value))
    return written[0] === '.' && isObject(value) && Object.hasOwn(value, written.slice(1))
      ? written.slice(1)
      : undefined
  if (!namedItems.has(value)) {
    const nameOf = (item: Json, at: number): string =>
      isGranularList(shape) ? elementsText([itemElement(item, shape)]) : `[${at}]`
    namedItems.set(value, new Map(value.map((item, at) => [nameOf(item, at), at] as const).reverse()))
  }
  return namedItems.get(value)!.get(written)
}

/** The place that a message of server-side apply means by `.spec.ports[port=80,protocol="TCP"].name`. */
export function pathOfElements(text: string, root: Json | undefined, rootShape: Shape | undefined): Path {
  const path: Path = []
  let [rest, value, shape] = [text, root, rootShape]
  // A key may hold dots, so the longest start of the text that names something wins.
  for (let end = Math.min(rest.length, LONGEST_STEP); end > 0; end--) {
    const step = /[\w-]/.test(rest[end] ?? '') ? undefined : stepNamed(rest.slice(0, end), value, shape)
    if (step === undefined) continue
    path.push(step)
    ;[rest, value, shape] = [rest.slice(end), valueAt(value, [step]), childShape(shape, step)]
    end = Math.min(rest.length, LONGEST_STEP) + 1
  }
  return path
}
