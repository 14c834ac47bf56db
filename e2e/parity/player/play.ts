// One play of one scenario: performs each step, and reads its outcome off the wire.
import { randomUUID } from 'node:crypto'
import type { JsonObject } from '../../../src/values/json.ts'
import type { Status } from '../../../src/errors/refusal.ts'
import type { Step, Target } from '../../../src/index.ts'
import { VERB_TABLE } from '../../../src/scenario/verbs.ts'
import { warningsOf } from '../cluster/cluster.ts'
import type { Collection, Discovery } from '../cluster/discovery.ts'
import type { Storage } from '../cluster/storage.ts'
import type { Answered } from '../judge/normalize.ts'
import { plainRequest, suffixOf, validatesFields, wholeWrite } from './direct.ts'
import { documentsOf, objectsOf } from './documents.ts'
import { checkWrite } from './guard.ts'
import { runHelm } from './helm.ts'
import type { Kubectl, Ran } from './kubectl.ts'
import { PastedObjects } from './pasted.ts'
import type { Served } from './served.ts'
import { afterWrite, readBack, servedUrl } from './settle.ts'
import { isPruning, isWrite, objectUrl, sharesOf, type Share } from './shares.ts'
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

/** What a client did, with the object's URL where the player knows it. */
type Performed = Ran & { url?: string }

const isNamespaceRead = ({ url }: Exchange): boolean => /^\/api\/v1\/namespaces\/[^/]+$/.test(url)

const storesNothing = ({ url, answer }: Exchange): boolean => url.includes('dryRun=') || answer.code >= 400

export class Play {
  readonly pasted = new PastedObjects()
  /** The URLs served by the CRDs that this play has established. */
  readonly servedUrls: string[] = []
  #target: Target | undefined

  constructor(
    readonly stage: Stage,
    readonly kubectl: Kubectl,
  ) {}

  /** An outcome for each object, in the order of the text, and then one for each that was pruned. */
  async step(step: Step, isLast: boolean): Promise<Played[]> {
    const { client, takes } = VERB_TABLE[step.verb]
    const isOneCall = takes !== 'manifest' || client === 'helm' || (client === 'kubectl' && !step.separately)
    const documents = isOneCall ? [] : documentsOf(step.submitted)
    if (documents.length <= 1) return this.#call(step, isLast)
    const outcomes: Played[] = []
    for (const submitted of documents) outcomes.push(...(await this.#call({ ...step, submitted }, false)))
    return outcomes
  }

  async #call(step: Step, isLast: boolean): Promise<Played[]> {
    const { wire, kubernetes } = this.stage
    const objects = VERB_TABLE[step.verb].takes === 'manifest' ? objectsOf(step.submitted) : []
    const urls = await this.#urlsOf(objects, step)
    const namespaces = objects.filter(({ kind }) => kind === 'Namespace' && step.verb !== 'delete')
    wire.beginStep(step, step.verb === 'store' ? [] : namespaces.map(({ name }) => name))
    const ran = await this.#perform({
      target: this.#target && { ...this.#target, namespace: step.namespace || this.#target.namespace },
      ...step,
      submitted: this.pasted.withRealVersions(step.submitted),
      edited: step.edited && this.pasted.withRealVersions(step.edited),
      ...(!validatesFields(kubernetes) && { validate: 'ignore' }),
    })
    const outcomes: Played[] = []
    for (const share of sharesOf(step, ran, wire.take(), urls)) outcomes.push(await this.#outcome(share, step, isLast))
    return outcomes
  }

  async #urlsOf(objects: Target[], step: Step): Promise<string[]> {
    if (objects.length <= 1 && !isPruning(step) && VERB_TABLE[step.verb].client !== 'helm') return []
    const urls: string[] = []
    for (const { apiVersion, kind, name, namespace = step.namespace } of objects) {
      const collection = kind ? await this.stage.discovery.collection(apiVersion, kind, namespace) : undefined
      urls.push(collection ? `${collection.url}/${encodeURIComponent(name)}` : '')
    }
    return urls
  }

  async #outcome({ succeeded, terminal, url, exchanges }: Share, step: Step, isLast: boolean): Promise<Played> {
    const writes = exchanges.filter(isWrite)
    const last = writes.at(-1) ?? exchanges.find((read) => !isNamespaceRead(read)) ?? exchanges[0]
    const warnings = [...new Set(writes.flatMap(({ answer }) => warningsOf(answer)))]
    const sentPatch = (step.verb === 'apply' || step.verb === 'helm3') && last?.method === 'PATCH'
    const shared = { warnings, terminal, ...(sentPatch && { patch: JSON.parse(last.body.toString()) as JsonObject }) }
    const byServer = last && last.answer.code >= 400 && (writes.length > 0 || terminal.includes('Error from server'))
    if (!succeeded && byServer) return { code: last.answer.code, status: last.answer.json<Status>(), ...shared }
    const isDryRun = step.flags?.some((flag) => /^--dry-run(?!=none)/.test(flag))
    const onlyRead = isDryRun || (step.verb === 'kubectl' && writes.every(storesNothing))
    if (succeeded && onlyRead) return { code: 200, warnings, terminal }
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
    const { direct, kubernetes, discovery, wire } = this.stage
    const plain = direct && (await plainRequest(step, kubernetes, discovery))
    if (plain) return this.#send(plain)
    const { client } = VERB_TABLE[step.verb]
    if (client === 'helm') return runHelm(step, wire.proxyUrl, wire.cluster.dir)
    if (client === 'kubectl') return this.kubectl.perform(step)
    const object = await this.kubectl.read(step.submitted)
    const { apiVersion, kind, metadata } = object
    const collection = await discovery.collection(apiVersion, kind, metadata.namespace || step.namespace)
    if (!collection) throw new Error(`the server has no ${kind} in ${apiVersion}`)
    metadata.namespace = collection.namespace
    const url = `${collection.url}/${metadata.name}`
    if (client === 'controller') {
      const request = { ...wholeWrite(step.verb), url: url + suffixOf(step, kubernetes), body: JSON.stringify(object) }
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
