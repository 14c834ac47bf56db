// The state of a cluster. A stored object is never changed, so a fork shares them all.
import { equal, type JsonObject } from '../values/json.ts'
import { Refusal } from '../errors/refusal.ts'
import type { Catalog } from '../kinds/catalog.ts'
import type { ClusterSettings, ClusterView, KubeObject, Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'
import type { Address } from './request.ts'
import { convert, ruleResourceOf } from './versions.ts'

interface Reading {
  release: Release
  resource: Resource
  object: KubeObject
}

interface Stored {
  resource: Resource
  object: KubeObject
  /** It is new, and may still have what storage drops, such as empty lists. A read drops that anyway. */
  isAsGiven: boolean
  claims: string[]
  /** It came from `kubectl get`, so how it lay in storage is unknown. */
  isPasted: boolean
  /** The last read, which holds for as long as the same release and resource ask. */
  read?: Reading
  /** The same for `readForUpdate`. */
  readForUpdate?: Reading
}

export const DEFAULT_SETTINGS: ClusterSettings = { serviceCIDRs: ['10.96.0.0/12'], nodePortRange: '30000-32767' }
export const START_TIME = Date.UTC(2026, 0, 1, 9, 0, 1)
const FIRST_REVISION = 7340n
/** A pasted object is never the last thing that its cluster wrote. */
const REVISIONS_AFTER_PASTE = 23n

const keyOf = (name: string, namespace = ''): string => `${namespace}\n${name}`

/** The object as it lies in storage. */
function keptOf(stored: Stored): KubeObject {
  if (stored.isAsGiven) stored.object = stored.resource.codec.throughStorage(stored.object)
  stored.isAsGiven = false
  return stored.object
}

/** A custom object is rewritten if its CRD now stores another version or prunes more, whatever a read shows of it. */
function isOutdated(stored: Stored, storage: Resource): boolean {
  if (!storage.custom || stored.resource === storage) return false
  const object = keptOf(stored)
  return stored.resource.apiVersion !== storage.apiVersion || !equal(storage.codec.throughStorage(object), object)
}

const encodings = new WeakMap<KubeObject, JsonObject>()

/** For an object that nothing changes any more, such as one that the cluster has handed out. */
export function encodedOnce(object: KubeObject, { codec }: Resource): JsonObject {
  if (!encodings.has(object)) encodings.set(object, codec.encode(object))
  return encodings.get(object)!
}

/** Objects that were read without the defaults that are past our limit, and their JSON. */
export const undefaulted = new WeakSet<object>()
export const UNDEFAULTED = "An object is shown without its CRD's defaults, which are past a limit of kube-whatif."

export class Cluster implements ClusterView {
  /** The made-up clock, in milliseconds. */
  time = START_TIME
  revision = FIRST_REVISION
  settings: ClusterSettings
  namespacesAhead: ReadonlySet<string> = new Set()
  /** Every namespace that a request has named, and that wasn't still to be created. */
  namedNamespaces: readonly string[] = []
  skipsTraces = false
  /** By kind, then by namespace and name. */
  #objects = new Map<string, Map<string, Stored>>()
  #claims = new Set<string>()
  #released = new Set<string>()
  #populated = new Set<string>()

  /** `given` are the settings that the scenario states; a pasted object may imply the others. */
  constructor(
    public release: Release,
    public catalog: Catalog,
    readonly given: Partial<ClusterSettings> = {},
  ) {
    this.settings = { ...DEFAULT_SETTINGS, ...given }
  }

  fork(): Cluster {
    const fork = new Cluster(this.release, this.catalog, this.given)
    fork.time = this.time
    fork.revision = this.revision
    fork.settings = this.settings
    fork.namedNamespaces = this.namedNamespaces
    fork.skipsTraces = this.skipsTraces
    for (const [kind, objects] of this.#objects) fork.#objects.set(kind, new Map(objects))
    fork.#claims = new Set(this.#claims)
    fork.#released = new Set(this.#released)
    fork.#populated = new Set(this.#populated)
    return fork
  }

  /** True only the first time: the kind's initial objects are then due. */
  isFirstUseOf(id: string): boolean {
    return !this.#populated.has(id) && Boolean(this.#populated.add(id))
  }

  get<T extends KubeObject>(kind: string, name: string, namespace?: string): T | undefined {
    const stored = this.#find(kind, name, namespace)
    return stored && (this.#read(stored, stored.resource) as T)
  }

  list<T extends KubeObject>(kind: string, namespace?: string): T[] {
    const objects = this.#objects.get(kind)
    if (!objects) return []
    const prefix = namespace === undefined ? '' : keyOf('', namespace)
    const found: T[] = []
    for (const key of [...objects.keys()].filter((one) => one.startsWith(prefix)).sort()) {
      const stored = objects.get(key)
      if (stored) found.push(this.#read(stored, stored.resource) as T)
    }
    return found
  }

  /** The resource that a stored object was written as. */
  resourceOf(kind: string, name: string, namespace?: string): Resource {
    return this.#find(kind, name, namespace)!.resource
  }

  isClaimed(claim: string): boolean {
    return this.#claims.has(claim)
  }

  wasReleased(claim: string): boolean {
    return this.#released.has(claim) && !this.#claims.has(claim)
  }

  hold(claim: string): void {
    this.#claims.add(claim)
  }

  isNamespaceAhead(name: string): boolean {
    return this.namespacesAhead.has(name)
  }

  /** The object in the address's version. It is shared, so copy it before any change. */
  read({ resource, name, namespace }: Address): KubeObject | undefined {
    const stored = this.#find(resource.id, name, namespace)
    return stored && this.#read(stored, resource)
  }

  /** What a write starts from. From 1.23 that lacks what a read fills in. */
  readForUpdate(address: Address): KubeObject | undefined {
    const { resource, name, namespace } = address
    const stored = this.#find(resource.id, name, namespace)
    return stored && resource.rules.afterRead && this.release.since(23)
      ? this.#read(stored, resource, 'readForUpdate')
      : this.read(address)
  }

  /** What a GET returns. It is shared too. */
  fetch(address: Address): JsonObject | undefined {
    const object = this.read(address)
    if (!object) return undefined
    const json = encodedOnce(object, address.resource)
    if (this.release.enabled('RemoveSelfLink')) return json
    return { ...json, metadata: { ...(json.metadata as JsonObject), selfLink: selfLink(address) } }
  }

  /**
   * Stores an object of the address's version under a new resourceVersion, unless it is there already. A new object
   * isn't copied, so nothing may change it afterwards. With `isAsRead` a read is known to give that very object.
   */
  write(address: Address, object: KubeObject, { isAsRead = false } = {}): boolean {
    const next = this.#stored(address.resource, object, false)
    const current = this.#find(address.resource.id, address.name, address.namespace)
    if (current) {
      keptOf(next).metadata.resourceVersion = current.object.metadata.resourceVersion
      const comparable = (stored: Stored): KubeObject =>
        current.isPasted ? this.#read(stored, address.resource) : keptOf(stored)
      if (!isOutdated(current, next.resource) && equal(comparable(current), comparable(next))) return false
    }
    next.object.metadata.resourceVersion = `${++this.revision}`
    const read = isAsRead ? { release: this.release, resource: next.resource, object: next.object } : undefined
    this.#put(address, { ...next, read })
    return true
  }

  /** Stores an object as it is, with its own resourceVersion if it has one. */
  paste(address: Address, object: KubeObject): void {
    const next = this.#stored(address.resource, object, true)
    const version = (keptOf(next).metadata.resourceVersion ??= `${++this.revision}`)
    if (/^\d+$/.test(version) && BigInt(version) > this.revision)
      this.revision = BigInt(version) + REVISIONS_AFTER_PASTE
    this.#put(address, next)
  }

  remove(address: Address): void {
    this.#release(address)
    if (this.#objects.get(address.resource.id)?.delete(keyOf(address.name, address.namespace))) this.revision++
  }

  #find(kind: string, name: string, namespace: string | undefined): Stored | undefined {
    return this.#objects.get(kind)?.get(keyOf(name, namespace))
  }

  #release({ resource, name, namespace }: Address): void {
    for (const claim of this.#find(resource.id, name, namespace)?.claims ?? []) {
      this.#claims.delete(claim)
      this.#released.add(claim)
    }
  }

  #put(address: Address, stored: Stored): void {
    const { resource, name, namespace } = address
    this.#release(address)
    for (const claim of stored.claims) this.#claims.add(claim)
    this.#objects.set(
      resource.id,
      (this.#objects.get(resource.id) ?? new Map<string, Stored>()).set(keyOf(name, namespace), stored),
    )
  }

  #stored(from: Resource, given: KubeObject, isPasted: boolean): Stored {
    const { storageVersion } = from.rules
    const resource = (storageVersion && from.inVersion(storageVersion)) || ruleResourceOf(from, this.release)
    const converted = convert(given, from, resource, this.release)
    const object = { ...converted, metadata: { ...converted.metadata } }
    if ('selfLink' in object.metadata) delete object.metadata.selfLink
    return { resource, object, isAsGiven: true, claims: resource.rules.claims?.(object) ?? [], isPasted }
  }

  #read(stored: Stored, resource: Resource, purpose: 'read' | 'readForUpdate' = 'read'): KubeObject {
    const { release } = this
    const last = stored[purpose]
    if (last?.release === release && last.resource === resource) return last.object
    const object = this.#decode(stored, resource, purpose === 'read')
    stored[purpose] = { release, resource, object }
    return object
  }

  #decode(stored: Stored, resource: Resource, isRead: boolean): KubeObject {
    // After an upgrade the release may no longer serve the version that the object was stored in.
    const source = resource.inVersion(stored.resource.apiVersion) ?? stored.resource
    const copy = source.codec.throughStorage(source === stored.resource ? stored.object : keptOf(stored))
    try {
      source.rules.defaults?.(copy, this.release)
    } catch (error) {
      // A CRD has since gained defaults that are past our limit. Only a write of the object is refused for that.
      if (!(error instanceof Refusal)) throw error
      const asStored = { ...convert(keptOf(stored), source, resource, this.release) }
      undefaulted.add(asStored).add(encodedOnce(asStored, resource))
      return asStored
    }
    if (isRead) source.rules.afterRead?.(copy, this.release, this.settings)
    return convert(copy, source, resource, this.release)
  }
}

function selfLink({ resource: { apiVersion, plural }, namespace, name }: Address): string {
  return `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ''}/${plural}/${name}`
}
