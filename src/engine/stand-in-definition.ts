// Makes up a CRD that takes any fields, for a kind whose real CRD is unknown.
import { findCustomResource } from '../kinds/custom-resource/index.ts'
import type { Resource } from '../kinds/kind.ts'
import { DEFINITION_KIND, kindId } from '../kinds/registry.ts'
import type { Release } from '../releases/release.ts'
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
} from '../schema/generated/types/apiextensions-v1.ts'
import { KNOWN_RESOURCES, groupOf, versionOf } from '../schema/resources.ts'
import { Cluster } from '../server/cluster.ts'

interface Type {
  apiVersion: string
  kind: string
}

const BUILT_IN_GROUPS = new Set(KNOWN_RESOURCES.map(({ apiVersion }) => groupOf(apiVersion)))

/** A CRD's group has a dot. A built-in kind that is misspelt or no longer served is never assumed. */
const mayBeCustom = ({ apiVersion, kind }: Type): boolean =>
  /^[a-z0-9-]+(\.[a-z0-9-]+)+\/[a-z][a-z0-9-]*$/.test(apiVersion) &&
  /^[A-Za-z][A-Za-z0-9-]*$/.test(kind) &&
  !BUILT_IN_GROUPS.has(groupOf(apiVersion))

function pluralOf(kind: string): string {
  const singular = kind.toLowerCase()
  if (/[^aeiou]y$/.test(singular)) return `${singular.slice(0, -1)}ies`
  return /(s|x|ch|sh)$/.test(singular) ? `${singular}es` : `${singular}s`
}

const versionFor = (apiVersion: string, storage: boolean): CustomResourceDefinitionVersion => ({
  name: versionOf(apiVersion),
  served: true,
  storage,
  schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
})

/** The kind in one version, from which `inVersion` leads to any other. */
async function compile({ release, catalog }: Cluster, type: Type): Promise<Resource | undefined> {
  const { apiVersion, kind } = type
  const names = { kind, plural: pluralOf(kind) }
  const group = groupOf(apiVersion)
  const versions = [versionFor(apiVersion, true)]
  const definition: CustomResourceDefinition = {
    metadata: { name: `${names.plural}.${group}` },
    spec: { group, names, scope: 'Namespaced', versions },
    status: { acceptedNames: names, conditions: [{ type: 'Established', status: 'True' }] },
  }
  const holdingIt = Object.assign(new Cluster(release, catalog), { list: () => [definition] })
  const first = await findCustomResource(type, holdingIt, release, catalog.schemas)
  if (!first) return undefined
  const inDeclaredVersion = first.inVersion.bind(first)
  const caveat = `No CRD for ${kind} is given, so this object wasn't checked: it was taken with any fields, as namespaced, and with no defaults.`
  const inVersion = (other: string): Resource | undefined => {
    if (!inDeclaredVersion(other)) versions.push(versionFor(other, false))
    const resource = inDeclaredVersion(other)
    return resource && Object.assign(resource, { caveat, inVersion })
  }
  return inVersion(apiVersion)
}

const compiled = new WeakMap<Release, Map<string, Resource | undefined>>()

/** Nothing if the cluster has a CRD for the kind: a version that it doesn't serve is refused as ever. */
export async function standInResource(cluster: Cluster, type: Type): Promise<Resource | undefined> {
  const isDefined = ({ spec }: CustomResourceDefinition): boolean =>
    spec.group === groupOf(type.apiVersion) && spec.names.kind === type.kind
  if (!mayBeCustom(type) || cluster.list<CustomResourceDefinition>(DEFINITION_KIND).some(isDefined)) return undefined
  const known = compiled.get(cluster.release) ?? new Map<string, Resource | undefined>()
  compiled.set(cluster.release, known)
  const key = kindId(type.apiVersion, type.kind)
  if (!known.has(key)) known.set(key, await compile(cluster, type))
  return known.get(key)?.inVersion(type.apiVersion)
}
