// All that a step sends passes through here and is noted: from the player itself, or from a client by a loopback proxy.
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Step } from '../../../src/index.ts'
import type { Answer, Cluster } from '../cluster/cluster.ts'
import { checkRead, checkWrite } from './guard.ts'
import type { Served } from './served.ts'

const OBJECT_URL = /^\/(api\/v1|apis\/[^/]+\/[^/]+)\/./
const HOP_HEADERS = new Set(['host', 'connection', 'accept-encoding', 'transfer-encoding'])

type Headers = NodeJS.Dict<string | string[]>

export interface Request {
  method: string
  url: string
  body: string | Buffer
  headers?: Headers
}

export type Exchange = Request & { answer: Answer }

const passedOn = (headers: Headers): Headers =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.has(name)))

/** Helm keeps each revision of a release in a Secret. */
const isReleaseRecord = ({ url, body }: Request): boolean =>
  /\/secrets\b/.test(url) && /sh\.helm\.release\.v1\.|owner(=|%3D)helm/.test(url + body.toString())

const isAboutObjects = (request: Request): boolean =>
  OBJECT_URL.test(request.url) &&
  !request.url.includes('customresourcedefinitions?timeout') &&
  !isReleaseRecord(request)

export class Wire {
  #impersonation: Headers = {}
  /** The namespaces that the step has yet to create itself. */
  #namespacesAhead = new Set<string>()
  #exchanges: Exchange[] = []
  #failure: Error | undefined
  readonly #namespaces = new Set<string>()
  readonly #proxy = http.createServer((request, response) => {
    this.#forward(request, response).catch((error: Error) => {
      this.#failure = error
      response.destroy()
    })
  })

  private constructor(readonly cluster: Cluster) {}

  static async open(cluster: Cluster): Promise<Wire> {
    const wire = new Wire(cluster)
    await new Promise<void>((resolve) => wire.#proxy.listen(0, '127.0.0.1', resolve))
    await wire.needNamespace('default')
    return wire
  }

  get proxyUrl(): string {
    return `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`
  }

  close(): void {
    this.#proxy.closeAllConnections()
    this.#proxy.close()
  }

  async #forward(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const body = Buffer.concat((await request.toArray()) as Buffer[])
    const { method = 'GET', url = '/' } = request
    const headers = passedOn(request.headers)
    // The player reads the answers too.
    if (headers.accept?.includes('kubernetes.protobuf')) headers.accept = 'application/json'
    const answer = await this.send({ method, url, body, headers })
    response.writeHead(answer.code, passedOn(answer.headers)).end(answer.bytes)
  }

  async send(request: Request): Promise<Answer> {
    const { method, url, body, headers = { 'content-type': 'application/json' } } = request
    checkRead(url)
    if (method !== 'GET') checkWrite(url, body.toString())
    const namespace = /\/namespaces\/([^/?]+)\/(?!status|finalize)/.exec(url)?.[1]
    if (namespace && !this.#namespacesAhead.has(namespace)) await this.needNamespace(namespace)
    const answer = await this.cluster.request(method, url, body, { ...headers, ...this.#impersonation })
    if (method !== 'GET' && answer.code < 300 && /^\/api\/v1\/namespaces(\/[^/]+)?(\?|$)/.test(url))
      this.#namespacesAhead.delete(answer.json<Served>().metadata.name)
    if (isAboutObjects(request)) this.#exchanges.push({ ...request, answer })
    return answer
  }

  /** Says whom the requests from now on are sent as, and which namespaces they create themselves. */
  beginStep({ as: user, asGroups }: Step, namespaces: string[]): void {
    this.#impersonation = user ? { 'impersonate-user': user, ...(asGroups && { 'impersonate-group': asGroups }) } : {}
    this.#namespacesAhead = new Set(namespaces)
  }

  /** Creates what a cluster's owner and controllers would have: the namespace and its default ServiceAccount. */
  async needNamespace(name: string): Promise<void> {
    if (this.#namespaces.has(name)) return
    this.#namespaces.add(name)
    await this.cluster.request('POST', '/api/v1/namespaces', JSON.stringify({ metadata: { name } }))
    await this.cluster.request('POST', `/api/v1/namespaces/${name}/serviceaccounts`, '{"metadata":{"name":"default"}}')
  }

  /** The requests about objects since the last call. Throws if one of a client's could not be passed on. */
  take(): Exchange[] {
    if (this.#failure) throw this.#failure
    return this.#exchanges.splice(0)
  }

  /** For a new case, in storage that was put back. */
  forget(): void {
    this.#exchanges = []
    this.#failure = undefined
    this.#namespaces.clear()
    this.#namespaces.add('default')
  }
}
