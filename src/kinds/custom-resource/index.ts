import type { Release } from '../../releases/release.ts'
import type { Schemas } from '../../schema/schemas.ts'
import type { ClusterView, Resource } from '../kind.ts'

/** The resource that a stored CRD defines. Custom resources aren't modelled yet, so none is found. */
export function findCustomResource(
  _type: { apiVersion: string; kind: string },
  _cluster: ClusterView,
  _release: Release,
  _schemas: Schemas,
): Promise<Resource | undefined> {
  return Promise.resolve(undefined)
}
