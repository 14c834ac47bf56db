// Loads the other kinds that matching and evaluation may need, as a plugin can't wait for them.
import type { KubeObject, Resource } from '../../../kinds/kind.ts'
import type { RuleWithOperations } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { groupOf } from '../../../schema/resources.ts'
import { concatenated } from '../../../values/lists.ts'
import type { Cluster } from '../../cluster.ts'
import { addInitialObjects } from '../../paste.ts'

export interface Surroundings {
  cluster: Cluster
  namespaces: Resource
  /** What the scale subresource reads and writes, for a kind that has one. */
  scale?: Resource
  /** The request's resource in the other versions that the rules name, by version. */
  equivalents: Map<string, Resource>
}

async function equivalentsOf(
  resource: Resource,
  rules: RuleWithOperations[],
  cluster: Cluster,
): Promise<Map<string, Resource>> {
  const equivalents = new Map<string, Resource>()
  for (const version of new Set(concatenated(rules, ({ apiVersions }) => apiVersions))) {
    const apiVersion = [groupOf(resource.apiVersion), version].filter(Boolean).join('/')
    const other = apiVersion === resource.apiVersion ? undefined : resource.inVersion(apiVersion)
    // A CRD's version counts even if it isn't served.
    if (other && (other.custom || (await cluster.catalog.find(apiVersion, other.kind, cluster, cluster.release))))
      equivalents.set(version, other)
  }
  return equivalents
}

export async function loadSurroundings(
  resource: Resource,
  rules: RuleWithOperations[],
  cluster: Cluster,
): Promise<Surroundings> {
  const { catalog, release } = cluster
  const namespaces = await catalog.find('v1', 'Namespace', cluster, release)
  if (!namespaces) throw new Error('every release serves namespaces')
  return {
    cluster,
    namespaces,
    scale: resource.rules.scale && (await catalog.scale()),
    equivalents: await equivalentsOf(resource, rules, cluster),
  }
}

/** The namespace as it is stored, or as it is assumed to be. */
export function readNamespace({ cluster, namespaces }: Surroundings, name: string): KubeObject | undefined {
  const address = { resource: namespaces, name }
  addInitialObjects(cluster, address)
  return cluster.read(address)
}
