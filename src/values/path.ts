import { compareText, isObject, own, type Json } from './json.ts'

/** The way to a value in an object: keys and list indexes. */
export type Path = (string | number)[]

/** `spec.ports[0].name` */
export const pathText = (path: Readonly<Path>): string =>
  path.map((step, at) => (typeof step === 'number' ? `[${step}]` : at === 0 ? step : `.${step}`)).join('')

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
    const [one, other] = [left[at]!, right[at]!]
    if (one === other) continue
    return typeof one === 'number' && typeof other === 'number' ? one - other : compareText(`${one}`, `${other}`)
  }
  return left.length - right.length
}

/** Finds the item whose path is the longest start of a path. */
export function deepestAbove<T extends { path: Path }>(items: T[]): (path: Path) => T | undefined {
  const byPath = new Map(items.map((item) => [item.path.join('\n'), item]))
  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const item = byPath.get(path.slice(0, length).join('\n'))
      if (item) return item
    }
    return undefined
  }
}
