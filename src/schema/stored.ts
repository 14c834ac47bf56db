// Reads the short forms in which generated/ holds types and resources. `npm run extract` writes them.
import { COMPARED_VERSIONS, minorOf, NEWEST_COMPARED } from '../releases/versions.ts'
import type { ResourceDefinition, StoredResource, TypeChange, TypeDefinition } from './definition.ts'

const RECENT_RELEASES = 4

/** The oldest release whose types come with the newest's, in one file. */
export const OLDEST_RECENT: number = minorOf(COMPARED_VERSIONS[RECENT_RELEASES - 1] ?? NEWEST_COMPARED)

export function changedType(before: TypeDefinition | undefined, change: TypeChange): TypeDefinition | undefined {
  if (change === null) return undefined
  if (typeof change === 'string' || 'fields' in change) return change
  if (typeof before !== 'object') throw new Error('only the fields of a struct can change')
  const fields = { ...before.fields }
  for (const [name, field] of Object.entries(change.changed)) {
    if (field === null) delete fields[name]
    else fields[name] = field
  }
  return { ...before, fields }
}

export function expandedResource(stored: StoredResource): ResourceDefinition {
  const { apiVersion, kind, deprecation } = stored
  const [version, group = 'core'] = apiVersion.split('/').reverse()
  return {
    plural: `${kind.toLowerCase().replace(/s$/, 'se').replace(/y$/, 'ie')}s`,
    type: `${group.split('.')[0]}:${version}.${kind}`,
    ...stored,
    ...(deprecation && { deprecation: deprecation.replace('{apiVersion}', apiVersion).replaceAll('{kind}', kind) }),
  }
}
