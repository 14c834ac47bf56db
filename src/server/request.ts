import type { Json, JsonObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import type { Refusal } from '../errors/refusal.ts'
import type { Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'
import type { PolicyRecord } from './admission/policies/record.ts'
import type { Table } from './tables/table.ts'
import type { TraceEntry } from '../provenance/trace.ts'

export type { Table }

export const CONTENT_TYPES = {
  object: 'application/json',
  strategic: 'application/strategic-merge-patch+json',
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
  apply: 'application/apply-patch+yaml',
} as const

/** Where an object is, or would be. */
export interface Address {
  resource: Resource
  /** Only for a namespaced resource. */
  namespace?: string
  /** Empty in a create that leaves the name to the server. */
  name: string
}

export interface User {
  name: string
  groups: string[]
}

export const ADMIN: User = { name: 'admin', groups: ['system:masters', 'system:authenticated'] }

/** What any request may carry. */
export interface RequestOptions {
  /** `ADMIN` by default. Everybody is authorised. */
  user?: User
  /** A write is answered as usual, and nothing is stored. */
  dryRun?: boolean
  /** Namespaces that the client has yet to create. Any other that isn't stored is assumed to exist. */
  namespacesAhead?: ReadonlySet<string>
}

/** Asks what is served under an apiVersion and a kind. */
export interface DiscoveryRequest extends RequestOptions {
  method: 'DISCOVER'
  apiVersion: string
  kind: string
}

/** Asks for every type that is served. */
export interface TypesRequest extends RequestOptions {
  method: 'TYPES'
}

/** A type in one version, with every name that discovery lists for it. */
export interface NamedType {
  apiVersion: string
  kind: string
  plural: string
  singular: string
  shortNames: string[]
  categories: string[]
  namespaced: boolean
}

export interface GetRequest extends Address, RequestOptions {
  method: 'GET'
  /** Asks for the row that `kubectl get` prints, too. */
  asTable?: boolean
  subresource?: string
}

export interface ListRequest extends RequestOptions {
  method: 'LIST'
  resource: Resource
  /** Without one, the objects of all namespaces. */
  namespace?: string
  labelSelector?: string
  fieldSelector?: string
  asTable?: boolean
}

/** No real server takes this: it puts an object from `kubectl get` into storage, with no validation or admission. */
export interface StoreRequest extends Address, RequestOptions {
  method: 'STORE'
  body: JsonObject
}

export interface WriteRequest extends Address, RequestOptions {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  subresource?: string
  format: keyof typeof CONTENT_TYPES
  body: Json
  /** For a patch that was sent as it was typed: why it isn't JSON, and the keys that it repeats. */
  syntaxError?: string
  repeatedKeys?: Path[]
  fieldManager?: string
  /** The client's name, which stands in for a field manager that it doesn't state. */
  userAgent?: string
  force?: boolean
  validation?: 'strict' | 'warn' | 'ignore'
  /** For a delete. `Background` by default, as kubectl asks. */
  propagationPolicy?: 'Background' | 'Foreground' | 'Orphan'
  gracePeriodSeconds?: number
}

export type Request = DiscoveryRequest | TypesRequest | GetRequest | ListRequest | StoreRequest | WriteRequest

export interface Response {
  code: number
  /** For a discovery that found the kind. */
  resource?: Resource
  /** For a request for all types: the preferred group and version come first. */
  types?: NamedType[]
  /** For a list, in the order of namespace and name. */
  items?: JsonObject[]
  table?: Table
  /** For a get or a list: the cluster's time in milliseconds, which is a client's clock too. */
  date?: number
  /** As a GET now returns it; null once deleted. Absent on a refusal. */
  object?: JsonObject | null
  refusal?: Refusal
  /** On a refusal: the object as far as the server had got with it. */
  attempted?: JsonObject
  /** Whether storage changed. */
  stored: boolean
  warnings: string[]
  caveats: string[]
  trace: TraceEntry[]
  /** What each admission policy of the cluster made of a write. */
  policies?: PolicyRecord[]
}

/** All that a client knows of a cluster. */
export interface Server {
  /** What a real client learns from /version and the OpenAPI documents. */
  readonly release: Release
  handle(request: Request): Promise<Response>
}

export function urlOf({ resource, namespace, name, subresource, method, ...options }: WriteRequest): string {
  const root = resource.apiVersion.includes('/') ? 'apis' : 'api'
  const path = [
    root,
    resource.apiVersion,
    namespace && `namespaces/${namespace}`,
    resource.plural,
    method !== 'POST' && name,
    subresource,
  ]
  const query = [
    options.dryRun && 'dryRun=All',
    options.fieldManager && `fieldManager=${encodeURIComponent(options.fieldManager.toWellFormed())}`,
    options.validation && `fieldValidation=${options.validation.replace(/^./, (first) => first.toUpperCase())}`,
    options.format === 'apply' && `force=${Boolean(options.force)}`,
  ].filter(Boolean)
  return `/${path.filter(Boolean).join('/')}${query.length > 0 ? `?${query.join('&')}` : ''}`
}
