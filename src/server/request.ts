import type { Json, JsonObject } from '../field/json.ts'
import type { Path } from '../field/path.ts'
import type { Refusal } from '../field/refusal.ts'
import type { Resource } from '../kinds/kind.ts'
import type { TraceEntry } from './trace.ts'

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

export interface Request extends Address {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  subresource?: string
  format: keyof typeof CONTENT_TYPES
  body: Json
  /** For a patch that was sent as it was typed: why it isn't JSON, and the keys that it repeats. */
  syntaxError?: string
  repeatedKeys?: Path[]
  fieldManager?: string
  force?: boolean
  validation?: 'strict' | 'warn' | 'ignore'
}

export interface Response {
  code: number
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
}

export function urlOf({ resource, namespace, name, subresource, method, ...options }: Request): string {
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
    options.fieldManager && `fieldManager=${encodeURIComponent(options.fieldManager.toWellFormed())}`,
    options.validation && `fieldValidation=${options.validation.replace(/^./, (first) => first.toUpperCase())}`,
    options.format === 'apply' && `force=${Boolean(options.force)}`,
  ].filter(Boolean)
  return `/${path.filter(Boolean).join('/')}${query.length > 0 ? `?${query.join('&')}` : ''}`
}
