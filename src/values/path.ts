import { cachedIn } from './cached.ts'
import { compareText, isObject, own, type Json } from './json.ts'

/** The way to a value in an object: keys and list indexes. */
export type Path = (string | number)[]

function stepText(step: string | number, at: number): string {
  if (typeof step === 'number') return `[${step}]`
  return at === 0 ? step : `.${step}`
}

/** `spec.ports[0].name` */
export const pathText = (path: Readonly<Path>): string => path.map(stepText).join('')

export function valueAt(root: Json | undefined, path: Readonly<Path>): Json | undefined {
  let value = root
  for (const step of path) {
    if (typeof step === 'number') value = Array.isArray(value) ? value[step] : undefined
    else value = isObject(value) ? own(value, step) : undefined
  }
  return value
}

export const startsWith = (path: Readonly<Path>, prefix: Readonly<Path>): boolean =>
  prefix.every((step, at) => path[at] === step)

/** The order in which the values stand in JSON with sorted keys. */
export function comparePaths(left: Readonly<Path>, right: Readonly<Path>): number {
  for (let at = 0; at < Math.min(left.length, right.length); at++) {
    const one = left[at]
    const other = right[at]
    if (one === other) continue
    return typeof one === 'number' && typeof other === 'number' ? one - other : compareText(`${one}`, `${other}`)
  }
  return left.length - right.length
}

interface Branch<T> {
  item?: T
  below: Map<string, Branch<T>>
}

/** Finds the item whose path is the longest start of a path. */
export function deepestAbove<T extends { path: Path }>(items: T[]): (path: Path) => T | undefined {
  const root: Branch<T> = { below: new Map() }
  for (const item of items) {
    let branch = root
    for (const step of item.path) branch = cachedIn(branch.below, `${step}`, () => ({ below: new Map() }))
    branch.item = item
  }
  return (path) => {
    let deepest: T | undefined
    let branch: Branch<T> | undefined = root
    for (const step of path) {
      branch = branch.below.get(`${step}`)
      if (!branch) break
      deepest = branch.item ?? deepest
    }
    return deepest
  }
}
