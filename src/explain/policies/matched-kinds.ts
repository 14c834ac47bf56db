// The kinds that a policy's or a webhook's rules name.
import type { Resource } from '../../kinds/kind.ts'
import { DEFINITION_KIND } from '../../kinds/registry.ts'
import type { RuleWithOperations as Rule } from '../../schema/generated/types/admissionregistration-v1.ts'
import type { CustomResourceDefinition } from '../../schema/generated/types/apiextensions-v1.ts'
import { groupOf, servedBy, versionOf } from '../../schema/resources.ts'
import type { Cluster } from '../../server/cluster.ts'

interface Served {
  apiVersion: string
  kind: string
  plural: string
}

export interface MatchedKinds {
  /** The types that `object` may have. */
  types: Resource[]
  /** False if a rule has a wildcard for its resources, or names one that the cluster doesn't serve. */
  isComplete: boolean
}

function servedIn(cluster: Cluster): Served[] {
  const custom = cluster
    .list<CustomResourceDefinition>(DEFINITION_KIND)
    .flatMap(({ spec: { group, names, versions = [] } }) =>
      versions.map(({ name }) => ({ apiVersion: `${group}/${name}`, kind: names.kind, plural: names.plural })),
    )
  return [...servedBy(cluster.release), ...custom]
}

const allows = (items: string[] = [], item: string): boolean => items.includes('*') || items.includes(item)

export async function matchedKinds(rules: Rule[], cluster: Cluster): Promise<MatchedKinds> {
  const served = servedIn(cluster)
  const types = new Set<Resource>()
  let isComplete = true
  for (const { apiGroups, apiVersions, resources = [] } of rules)
    for (const [plural, subresource] of resources.map((entry) => entry.split('/'))) {
      const named = served.filter(
        (one) =>
          one.plural === plural &&
          allows(apiGroups, groupOf(one.apiVersion)) &&
          allows(apiVersions, versionOf(one.apiVersion)),
      )
      // Other subresources, such as exec and eviction, take objects of their own.
      const holdsOwnKind = [undefined, 'status', 'resize', 'ephemeralcontainers'].includes(subresource)
      if (named.length === 0 || (!holdsOwnKind && subresource !== 'scale')) isComplete = false
      for (const { apiVersion, kind } of named) {
        const type = await (subresource === 'scale'
          ? cluster.catalog.scale()
          : cluster.catalog.find(apiVersion, kind, cluster, cluster.release))
        if (type) types.add(type)
      }
    }
  return { types: [...types], isComplete }
}
