// Between the pointers of a JSON patch and paths.
import type { Json } from '../../values/json.ts'
import { startsWith, valueAt, type Path } from '../../values/path.ts'

export const escaped = (key: string | number): string => `${key}`.replaceAll('~', '~0').replaceAll('/', '~1')
export const pointerOf = (path: Path): string => path.map((step) => `/${escaped(step)}`).join('')

/** As much of a pointer as exists, and the tokens that are left. */
export function follow(root: Json, pointer: string): { path: Path; rest: string[] } {
  const tokens = pointer
    .split('/')
    .slice(1)
    .map((token) => token.replaceAll('~1', '/').replaceAll('~0', '~'))
  const path: Path = []
  for (const token of tokens) {
    const step = Array.isArray(valueAt(root, path)) ? Number(token) : token
    if (valueAt(root, [...path, step]) === undefined) break
    path.push(step)
  }
  return { path, rest: tokens.slice(path.length) }
}

/** The place in a JSON patch that wrote a place of its result: in the last such operation's value, or else its path. */
export function placeInPatch(operations: Json[], patched: Json, path: Path): Path | undefined {
  for (const [index, operation] of [...operations.entries()].reverse()) {
    const pointer = valueAt(operation, ['path'])
    if (typeof pointer !== 'string' || valueAt(operation, ['op']) === 'test') continue
    const { path: reached, rest } = follow(patched, pointer)
    const holder = valueAt(patched, reached)
    const target = [...reached, ...(rest[0] === '-' && Array.isArray(holder) ? [holder.length - 1] : rest)]
    if (!startsWith(path, target)) continue
    return valueAt(operation, ['value']) === undefined
      ? [index, 'path']
      : [index, 'value', ...path.slice(target.length)]
  }
  return undefined
}
