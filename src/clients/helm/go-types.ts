// Helm makes a strategic patch from the Go types that it was built with, not from the server's schema.
import type { Resource } from '../../kinds/kind.ts'
import type { Release } from '../../releases/release.ts'
import { minorOf } from '../../releases/versions.ts'
import { structCodec } from '../../schema/codec.ts'
import { KNOWN_RESOURCES } from '../../schema/resources.ts'
import { Schemas } from '../../schema/schemas.ts'
import type { Shape } from '../../schema/shape.ts'
import type { JsonObject } from '../../values/json.ts'
import type { HelmVersion } from './version.ts'

/** The release of Kubernetes whose types Helm 3.19 and Helm 4.2 have. */
const BUILT_WITH: Record<HelmVersion, Schemas> = { 3: new Schemas(34), 4: new Schemas(36) }

const isUntyped = ({ custom, kind, apiVersion }: Resource): boolean =>
  custom || kind === 'APIService' || kind === 'PodSecurityPolicy' || apiVersion === 'apiextensions.k8s.io/v1beta1'

async function typeOf(resource: Resource, release: Release, version: HelmVersion): Promise<Shape | undefined> {
  if (isUntyped(resource)) return undefined
  const schemas = BUILT_WITH[version]
  if (schemas.minor === release.minor) return resource.shape
  const known = KNOWN_RESOURCES.filter(
    ({ apiVersion, kind, releases: [oldest] }) =>
      apiVersion === resource.apiVersion && kind === resource.kind && minorOf(oldest) <= schemas.minor,
  )
  if (known.length === 0) return undefined
  const served = known.find(({ releases: [, newest] }) => schemas.minor <= minorOf(newest))
  // The types of an API stay in the client after the server has dropped it.
  return served ? schemas.load(served.type) : resource.shape
}

const knownTypes: Record<HelmVersion, WeakMap<Resource, Shape | undefined>> = { 3: new WeakMap(), 4: new WeakMap() }

/** Nothing if Helm has no type for the kind, or the manifest doesn't fit it. */
export async function patchTypeOf(
  resource: Resource,
  manifest: JsonObject,
  release: Release,
  version: HelmVersion,
): Promise<Shape | undefined> {
  const known = knownTypes[version]
  if (!known.has(resource)) known.set(resource, await typeOf(resource, release, version))
  const shape = known.get(resource)
  return shape && !structCodec(shape).decode(manifest, 'converter', release).problem ? shape : undefined
}
