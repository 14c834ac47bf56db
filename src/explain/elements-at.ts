import { isGranularList, isGranularObject, itemElement } from '../ownership/elements.ts'
import type { Element } from '../ownership/field-set.ts'
import { childShape, type Shape } from '../schema/shape.ts'
import type { Json } from '../values/json.ts'
import { valueAt, type Path } from '../values/path.ts'

/** A path as managedFields names it. It ends early at a part that is owned as a whole. */
export function elementsAt(root: Json | undefined, path: Path, rootShape: Shape | undefined): Element[] {
  const elements: Element[] = []
  let value = root
  let shape = rootShape
  for (const step of path) {
    value = valueAt(value, [step])
    if (typeof step === 'string' && isGranularObject(shape)) elements.push(`f:${step}`)
    else if (typeof step === 'number' && isGranularList(shape)) elements.push(itemElement(value ?? null, shape))
    else break
    shape = childShape(shape, step)
  }
  return elements
}
