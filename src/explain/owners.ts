// Which field managers own a field, by its path.
import { isObject, own, type Json, type JsonObject } from '../field/json.ts'
import { valueAt, type Path } from '../field/path.ts'
import { elementsText, isGranularList, isGranularObject, itemElement } from '../ownership/elements.ts'
import type { Element } from '../ownership/field-set.ts'
import { readManagers, type Manager } from '../ownership/managers.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import { childShape, type Shape } from '../schema/shape.ts'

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

/** The place that a message of server-side apply means by `.spec.ports[port=80,protocol="TCP"].name`. */
export function pathOfElements(text: string, root: Json | undefined, rootShape: Shape | undefined): Path {
  const path: Path = []
  let [rest, value, shape] = [text, root, rootShape]
  for (;;) {
    const list = shape
    const steps: [string | number, string][] = Array.isArray(value)
      ? value.map((item, at) => [at, isGranularList(list) ? elementsText([itemElement(item, list)]) : `[${at}]`])
      : Object.keys(isObject(value) ? value : {}).map((key) => [key, `.${key}`])
    const [step, written] =
      steps
        .filter(([, one]) => rest.startsWith(one) && !/^[\w-]/.test(rest.slice(one.length)))
        .sort((one, other) => other[1].length - one[1].length)[0] ?? []
    if (step === undefined) return path
    path.push(step)
    rest = rest.slice(written!.length)
    value = Array.isArray(value) ? value[step as number] : own(value as JsonObject, step as string)
    shape = childShape(shape, step)
  }
}
