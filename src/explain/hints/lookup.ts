// Reads a value of a known form from an object that may hold anything there.
import { isObject, type Json, type JsonObject } from '../../values/json.ts'
import { valueAt, type Path } from '../../values/path.ts'

export function textAt(root: Json | undefined, path: Path): string | undefined {
  const value = valueAt(root, path)
  return typeof value === 'string' ? value : undefined
}

/** Empty where there is no list. */
export function itemsAt(root: Json | undefined, path: Path): Json[] {
  const value = valueAt(root, path)
  return Array.isArray(value) ? value : []
}

export const textsAt = (root: Json | undefined, path: Path): string[] =>
  itemsAt(root, path).filter((item) => typeof item === 'string')

/** Empty where there is no mapping. */
export function mappingAt(root: Json | undefined, path: Path): JsonObject {
  const value = valueAt(root, path)
  return isObject(value) ? value : {}
}

export const keysAt = (root: Json | undefined, path: Path): string[] => Object.keys(mappingAt(root, path))

export const parentOf = (path: Path): Path => path.slice(0, -1)

/** The last step of a path, as text. */
export const lastStep = (path: Path): string => `${path.at(-1) ?? ''}`

export const isItem = (path: Path): boolean => typeof path.at(-1) === 'number'

/** `spec.ports[0].name` as a path, for a name that holds no map's key. */
export const pathOfName = (name: string): Path =>
  (name.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step))
