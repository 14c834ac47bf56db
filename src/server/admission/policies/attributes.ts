// A request as policies and webhooks see it: in its own API version, and as a Scale on the scale subresource.
import type { KubeObject, Resource } from '../../../kinds/kind.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'
import { clone, isObject, type JsonObject } from '../../../values/json.ts'
import { encodedOnce } from '../../cluster.ts'
import { ADMIN, type WriteRequest } from '../../request.ts'
import { scaleOf } from '../../scale.ts'
import { convert } from '../../versions.ts'
import type { Review } from '../plugin.ts'
import { readNamespace, type Surroundings } from './surroundings.ts'

export type Phase = 'mutating' | 'validating'

const OPERATIONS = { create: 'CREATE', update: 'UPDATE', delete: 'DELETE' } as const
const OPTION_KINDS = { create: 'CreateOptions', update: 'UpdateOptions', delete: 'DeleteOptions' } as const
const FIELD_VALIDATIONS = { strict: 'Strict', warn: 'Warn', ignore: 'Ignore' } as const

const groupVersionOf = ({ apiVersion }: Resource): JsonObject => ({
  group: groupOf(apiVersion),
  version: versionOf(apiVersion),
})

/** The server's caches of built-in objects hold neither their type nor their managedFields. */
export function asCached({ apiVersion: _apiVersion, kind: _kind, metadata, ...rest }: JsonObject): JsonObject {
  const { managedFields: _managedFields, ...kept } = isObject(metadata) ? metadata : {}
  return { ...rest, metadata: kept }
}

function optionsOf(request: WriteRequest, operation: Review['operation']): JsonObject {
  const { dryRun, fieldManager, validation, gracePeriodSeconds, propagationPolicy = 'Background' } = request
  const common = { kind: OPTION_KINDS[operation], apiVersion: 'meta.k8s.io/v1', dryRun: dryRun ? ['All'] : undefined }
  if (operation === 'delete') return { ...common, gracePeriodSeconds, propagationPolicy }
  return { ...common, fieldManager, fieldValidation: validation && FIELD_VALIDATIONS[validation] }
}

export class Attributes {
  readonly operation: string
  /** In the version that the request was sent to. */
  readonly resource: Resource
  /** This, `name` and `namespace` are empty where the request has none. */
  readonly subresource: string
  readonly name: string
  /** A namespace counts as being in itself. */
  readonly namespace: string
  readonly #objects = new Map<Resource, JsonObject>()
  readonly #oldObjects = new Map<Resource, JsonObject>()
  readonly #requests = new Map<Resource, JsonObject>()
  #namespaceObject: JsonObject | null | undefined

  constructor(
    readonly review: Review,
    readonly surroundings: Surroundings,
    readonly phase: Phase,
  ) {
    const { request, object, operation, namespace = '' } = review
    this.operation = OPERATIONS[operation]
    this.resource = request.resource
    this.subresource = request.subresource ?? ''
    this.name = request.name || (phase === 'validating' && object.metadata.name) || ''
    this.namespace = this.resource.id === 'Namespace' ? request.name : namespace
  }

  /** The type of `object` for a rule that matched this version of the resource. */
  objectType(matched: Resource): Resource {
    return (this.subresource === 'scale' && this.surroundings.scale) || matched
  }

  /** As it was when it was first asked for. Null in a delete. */
  object(matched: Resource): JsonObject | null {
    const { operation, object } = this.review
    return operation === 'delete' ? null : this.#encoded(object, matched, this.#objects)
  }

  /** Null in a create. */
  oldObject(matched: Resource): JsonObject | null {
    const { operation, object, old } = this.review
    const stored = operation === 'delete' ? object : old
    return stored ? this.#encoded(stored, matched, this.#oldObjects) : null
  }

  /** Those of the new object and of the old one. A selector may match either. */
  labelSets(): Record<string, string>[] {
    if (this.subresource === 'scale') return [{}]
    const { object, old } = this.review
    return (old ? [object, old] : [object]).map(({ metadata }) => metadata.labels ?? {})
  }

  /** Nothing for a cluster-scoped object, which every namespaceSelector matches. */
  namespaceLabels(): Record<string, string> | undefined {
    const { object, old } = this.review
    if (this.resource.id === 'Namespace') return ((this.subresource && old) || object).metadata.labels ?? {}
    return this.namespace ? (readNamespace(this.surroundings, this.namespace)?.metadata.labels ?? {}) : undefined
  }

  namespaceObject(): JsonObject | null {
    if (this.#namespaceObject !== undefined) return this.#namespaceObject
    const namespace = this.resource.namespaced ? readNamespace(this.surroundings, this.namespace) : undefined
    this.#namespaceObject = namespace ? asCached(encodedOnce(namespace, this.surroundings.namespaces)) : null
    return this.#namespaceObject
  }

  /** The `request` of an expression. Conditions are told the resource that was asked for, whichever matched. */
  request(matched: Resource, isForConditions = false): JsonObject {
    const request = this.#requests.get(matched) ?? this.#describeRequest(matched)
    this.#requests.set(matched, request)
    return isForConditions && matched !== this.resource ? { ...request, resource: request.requestResource } : request
  }

  #describeRequest(matched: Resource): JsonObject {
    const { request, user, operation } = this.review
    const kindOf = (resource: Resource): JsonObject => ({ ...groupVersionOf(resource), kind: resource.kind })
    const resourceOf = (resource: Resource): JsonObject => ({ ...groupVersionOf(resource), resource: resource.plural })
    return {
      uid: '',
      kind: kindOf(this.objectType(matched)),
      resource: resourceOf(matched),
      subResource: this.subresource || undefined,
      requestKind: kindOf(this.objectType(this.resource)),
      requestResource: resourceOf(this.resource),
      requestSubResource: this.subresource || undefined,
      name: this.name || undefined,
      namespace: this.namespace || undefined,
      operation: this.operation,
      userInfo: { username: user.name, uid: user === ADMIN ? user.name : undefined, groups: user.groups },
      object: null,
      oldObject: null,
      dryRun: Boolean(request.dryRun),
      options: optionsOf(request, operation),
    }
  }

  #encoded(object: KubeObject, matched: Resource, known: Map<Resource, JsonObject>): JsonObject {
    const json = known.get(matched) ?? this.#encode(object, matched)
    known.set(matched, json)
    return json
  }

  #encode(object: KubeObject, matched: Resource): JsonObject {
    const { resource } = this.review
    const type = this.objectType(matched)
    if (type !== matched && resource.rules.scale) {
      const scale = scaleOf(object, resource.rules.scale, type)
      if (this.phase === 'validating') delete scale.metadata.managedFields
      return type.codec.encode(scale)
    }
    const converted = convert(object, resource, matched, this.surroundings.cluster.release)
    const json = matched.codec.encode({ ...converted, apiVersion: matched.apiVersion, kind: matched.kind })
    // The record of a mutation must not see what later stages change.
    return this.phase === 'validating' ? json : clone(json)
  }
}
