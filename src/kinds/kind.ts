// What a kind tells the server. Hooks that return nothing change the object in place; `old` is never to be changed.
import type { Field } from '../errors/field.ts'
import type { Json, JsonObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import type { Subject } from '../errors/refusal.ts'
import type { Release } from '../releases/release.ts'
import type { Codec, KubeObject } from '../schema/codec.ts'
import type { Shape } from '../schema/shape.ts'

export type { KubeObject }

export interface ClusterSettings {
  serviceCIDRs: readonly string[]
  nodePortRange: string
}

/** What is stored, for rules that look at other objects. A kind is named as in the registry: `apps/Deployment`, `Pod`. */
export interface ClusterView {
  get<T extends KubeObject>(kind: string, name: string, namespace?: string): T | undefined
  /** In the order of their names. Without a namespace, those of all. */
  list<T extends KubeObject>(kind: string, namespace?: string): T[]
  /** Whether a stored object holds this address, port or the like. See `Kind.claims`. */
  isClaimed(claim: string): boolean
  /** Whether an object has held it and given it up. */
  wasReleased(claim: string): boolean
  /** Keeps a claim that no object holds. */
  hold(claim: string): void
  /** Whether a later document of the same file creates this namespace. Any other that isn't stored is assumed to exist. */
  isNamespaceAhead(name: string): boolean
}

export interface Context {
  readonly release: Release
  readonly settings: ClusterSettings
  readonly cluster: ClusterView
  /** The version that the request was sent to. */
  readonly apiVersion: string
  readonly subresource?: string
  /** The made-up clock, in RFC 3339. */
  readonly now: string
  /** That of any object's `metadata`. */
  readonly metadataShape: Shape
  /** For the constructors in field/refusal.ts: a hook may throw a refusal of its own. */
  subject(object: KubeObject): Subject
  /** Writes another object that is stored, as the server itself. It stays written if this request then fails. */
  updateStored(kind: string, object: KubeObject, by: { fieldManager: string; subresource?: string }): void
  /** Sends a warning even if the write is then refused. */
  warn(text: string): void
  /** Says, in a sentence, what wasn't modelled for this write. */
  caveat(text: string): void
}

/** The rules for an update, of the object itself or through a subresource. */
export interface UpdateRules<T> {
  /** For a subresource that a feature gate turns on. */
  isServed?(release: Release): boolean
  /** Top-level fields or deeper paths that a write here can't change, and so doesn't come to own. */
  resetFields?: Path[] | ((release: Release) => Path[])
  prepareUpdate?(object: T, old: T, context: Context): void
  /** The whole check of an update: the server calls no `validate` beside it, and checks only the metadata's update. */
  validateUpdate?(object: T, old: T, root: Field, context: Context): void
  /** Asked only of a write that passed validation. `old` is absent on create. */
  warnings?(object: T, old: T | undefined, context: Context): string[]
}

export interface ScaleRules<T> {
  replicasPath: string[]
  read(object: T): { replicas: number | undefined; statusReplicas: number; selector: string }
}

/** Writes by the server's own controllers. */
export interface Controller<T> {
  update(object: T, by: { fieldManager: string; subresource?: string }): void
  remove(object: T): void
  /** Deletes each object of a kind. Those with finalizers are only marked. */
  deleteAll(kind: string): void
}

/** Hooks run in the order in which they stand here. */
export interface Kind<T extends KubeObject = KubeObject> extends UpdateRules<T> {
  /** A PUT to a name that doesn't exist creates the object. */
  createOnUpdate?: boolean
  /** A PUT without a resourceVersion is refused. */
  needsResourceVersion?: boolean
  /** Whether `allocate` runs before storage is asked, so that a PUT can't create and its errors come before any conflict. */
  allocatesFirst?: (release: Release) => boolean
  /** The version that it is stored in, for a kind whose rules see the request's version. */
  storageVersion?: string
  /** `settle` acts on a pasted object too. */
  settlesPasted?: boolean
  /** Its folder in etcd, where that isn't its plural. One message shows it. */
  storageFolder?: string

  /** For a kind whose validation needs code that few objects use, such as CEL: that validation, loaded for one request. */
  loadChecks?(body: Json, existing: T | undefined): Promise<Checks<T>>
  /** The objects that every cluster starts with, as manifests. */
  initial?(settings: ClusterSettings): JsonObject[]
  /** For the kind of namespaces: one that a request has named, and that is therefore assumed to exist. */
  assumed?(name: string): JsonObject
  /** The objects that every namespace starts with. */
  initialIn?(namespace: string): JsonObject[]
  /** Why the server can't convert this decoded object, which it then refuses like one that it can't decode. */
  conversionProblem?(object: T): string | undefined
  /** Runs whenever an object is decoded, from a request or from storage, in the version that it has there. */
  defaults?(object: T, release: Release): void
  /**
   * For a kind whose versions differ: a decoded copy in another version. The other hooks but `defaults` then see
   * `ruleVersion` alone, and the object is stored in it.
   */
  convert?(object: KubeObject, apiVersion: string, release: Release): KubeObject
  ruleVersion?(release: Release): string
  /** Picks what the cluster hands out, before the kind's preparation. Nothing is taken until the object is stored. */
  allocate?(object: T, old: T | undefined, context: Context): void
  prepareCreate?(object: T, context: Context): void
  /** It must leave the object as it is, and so must `warnings`. */
  validate?(object: T, root: Field, context: Context): void
  /** Tidies an object that passed validation. */
  canonicalize?(object: T): void
  /** What the object holds for itself while it is stored. */
  claims?(object: T): string[]
  /** The settings that a cluster must have had to hold this pasted object, where the scenario leaves them open. */
  impliedSettings?(object: T, settings: ClusterSettings): Partial<ClusterSettings>
  /** Fills in what a read adds to the stored object. */
  afterRead?(object: T, release: Release, settings: ClusterSettings): void
  /** What the server's own controllers do once it is written. `object` is a copy. */
  settle?(object: T, controller: Controller<T>, context: Context, old?: T): void
  /**
   * Acts on a copy that is about to be deleted. It stays if it then has finalizers, or if this returns `stays`.
   * The server sets the deletionTimestamp if this doesn't. `gracePeriodSeconds` is the request's.
   */
  beforeDelete?(object: T, context: Context, gracePeriodSeconds?: number): 'stays' | undefined
  /** Whether an object that is being deleted outlives its last finalizer. */
  outlivesFinalizers?(object: T): boolean

  /** `status` and the like. One that the release serves and that is missing here gets a caveat. */
  subresources?: Record<string, UpdateRules<T>>
  scale?: ScaleRules<T>
}

export type Checks<T extends KubeObject = KubeObject> = Pick<Kind<T>, 'validate' | 'validateUpdate' | 'settle'>

/** A kind in one API version, as a cluster serves it. */
export interface Resource {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
  /** As in the registry: `apps/Deployment`, `Pod`. */
  id: string
  /** Defined by a CRD, which rules out strategic merge. */
  custom: boolean
  verbs: readonly string[]
  subresources: readonly string[]
  /** The warning that each request gets. */
  deprecation?: string
  /** Holds for every write to it. */
  caveat?: string
  shape: Shape
  codec: Codec
  rules: Kind
  /** The same kind in another version, if there is one. */
  inVersion(apiVersion: string): Resource | undefined
}
