import type { Subject } from '../errors/refusal.ts'
import { timeText } from '../values/time.ts'
import type { Checks, ClusterSettings, KubeObject, Resource } from '../kinds/kind.ts'
import type { Release } from '../releases/release.ts'
import { groupOf } from '../schema/resources.ts'
import type { Shape } from '../schema/shape.ts'
import type { AdmissionContext, Plugin } from './admission/plugin.ts'
import type { PolicyRecord } from './admission/policies/record.ts'
import type { Cluster } from './cluster.ts'
import { recordUpdate } from './field-management.ts'
import type { Address, WriteRequest } from './request.ts'
import { SkippedTrace, Trace } from '../provenance/trace.ts'
import { ruleResourceOf } from './versions.ts'

export const subjectOf = ({ apiVersion, kind, plural }: Resource, name: string): Subject => ({
  group: groupOf(apiVersion),
  kind,
  plural,
  name,
})

/** One request on its way through the server, with all that the stages collect. Rules see it as their `Context`. */
export class Exchange implements AdmissionContext {
  readonly release: Release
  readonly settings: ClusterSettings
  readonly apiVersion: string
  readonly subresource: string | undefined
  readonly now: string
  /** The request's resource in the version that its rules see. */
  readonly ruleResource: Resource
  readonly trace: Trace
  readonly warnings = new Set<string>()
  readonly caveats = new Set<string>()
  readonly policies: PolicyRecord[] = []
  /** It differs from the request's once a name has been generated. */
  address: Address
  stored = false
  /** Through 1.22 an apply that changes nothing goes on with the old object itself, so its annotations change too. */
  sharesOldAnnotations = false

  constructor(
    readonly cluster: Cluster,
    readonly request: WriteRequest,
    readonly plugins: readonly Plugin[] = [],
    /** The validation that the kind loaded for this request, in place of its own. */
    readonly checks?: Checks,
  ) {
    this.release = cluster.release
    this.settings = cluster.settings
    this.trace = cluster.skipsTraces ? new SkippedTrace() : new Trace()
    this.apiVersion = request.resource.apiVersion
    this.subresource = request.subresource
    this.now = timeText(cluster.time)
    this.ruleResource = ruleResourceOf(request.resource, cluster.release)
    this.address = { resource: request.resource, namespace: request.namespace, name: request.name }
  }

  get metadataShape(): Shape {
    return this.cluster.catalog.schemas.shape('meta:v1.ObjectMeta')
  }

  subject(object?: KubeObject): Subject {
    return subjectOf(this.request.resource, object?.metadata.name ?? this.address.name)
  }

  updateStored(kind: string, object: KubeObject, by: { fieldManager: string; subresource?: string }): void {
    const { name = '', namespace } = object.metadata
    const address = { resource: this.cluster.resourceOf(kind, name, namespace), name, namespace }
    const written = { ...object, metadata: { ...object.metadata } }
    const exchange = new Exchange(this.cluster, { ...address, ...by, method: 'PUT', format: 'object', body: null })
    recordUpdate(exchange, address.resource, written, this.cluster.read(address))
    this.cluster.write(address, written)
  }

  warn(text: string): void {
    // The server leaves out a warning that can't stand in a header.
    if (this.release.since(19) && !/\p{Cc}/u.test(text)) this.warnings.add(text)
  }

  caveat(text: string): void {
    this.caveats.add(text)
  }
}
