// Which kinds and subresources a cluster serves.
import { notFound, Refusal } from '../errors/refusal.ts'
import type { Release } from '../releases/release.ts'
import { own } from '../values/json.ts'
import type { Cluster } from './cluster.ts'
import { subjectOf } from './exchange.ts'
import type { DiscoveryRequest, GetRequest, Response } from './request.ts'
import { answer, refused } from './responses.ts'

const noSuchEndpoint = (): Refusal =>
  new Refusal(404, 'NotFound', 'the server could not find the requested resource', {})

export async function discover(cluster: Cluster, { apiVersion, kind }: DiscoveryRequest): Promise<Response> {
  const resource = await cluster.catalog.find(apiVersion, kind, cluster, cluster.release)
  return resource ? answer({ resource }) : refused(noSuchEndpoint())
}

/** The refusal of a request to a subresource that isn't served. */
export function missingEndpoint(
  { resource, name, subresource }: Omit<GetRequest, 'method'>,
  release: Release,
): Refusal | undefined {
  if (!subresource) return undefined
  const isServed =
    own(resource.rules.subresources, subresource)?.isServed?.(release) ?? resource.subresources.includes(subresource)
  if (isServed) return undefined
  return resource.custom ? notFound(subjectOf(resource, name)) : noSuchEndpoint()
}
