import type { JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { DEFINITION_KIND } from '../kinds/registry.ts'
import type { Resource } from '../kinds/kind.ts'
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
} from '../schema/generated/types/apiextensions-v1.ts'
import { groupOf, servedBy, versionOf } from '../schema/resources.ts'
import type { Cluster } from './cluster.ts'

export interface ServedType {
  apiVersion: string
  kind: string
  custom: boolean
}

export const versionsOf = (definition: JsonObject | undefined): JsonObject[] =>
  (valueAt(definition, ['spec', 'versions']) ?? []) as JsonObject[]

/** The custom kinds, then the stable built-in ones, then the rest. */
export function servedTypes(cluster: Cluster): ServedType[] {
  const custom = cluster
    .list<CustomResourceDefinition>(DEFINITION_KIND)
    .flatMap(({ spec: { group, names, versions = [] } }) =>
      versions
        .filter(({ served }) => served)
        .map(({ name }) => ({ apiVersion: `${group}/${name}`, kind: names.kind, custom: true })),
    )
  const instability = ({ apiVersion }: ServedType): number => Number(/alpha|beta/.test(apiVersion))
  const builtIn = servedBy(cluster.release).map(({ apiVersion, kind }) => ({ apiVersion, kind, custom: false }))
  return [...custom, ...builtIn.sort((one, other) => instability(one) - instability(other))]
}

/** What a custom resource's CRD says of its version. */
export function declaredVersionOf(
  cluster: Cluster,
  { apiVersion, plural }: Resource,
): CustomResourceDefinitionVersion | undefined {
  const definition = cluster.get<CustomResourceDefinition>(DEFINITION_KIND, `${plural}.${groupOf(apiVersion)}`)
  return definition?.spec.versions?.find(({ name }) => name === versionOf(apiVersion))
}
