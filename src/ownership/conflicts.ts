import { cachedIn } from '../values/cached.ts'
import { quote } from '../values/go-text.ts'
import { compareText } from '../values/json.ts'
import { Refusal } from '../errors/refusal.ts'
import type { Release } from '../releases/release.ts'
import type { Conflict } from './apply.ts'
import { elementsText } from './elements.ts'
import type { Element } from './field-set.ts'
import type { Manager } from './managers.ts'

function managerText({ name, subresource, operation, apiVersion }: Manager): string {
  const onSubresource = subresource ? ` with subresource ${quote(subresource)}` : ''
  const inVersion = operation === 'Update' ? ` using ${apiVersion}` : ''
  return quote(name) + onSubresource + inVersion
}

/**
 * An older server names some fields wrongly: paths that share their start also share a buffer, which doubles when it
 * is full, so a later path's steps overwrite an earlier one's.
 */
function overwrittenPaths(paths: Element[][]): Element[][] {
  const buffers = new Map<string, Element[]>()
  const bufferOf = (path: Element[]): Element[] => {
    const sharedLength = path.length < 2 ? 1 : 2 ** Math.ceil(Math.log2(path.length) - 1) + 1
    const key = path.slice(0, sharedLength).join('\n')
    return cachedIn(buffers, key, () => [])
  }
  for (const path of paths)
    for (let length = 1; length <= path.length; length++)
      Object.assign(bufferOf(path.slice(0, length)), path.slice(0, length))
  return paths.map((path) => bufferOf(path).slice(0, path.length))
}

export function conflictRefusal(conflicts: Conflict[], release: Release): Refusal {
  const groups = conflicts
    .map(({ manager, fields }) => ({
      owner: managerText(manager),
      paths: (release.since(28) ? fields.paths() : overwrittenPaths(fields.paths())).map(elementsText),
    }))
    .sort((one, other) => compareText(one.owner, other.owner))
  const causes = groups.flatMap(({ owner, paths }) =>
    paths.map((field) => ({ reason: 'FieldManagerConflict', message: `conflict with ${owner}`, field })),
  )
  const listed = groups
    .flatMap(({ owner, paths }) => [`conflicts with ${owner}:`, ...paths.map((path) => `- ${path}`)])
    .join('\n')
  const [only] = causes
  const message =
    only && causes.length === 1
      ? `Apply failed with 1 conflict: ${only.message}: ${only.field}`
      : `Apply failed with ${causes.length} conflicts: ${listed}`
  return new Refusal(409, 'Conflict', message, { causes })
}
