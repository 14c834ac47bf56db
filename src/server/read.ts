// Get and list.
import { notFound } from '../errors/refusal.ts'
import type { Cluster } from './cluster.ts'
import { missingEndpoint } from './discovery.ts'
import { subjectOf } from './exchange.ts'
import { addInitialObjects } from './paste.ts'
import type { GetRequest, ListRequest, Response } from './request.ts'
import { answer, deprecationWarnings, refused } from './responses.ts'

export function get(cluster: Cluster, request: GetRequest): Response {
  const { resource, name } = request
  const warnings = deprecationWarnings(resource, cluster.release)
  const missing = missingEndpoint(request, cluster.release)
  if (missing) return refused(missing, warnings)
  addInitialObjects(cluster, request)
  const object = cluster.fetch(request)
  return object ? answer({ object, warnings }) : refused(notFound(subjectOf(resource, name)), warnings)
}

export function list(cluster: Cluster, { resource, namespace }: ListRequest): Response {
  addInitialObjects(cluster, { resource, namespace, name: '' })
  const items = cluster
    .list(resource.id, namespace)
    .map(({ metadata }) => cluster.fetch({ resource, name: metadata.name ?? '', namespace: metadata.namespace }))
    .filter((item) => item !== undefined)
  return answer({ items, warnings: deprecationWarnings(resource, cluster.release) })
}
