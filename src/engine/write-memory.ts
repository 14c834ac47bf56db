// Spares the server the writes that a keystroke left alone.
//
// A write's response depends only on its request and on what the server got from the cluster. So each write is kept
// with the calls that it made to the cluster. When the same request comes again, only those calls are made again, and
// if each gives what it gave before, the response is the same too.
import { addressKey } from '../clients/history.ts'
import type { Cluster } from '../server/cluster.ts'
import { handle } from '../server/handle.ts'
import type { Response, Server, WriteRequest } from '../server/request.ts'
import { equal } from '../values/json.ts'

type Access =
  | { sort: 'get'; member: string; value: unknown }
  | { sort: 'set'; member: string; value: unknown }
  | { sort: 'call'; member: string; args: unknown[]; value: unknown }

interface RememberedWrite {
  request: WriteRequest
  revision: bigint
  accesses: Access[]
  response: Response
}

/** Any other method is taken to change the cluster, which is always safe. */
const READING_METHODS = [
  'get',
  'list',
  'read',
  'readForUpdate',
  'fetch',
  'isClaimed',
  'wasReleased',
  'isNamespaceAhead',
]
/** These are compared by content, and any other member by identity. */
const PLAIN_DATA = [...READING_METHODS, 'namedNamespaces', 'settings']
/** The memory is of one release, and the namespaces ahead are looked at only through a method. */
const UNWATCHED = ['release', 'catalog', 'namespacesAhead']

const MOST_ADDRESSES = 2000
/** The user's own text, and what hints try in its place. */
const MOST_PER_ADDRESS = 3

function watched(cluster: Cluster, accesses: Access[]): Cluster {
  return new Proxy(cluster, {
    get(_, key) {
      const member = String(key)
      const found: unknown = Reflect.get(cluster, key)
      if (typeof found === 'function')
        return (...args: unknown[]): unknown => {
          const value: unknown = Reflect.apply(found, cluster, args)
          accesses.push({ sort: 'call', member, args, value })
          return value
        }
      if (!UNWATCHED.includes(member)) accesses.push({ sort: 'get', member, value: found })
      return found
    },
    set(_, key, value: unknown) {
      if (!UNWATCHED.includes(String(key))) accesses.push({ sort: 'set', member: String(key), value })
      return Reflect.set(cluster, key, value)
    },
  })
}

function repeat(cluster: Cluster, access: Access): unknown {
  if (access.sort === 'set') return Reflect.set(cluster, access.member, access.value) && access.value
  const found: unknown = Reflect.get(cluster, access.member)
  return access.sort === 'call' && typeof found === 'function' ? Reflect.apply(found, cluster, access.args) : found
}

function changesCluster({ sort, member }: Access, value: unknown): boolean {
  if (member === 'isFirstUseOf') return value === true
  return sort === 'set' || (sort === 'call' && !READING_METHODS.includes(member))
}

/** `spoiled`: a difference showed only after the cluster had been changed. */
function repeatAll(cluster: Cluster, accesses: Access[]): 'same' | 'different' | 'spoiled' {
  let isChanged = false
  for (const access of accesses) {
    const value = repeat(cluster, access)
    isChanged ||= changesCluster(access, value)
    const isSame = value === access.value || (PLAIN_DATA.includes(access.member) && equal(value, access.value))
    if (!isSame) return isChanged ? 'spoiled' : 'different'
  }
  return 'same'
}

function isSameRequest(one: WriteRequest, other: WriteRequest): boolean {
  const plain = (request: WriteRequest): object => ({ ...request, resource: null, namespacesAhead: null })
  return one.resource === other.resource && equal(plain(one), plain(other))
}

export interface RememberingServer extends Server {
  /** A remembered write turned out not to hold halfway through. The cluster and all responses must be discarded. */
  isSpoiled: boolean
}

/** The writes of one step of a story, on one release. */
export class WriteMemory {
  /** The most recently made come last. */
  readonly #writes = new Map<string, RememberedWrite[]>()

  serverOn(cluster: Cluster): RememberingServer {
    const server: RememberingServer = {
      release: cluster.release,
      isSpoiled: false,
      handle: async (request) => {
        if (!('format' in request) || request.dryRun) return handle(cluster, request)
        const known = this.#find(request, cluster)
        cluster.namespacesAhead = request.namespacesAhead ?? new Set()
        const verdict = known && repeatAll(cluster, known.accesses)
        if (known && verdict === 'same') return known.response
        server.isSpoiled ||= verdict === 'spoiled'
        return this.#send(request, cluster)
      },
    }
    return server
  }

  #find(request: WriteRequest, { revision }: Cluster): RememberedWrite | undefined {
    const candidates = this.#writes.get(addressKey(request))
    return candidates?.findLast((write) => write.revision === revision && isSameRequest(write.request, request))
  }

  async #send(request: WriteRequest, cluster: Cluster): Promise<Response> {
    const { revision } = cluster
    const accesses: Access[] = []
    const response = await handle(watched(cluster, accesses), request)
    const key = addressKey(request)
    const earlier = this.#writes.get(key) ?? []
    this.#writes.delete(key)
    this.#writes.set(key, [...earlier, { request, revision, accesses, response }].slice(-MOST_PER_ADDRESS))
    for (const oldest of this.#writes.keys()) {
      if (this.#writes.size <= MOST_ADDRESSES) break
      this.#writes.delete(oldest)
    }
    return response
  }
}
