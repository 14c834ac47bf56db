// The server's front door: a request in, a response out.
import { NotLoaded } from '../kinds/on-demand.ts'
import { once } from '../values/once.ts'
import type { Cluster } from './cluster.ts'
import { discover } from './discovery.ts'
import { store } from './paste.ts'
import { get } from './read.ts'
import type { Request, Response, Server, WriteRequest } from './request.ts'
import { answer } from './responses.ts'
import { write } from './write.ts'

const NO_NAMESPACES: ReadonlySet<string> = new Set()

const loadList = once(() => import('./list.ts'))

/** A write that meets a rule that isn't loaded yet starts again once it is. */
async function loadAndWrite(cluster: Cluster, request: WriteRequest): Promise<Response> {
  try {
    return await write(cluster, request)
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error
    await error.load()
    return loadAndWrite(cluster, request)
  }
}

/** Loads whatever the request needs, and changes the cluster if it is an accepted write. */
export async function handle(cluster: Cluster, request: Request): Promise<Response> {
  cluster.namespacesAhead = request.namespacesAhead ?? NO_NAMESPACES
  switch (request.method) {
    case 'DISCOVER':
      return discover(cluster, request)
    case 'TYPES':
      return answer({ types: (await import('./named-types.ts')).namedTypes(cluster) })
    case 'GET':
      return get(cluster, request)
    case 'LIST':
      return (await loadList()).list(cluster, request)
    case 'STORE':
      return store(cluster, request)
    default:
      return loadAndWrite(cluster, { ...request, fieldManager: request.fieldManager ?? request.userAgent })
  }
}

export const serverOf = (cluster: Cluster): Server => ({
  release: cluster.release,
  handle: (request) => handle(cluster, request),
})
