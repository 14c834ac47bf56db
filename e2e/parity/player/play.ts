// One play of one scenario: performs each step, and reads its outcome off the wire.
import { randomUUID } from 'node:crypto'
import type { JsonObject } from '../../../src/values/json.ts'
import type { Status } from '../../../src/errors/refusal.ts'
import type { Step, Target } from '../../../src/index.ts'
import { warningsOf } from '../cluster/cluster.ts'
import type { Collection, Discovery } from '../cluster/discovery.ts'
import type { Storage } from '../cluster/storage.ts'
import type { Answered } from '../judge/normalize.ts'
import { plainRequest, suffixOf, validatesFields } from './direct.ts'
import { checkWrite } from './guard.ts'
import type { Kubectl, Ran } from './kubectl.ts'
import { PastedObjects } from './pasted.ts'
import type { Served } from './served.ts'
import { afterWrite, readBack, servedUrl } from './settle.ts'
import type { Exchange, Request, Wire } from './wire.ts'

export type Played = Answered & { terminal: string }

export interface Stage {
  kubernetes: string
  wire: Wire
  discovery: Discovery
  storage: Storage
  /** Send plain steps without kubectl. */
  direct: boolean
}

/** With the object's URL where the player knows it. */
type Performed = Ran & { url?: string }

function objectUrl({ method, url, answer }: Exchange, { subresource }: Step): string {
  const bare = url.split('?')[0]!
  if (method === 'POST') return `${bare}/${encodeURIComponent(answer.json<Served>().metadata.name)}`
  return subresource && bare.endsWith(`/${subresource}`) ? bare.slice(0, -subresource.length - 1) : bare
}

export class Play {
  readonly pasted = new PastedObjects()
  /** Of the CRDs that it has established. */
  readonly servedUrls: string[] = []
  #target: Target | undefined

  constructor(
    readonly stage: Stage,
    readonly kubectl: Kubectl,
  ) {}

  async step(step: Step, isLast: boolean): Promise<Played> {
    const { succeeded, terminal, url } = await this.#perform({
      target: this.#target,
      ...step,
      submitted: this.pasted.withRealVersions(step.submitted),
      ...(!validatesFields(this.stage.kubernetes) && { validate: 'ignore' }),
    })
    const seen = this.stage.wire.take()
    const writes = seen.filter(({ method }) => method !== 'GET')
    const last = writes.at(-1) ?? seen.find((read) => !/^\/api\/v1\/namespaces\/[^/]+$/.test(read.url)) ?? seen[0]
    const warnings = [...new Set(writes.flatMap(({ answer }) => warningsOf(answer)))]
    const sentPatch = step.verb === 'apply' && last?.method === 'PATCH'
    const shared = { warnings, terminal, ...(sentPatch && { patch: JSON.parse(last.body.toString()) as JsonObject }) }
    const byServer = last && last.answer.code >= 400 && (writes.length > 0 || terminal.includes('Error from server'))
    if (!succeeded && byServer) return { code: last.answer.code, status: last.answer.json<Status>(), ...shared }
    const written = succeeded && (url ?? (last && objectUrl(last, step)))
    if (!written) return { code: 0, warnings, terminal }
    if (!isLast) await afterWrite(written)
    return { code: writes[0]?.answer.code ?? 200, object: await this.#result(written, step), ...shared }
  }

  async #result(url: string, { verb }: Step): Promise<Served | null> {
    const object = await readBack(this.stage.wire.cluster, url)
    if (!object) return null
    const { apiVersion, kind, metadata } = object
    this.#target = { apiVersion, kind, name: metadata.name, namespace: metadata.namespace }
    const served = servedUrl(object)
    if (served) this.servedUrls.push(served)
    if (verb !== 'store') return this.pasted.hideReencoding(object)
    this.pasted.noteStored(object)
    return object
  }

  async #perform(step: Step): Promise<Performed> {
    const { direct, kubernetes, discovery } = this.stage
    const plain = direct && (await plainRequest(step, kubernetes, discovery))
    if (plain) return this.#send(plain)
    if (step.verb !== 'store' && step.verb !== 'put') return this.kubectl.perform(step)
    const object = await this.kubectl.read(step.submitted)
    const { apiVersion, kind, metadata } = object
    const collection = await discovery.collection(apiVersion, kind, metadata.namespace || step.namespace)
    if (!collection) throw new Error(`the server has no ${kind} in ${apiVersion}`)
    metadata.namespace = collection.namespace
    const url = `${collection.url}/${metadata.name}`
    if (step.verb === 'put') {
      const request = { method: 'PUT', url: url + suffixOf(step, kubernetes), body: JSON.stringify(object) }
      return { ...(await this.#send(request)), url }
    }
    await this.#store(object, collection)
    return { succeeded: true, terminal: '', url }
  }

  async #send(request: Request): Promise<Ran> {
    return { succeeded: (await this.stage.wire.send(request)).code < 300, terminal: '' }
  }

  async #store(object: Served, { url, folder, namespace }: Collection): Promise<void> {
    const { wire, storage } = this.stage
    const { resourceVersion, ...metadata } = object.metadata
    checkWrite(url, JSON.stringify(object))
    if (namespace) await wire.needNamespace(namespace)
    // A Service holds its addresses and ports: a create takes them from the allocators first.
    if (object.kind === 'Service') await wire.cluster.request('POST', url, JSON.stringify({ ...object, metadata }))
    const filled = { uid: randomUUID(), creationTimestamp: new Date().toISOString().replace(/\.\d+/, ''), ...metadata }
    const real = await storage.put(`${folder}/${metadata.name}`, JSON.stringify({ ...object, metadata: filled }))
    if (resourceVersion) this.pasted.noteVersion(resourceVersion, real)
  }
}
