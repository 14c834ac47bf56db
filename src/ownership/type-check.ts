// Whether a value fits its schema well enough for its fields to be tracked.
import { plainText, quote, syntaxText, typeText } from '../values/go-text.ts'
import { isNumber, isObject, own, sortedKeys, type Json } from '../values/json.ts'
import type { Release } from '../releases/release.ts'
import { childShape, type ListShape, type ScalarShape, type Shape } from '../schema/shape.ts'
import { elementsText, itemElement, keyValues } from './elements.ts'
import type { Element } from './field-set.ts'

const wrapped = (value: Json): string => `&{${plainText(value)}}`

function scalarProblem(value: Json, { type }: ScalarShape, release: Release): string | undefined {
  if (type === 'string' || type === 'bytes')
    return typeof value === 'string'
      ? undefined
      : `expected string, got &value.valueUnstructured{Value:${syntaxText(value)}}`
  if (type === 'bool') return typeof value === 'boolean' ? undefined : `expected boolean, got ${wrapped(value)}`
  if (type === 'int32' || type === 'int64' || type === 'float64')
    return isNumber(value) ? undefined : `expected numeric (int or float), got ${typeText(value)}`
  return typeof value === 'object' && type !== 'int-or-string' && release.since(27)
    ? `expected any scalar, got ${wrapped(value)}`
    : undefined
}

function itemProblem(item: Json, list: ListShape, release: Release): string | undefined {
  if (list.listType === 'set') {
    if (item === null) return "associative list without keys has an element that's an explicit null"
    if (Array.isArray(item)) return 'not supported: associative list with lists as elements'
    return isObject(item) ? "associative list without keys has an element that's a map type" : undefined
  }
  if (item === null) return 'associative list with keys may not have a null element'
  if (!isObject(item)) return 'associative list with keys may not have non-map elements'
  const keys = keyValues(item, list)
  const missing = list.keys.filter((key) => keys[key] === undefined)
  if (release.before(34))
    return (
      missing[0] &&
      `associative list with keys has an element that omits key field ${quote(missing[0])} (and doesn't have default value)`
    )
  if (missing.length < list.keys.length) return undefined
  return `associative list with keys has an element that omits all key fields [${missing.map(quote).join(' ')}] (and doesn't have default values for any key fields)`
}

/** A fast check that tracks no path. True is certain; false only means that the full check must decide. */
function surelyFits(value: Json | undefined, shape: Shape | undefined, release: Release): boolean {
  if (!shape || value === undefined) return value === undefined
  if (value === null || shape.form === 'any' || shape.form === 'either') return true
  if (shape.form === 'scalar') return !scalarProblem(value, shape, release)
  if (shape.form === 'list')
    return (
      Array.isArray(value) &&
      (shape.listType === 'atomic' || areSurelyDistinct(value, shape)) &&
      value.every((item) => surelyFits(item, shape.item, release))
    )
  if (!isObject(value)) return false
  for (const key in value) if (!surelyFits(value[key], childShape(shape, key), release)) return false
  return true
}

function areSurelyDistinct(items: Json[], list: ListShape): boolean {
  const [first, ...others] = list.keys
  const defaultOf = (key: string): unknown =>
    list.item.form === 'object' ? list.item.fields.get(key)?.default : undefined
  const nameOf = (item: Json): Json | undefined => {
    if (list.listType === 'set') return item
    const hasKeys = isObject(item) && others.every((key) => (own(item, key) ?? defaultOf(key)) !== undefined)
    return hasKeys && first !== undefined ? own(item, first) : undefined
  }
  const names = items.map(nameOf)
  return (
    names.every((name) => typeof name === 'string' || typeof name === 'number') && new Set(names).size === names.length
  )
}

/** All that is wrong, as one message, or nothing. */
export function typeProblem(
  root: Json,
  rootShape: Shape,
  release: Release,
  allowsRepeats: boolean,
): string | undefined {
  if (surelyFits(root, rootShape, release)) return undefined
  const problems: string[] = []
  const path: Element[] = []
  const report = (problem: string | undefined): void => {
    if (problem) problems.push(path.length > 0 ? `${elementsText(path)}: ${problem}` : problem)
  }
  const descend = (element: Element, value: Json | undefined, shape: Shape | undefined): void => {
    path.push(element)
    if (shape) visit(value, shape)
    else report('field not declared in schema')
    path.pop()
  }
  const visitItems = (items: Json[], list: ListShape): void => {
    const seen = new Set<Element>()
    for (const [index, item] of items.entries()) {
      const problem = list.listType === 'atomic' ? undefined : itemProblem(item, list, release)
      if (problem) return report(`element ${index}: ${problem}`)
      const element = list.listType === 'atomic' ? `i:${index}` : itemElement(item, list)
      if (seen.has(element) && !allowsRepeats) report(`duplicate entries for key ${elementsText([element])}`)
      seen.add(element)
      descend(element, item, list.item)
    }
  }
  function visit(value: Json | undefined, shape: Shape): void {
    if (value === undefined || value === null || shape.form === 'any' || shape.form === 'either') return
    if (shape.form === 'scalar') return report(scalarProblem(value, shape, release))
    if (shape.form === 'list')
      return Array.isArray(value) ? visitItems(value, shape) : report(`expected list, got ${wrapped(value)}`)
    if (!isObject(value)) return report(`expected map, got ${wrapped(value)}`)
    for (const key of sortedKeys(value)) {
      const child = childShape(shape, key)
      descend(`f:${key}`, value[key], child)
      if (!child) return
    }
  }
  visit(root, rootShape)
  return problems.length > 1 ? `errors:\n  ${problems.join('\n  ')}` : problems[0]
}

const optionalKeys = new WeakMap<Shape, boolean>()

const isOptionalKey = (item: Shape, key: string): boolean =>
  item.form === 'object' && !item.fields.get(key)?.always && item.fields.get(key)?.default === undefined

/**
 * Whether some list in the shape may have an item without its key. Apart from repeated keys, that is the only way in
 * which a decoded struct can fail the type check.
 */
export function hasOptionalKeys(shape: Shape): boolean {
  const known = optionalKeys.get(shape)
  if (known !== undefined) return known
  // This ends the recursion for a type that holds itself.
  optionalKeys.set(shape, false)
  let found = false
  if (shape.form === 'list')
    found = shape.keys.some((key) => isOptionalKey(shape.item, key)) || hasOptionalKeys(shape.item)
  if (shape.form === 'object') found = [...shape.fields.values()].some((field) => hasOptionalKeys(field.shape))
  optionalKeys.set(shape, found)
  return found
}
