// Discovery as a command line needs it: every type with its names, in the order of preference.
import { DEFINITION_KIND } from '../kinds/registry.ts'
import type { CustomResourceDefinition } from '../schema/generated/types/apiextensions-v1.ts'
import { namesOf } from '../schema/resource-names.ts'
import { groupOf, servedBy, versionOf } from '../schema/resources.ts'
import { compareText } from '../values/json.ts'
import type { Cluster } from './cluster.ts'
import type { NamedType } from './request.ts'

/** Stable before beta before alpha, and within each the highest number first. Any other name comes last. */
function versionRank(apiVersion: string): number[] {
  const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(versionOf(apiVersion)) ?? []
  if (major === undefined) return [3, 0, 0]
  return [stage === 'alpha' ? 2 : stage === 'beta' ? 1 : 0, -Number(major), -Number(minor)]
}

function compareTypes(one: NamedType, other: NamedType): number {
  const otherRank = versionRank(other.apiVersion)
  return (
    compareText(groupOf(one.apiVersion), groupOf(other.apiVersion)) ||
    (versionRank(one.apiVersion)
      .map((rank, at) => rank - (otherRank[at] ?? 0))
      .find(Boolean) ??
      0) ||
    compareText(one.plural, other.plural)
  )
}

function typesOf({ spec: { group, scope, versions = [] }, status }: CustomResourceDefinition): NamedType[] {
  if (!status.conditions?.some(({ type, status: holds }) => type === 'Established' && holds === 'True')) return []
  const { kind, plural, singular = kind.toLowerCase(), shortNames = [], categories = [] } = status.acceptedNames
  const names = { kind, plural, singular, shortNames, categories, namespaced: scope === 'Namespaced' }
  return versions.filter(({ served }) => served).map(({ name }) => ({ apiVersion: `${group}/${name}`, ...names }))
}

export function namedTypes(cluster: Cluster): NamedType[] {
  const builtIn = servedBy(cluster.release).map(({ apiVersion, kind, plural, namespaced }) => ({
    apiVersion,
    kind,
    plural,
    namespaced,
    ...namesOf({ apiVersion, kind, plural }),
  }))
  const custom = cluster.list<CustomResourceDefinition>(DEFINITION_KIND).flatMap(typesOf)
  return [...builtIn.sort(compareTypes), ...custom.sort(compareTypes)]
}
