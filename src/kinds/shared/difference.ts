import { sameMeaning } from '../../checks/common.ts'
import { jsonText } from '../../values/go-text.ts'
import { isObject, own, sortedKeys, type Json } from '../../values/json.ts'
import { pathText, type Path } from '../../values/path.ts'

export interface Difference {
  path: Path
  before: Json | undefined
  after: Json | undefined
}

export function differences(before: Json | undefined, after: Json | undefined, path: Path): Difference[] {
  if (sameMeaning(before, after)) return []
  if (Array.isArray(before) && Array.isArray(after))
    return Array.from({ length: Math.max(before.length, after.length) }, (_, at) =>
      differences(before[at], after[at], [...path, at]),
    ).flat()
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }]
  const keys = [...new Set([...sortedKeys(before), ...sortedKeys(after)])].sort()
  return keys.flatMap((key) => differences(own(before, key), own(after, key), [...path, key]))
}

/** Stands where the server prints a diff of its Go structs, whose form changes from run to run. */
export function differenceText(found: Difference[]): string {
  const line = (sign: string, path: Path, value: Json | undefined): string =>
    value === undefined ? '' : `${sign} ${pathText(path)}: ${jsonText(value)}\n`
  return found.map(({ path, before, after }) => line('-', path, before) + line('+', path, after)).join('')
}
