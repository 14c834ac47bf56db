// A GET of a kind's objects. Selectors load when a request first has one.
import { Refusal } from '../errors/refusal.ts'
import type { KubeObject } from '../kinds/kind.ts'
import type { Cluster } from './cluster.ts'
import { addInitialObjects } from './paste.ts'
import { defaultsCaveats, ownObjectsCaveats, unreadable, withTable } from './read.ts'
import type { Address, ListRequest, Response } from './request.ts'
import { answer, deprecationWarnings, refused } from './responses.ts'

export async function list(cluster: Cluster, request: ListRequest): Promise<Response> {
  const { resource, namespace, labelSelector, fieldSelector, asTable } = request
  if (!resource.verbs.includes('get')) return unreadable()
  const warnings = deprecationWarnings(resource, cluster.release)
  let isSelected = (_object: KubeObject): boolean => true
  try {
    if (labelSelector || fieldSelector) isSelected = (await import('./list-filter.ts')).listFilter(cluster, request)
  } catch (error) {
    if (error instanceof Refusal) return refused(error, warnings)
    throw error
  }
  const isAcrossNamespaces = resource.namespaced && namespace === undefined
  for (const each of isAcrossNamespaces ? ['default', ...cluster.namedNamespaces] : [namespace])
    addInitialObjects(cluster, { resource, namespace: each, name: '' })
  const addressOf = ({ metadata: { name = '', namespace: own } }: KubeObject): Address => ({
    resource,
    name,
    namespace: own,
  })
  const objects = cluster
    .list(resource.id, namespace)
    .flatMap((stored) => cluster.read(addressOf(stored)) ?? [])
    .filter(isSelected)
  const rows = asTable ? await withTable(cluster, resource, objects) : { caveats: [] }
  return answer({
    ...rows,
    items: objects.map((object) => cluster.fetch(addressOf(object))).filter((item) => item !== undefined),
    warnings,
    caveats: [...ownObjectsCaveats(resource, namespace), ...defaultsCaveats(objects), ...rows.caveats],
    date: cluster.time,
  })
}
