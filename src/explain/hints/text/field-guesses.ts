// What an unknown field may have been meant as.
import { childShape, shapeAt, type Shape } from '../../../schema/shape.ts'
import { isObject, type Json } from '../../../values/json.ts'
import { startsWith, valueAt, type Path } from '../../../values/path.ts'
import { capitalised } from '../../words.ts'
import { itemsAt, lastStep, parentOf } from '../lookup.ts'
import { nearest } from '../nearest.ts'
import type { Situation } from '../situation.ts'

const DEEPEST_SEARCH = 4

export function fieldsOf(shape: Shape | undefined): { name: string; shape: Shape }[] {
  return shape?.form === 'object' ? Array.from(shape.fields, ([name, field]) => ({ name, shape: field.shape })) : []
}

function fits(value: Json | undefined, shape: Shape): boolean {
  if (value === null || shape.form === 'any' || shape.form === 'either') return true
  return shape.form === (Array.isArray(value) ? 'list' : isObject(value) ? 'object' : 'scalar')
}

/** The nearest other place that has a field of this name, or whose last two names spell it (`service.name`). */
export function homeOf({ shape: root, offered }: Situation, path: Path): Path | undefined {
  const typed = lastStep(path).toLowerCase()
  const value = valueAt(offered, path)
  // Each part around the field, with how many names lie between.
  const queue = path.map((_, up) => ({
    at: path.slice(0, -1 - up),
    steps: up - path.slice(-1 - up).filter(Number.isInteger).length,
  }))
  for (let steps = 0; steps <= DEEPEST_SEARCH; steps++)
    for (const { at } of queue.filter((entry) => entry.steps === steps))
      for (const { name, shape } of fieldsOf(shapeAt(root, at))) {
        if (name === 'status' || name === 'managedFields' || name === 'ownerReferences') continue
        const isAround = startsWith(path, [...at, name])
        const isFree = !isAround && (typeof value === 'object' || valueAt(offered, [...at, name]) === undefined)
        if (name.toLowerCase() === typed && fits(value, shape) && isFree) return [...at, name]
        if (steps === 1 && `${at.at(-1)}${name}`.toLowerCase() === typed) return [...at, name]
        // Of a list's items, the first that lacks the field.
        const lacking = itemsAt(offered, [...at, name]).findIndex(
          (item) => valueAt(item, [lastStep(path)]) === undefined,
        )
        const below = shape.form === 'list' ? [...at, name, Math.max(lacking, 0)] : [...at, name]
        const isNear =
          valueAt(offered, below) !== undefined ||
          typed.startsWith(name.toLowerCase()) ||
          /^(securityContext|resources|metadata|spec|template|jobTemplate)$/.test(name)
        if (isNear && fieldsOf(shape.form === 'list' ? childShape(shape, 0) : shape).length > 0)
          queue.push({ at: below, steps: steps + 1 })
      }
  return undefined
}

/** The field beside it, not yet written, whose name it misspells or shortens. */
export function slipFor(situation: Situation, path: Path): string | undefined {
  const { shape, offered } = situation
  const parent = parentOf(path)
  const typed = lastStep(path)
  const value = valueAt(offered, path)
  const free = fieldsOf(shapeAt(shape, parent)).filter(({ name }) => valueAt(offered, [...parent, name]) === undefined)
  const misspelt = nearest(
    typed,
    free.map(({ name }) => name),
  )
  if (misspelt) return misspelt
  // `name` for `secretName`, `strategy` for `updateStrategy`, or the other way round.
  if (isObject(value) ? homeOf(situation, path) : !(parent.includes('volumes') && /name$/i.test(typed)))
    return undefined
  const akin = free.filter(
    (field) =>
      (field.name.endsWith(capitalised(typed)) || typed.endsWith(capitalised(field.name))) && fits(value, field.shape),
  )
  return akin.length === 1 ? akin[0]?.name : undefined
}
