// The server's etcd, reached past the server: to plant an object, and to put everything back after a case.
import http from 'node:http'

const HOUSEKEEPING = /^\/registry\/(leases\/kube-system|masterleases|events|peerserverleases|flowschemas|prioritylevel)/
// etcd's limit on the operations in one transaction.
const BATCH = 128

/** Keys and values are in base64, as etcd's JSON gateway has them. */
interface Reply {
  header: { revision: string }
  kvs?: { key: string; value?: string }[]
}

const encode = (text: string): string => Buffer.from(text).toString('base64')
const decode = (text: string): string => Buffer.from(text, 'base64').toString()

export class Storage {
  #baseline = new Map<string, string | undefined>()
  #cleanAt = 0

  private constructor(readonly url: string) {}

  /** What is in storage now is what `reset` returns to. */
  static async snapshot(url: string): Promise<Storage> {
    const storage = new Storage(url)
    storage.#baseline = await storage.#entries(0)
    return storage
  }

  #call(name: string, body: object): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const request = http.request(`${this.url}/v3/kv/${name}`, { method: 'POST' }, (response) => {
        let text = ''
        response.on('data', (chunk: Buffer) => (text += chunk.toString()))
        response.on('end', () =>
          response.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(`etcd ${name}: ${text}`)),
        )
      })
      request.on('error', reject).end(JSON.stringify(body))
    })
  }

  async #entries(changedAfter: number): Promise<Map<string, string | undefined>> {
    const range = { key: encode('/registry/'), range_end: encode('/registry0'), min_mod_revision: changedAfter + 1 }
    const { header, kvs = [] } = await this.#call('range', range)
    this.#cleanAt = Number(header.revision)
    return new Map(kvs.filter(({ key }) => !HOUSEKEEPING.test(decode(key))).map(({ key, value }) => [key, value]))
  }

  /** Returns the object's resourceVersion. */
  async put(key: string, text: string): Promise<string> {
    return (await this.#call('put', { key: encode(key), value: encode(text) })).header.revision
  }

  /**
   * Puts storage back to the snapshot, and returns the keys that it removed. A deleted key leaves no revision behind,
   * so `afterDeletion` makes it scan all keys to find those that are gone.
   */
  async reset(afterDeletion: boolean): Promise<string[]> {
    const found = await this.#entries(afterDeletion ? 0 : this.#cleanAt)
    const added = [...found.keys()].filter((key) => !this.#baseline.has(key))
    const changed = [...this.#baseline].filter(([key, value]) =>
      found.has(key) ? found.get(key) !== value : afterDeletion,
    )
    const operations = [
      ...added.map((key) => ({ request_delete_range: { key } })),
      ...changed.map(([key, value]) => ({ request_put: { key, value } })),
    ]
    while (operations.length > 0) await this.#call('txn', { success: operations.splice(0, BATCH) })
    return added.map(decode)
  }
}
