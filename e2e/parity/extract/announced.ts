// A release that has no server here: its predecessor, plus the changes that are listed in announced/.
// docs/releases.md says where those lists come from.
import fs from 'node:fs'
import type { TypeDefinition } from '../../../src/schema/definition.ts'
import type { ReleaseGates } from './gates.ts'
import type { ExtractedRelease } from './write-schemas.ts'

/** A whole new type, or for one that exists the fields that differ. Null removes a field. */
type TypeChange = string | { fields: Record<string, string | null>; atomic?: boolean }

interface Announcement {
  /** The gates that are new or differ, in the form `beta:on`. Null removes a gate. */
  gates: Record<string, string | null>
  removedVersions: string[]
  /** The resources that are new or differ. */
  resources: ExtractedRelease['resources']
  /** By API group, then by name. */
  types: Record<string, Record<string, TypeChange>>
}

const announcementOf = (release: string): Announcement =>
  JSON.parse(fs.readFileSync(new URL(`announced/${release}.json`, import.meta.url), 'utf8'))

function withChanges(entries: Record<string, string>, changes: Record<string, string | null>): Record<string, string> {
  const merged = Object.entries({ ...entries, ...changes })
  return Object.fromEntries(merged.filter((entry): entry is [string, string] => entry[1] !== null))
}

function changedType(before: TypeDefinition | undefined, change: TypeChange): TypeDefinition {
  if (typeof change === 'string') return change
  const struct = typeof before === 'object' ? before : { fields: {} }
  return { ...struct, ...change, fields: withChanges(struct.fields, change.fields) }
}

/** Each gate keeps its dependencies from the release before, except on gates that are now locked or gone. */
export function announcedGates(release: string, before: ReleaseGates): ReleaseGates {
  const gates = withChanges(before.gates, announcementOf(release).gates)
  const isFree = (name: string): boolean => gates[name]?.endsWith(':locked') === false
  const needs = Object.entries(before.needs)
    .map(([name, needed]): [string, string[]] => [name, needed.filter(isFree)])
    .filter(([name, needed]) => name in gates && needed.length > 0)
  return { release, gates, needs: Object.fromEntries(needs) }
}

export function announcedTypes(release: string, before: ExtractedRelease): ExtractedRelease {
  const { removedVersions, resources, types } = announcementOf(release)
  const groups = structuredClone(before.groups)
  for (const [group, changes] of Object.entries(types)) {
    const definitions = (groups[group] ??= {})
    for (const [name, change] of Object.entries(changes)) definitions[name] = changedType(definitions[name], change)
  }
  const kept = before.resources.filter(
    ({ apiVersion, kind }) =>
      !removedVersions.includes(apiVersion) &&
      !resources.some((other) => other.apiVersion === apiVersion && other.kind === kind),
  )
  return { release, groups, resources: [...kept, ...resources], names: {} }
}
