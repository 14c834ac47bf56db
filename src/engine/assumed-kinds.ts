// `unknownKinds: assume`: a custom kind that has no CRD is served with any fields.
import type { Resource } from '../kinds/kind.ts'
import type { Cluster } from '../server/cluster.ts'
import type { Server } from '../server/request.ts'
import { answer } from '../server/responses.ts'

const assumedResources = new WeakSet<Resource>()

/** Whether no CRD stands behind this resource, so that its objects weren't checked. */
export const isAssumed = (resource: Resource): boolean => assumedResources.has(resource)

export const assumingKinds = (server: Server, cluster: Cluster): Server => ({
  release: server.release,
  async handle(request) {
    const response = await server.handle(request)
    if (request.method !== 'DISCOVER' || response.resource) return response
    const resource = await (await import('./stand-in-definition.ts')).standInResource(cluster, request)
    if (!resource) return response
    assumedResources.add(resource)
    return answer({ resource })
  },
})
