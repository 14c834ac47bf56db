// Finds the objects that a binding gives its policy as `params`.
import { matches } from '../../../checks/selector.ts'
import type { KubeObject, Resource } from '../../../kinds/kind.ts'
import type { ParamRef } from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { JsonObject } from '../../../values/json.ts'
import type { Cluster } from '../../cluster.ts'
import { addInitialObjects } from '../../paste.ts'
import { asCached, type Attributes } from './attributes.ts'

export const NO_PARAMS = 'no params found for policy binding with `Deny` parameterNotFoundAction'

export interface Param {
  /** `namespace/name`, or the name alone. */
  name: string
  object: JsonObject
}

function candidates(
  resource: Resource,
  { name, selector }: ParamRef,
  namespace: string | undefined,
  cluster: Cluster,
): KubeObject[] {
  if (!name) return cluster.list(resource.id, namespace).filter(({ metadata }) => matches(selector, metadata.labels))
  const named = cluster.get(resource.id, name, namespace)
  return named ? [named] : []
}

/** A `problem` is in the server's words. */
export function findParams(
  resource: Resource,
  reference: ParamRef,
  attributes: Attributes,
): { params: Param[] } | { problem: string } {
  const { cluster } = attributes.surroundings
  const namespace = resource.namespaced ? reference.namespace || attributes.namespace : undefined
  if (namespace === '')
    return { problem: 'cannot use namespaced paramRef in policy binding that matches cluster-scoped resources' }
  if (reference.namespace && !resource.namespaced)
    return { problem: 'paramRef.namespace must not be provided for a cluster-scoped `paramKind`' }
  const isKnownNamespace = namespace !== undefined && cluster.namedNamespaces.includes(namespace)
  addInitialObjects(cluster, { resource, name: '', namespace: isKnownNamespace ? namespace : undefined })
  const params = candidates(resource, reference, namespace, cluster).flatMap(({ metadata: { name = '' } }): Param[] => {
    const stored = cluster.fetch({ resource, name, namespace })
    if (!stored) return []
    // Only a validating policy is told the type of a built-in param.
    const type = attributes.phase === 'validating' && { apiVersion: resource.apiVersion, kind: resource.kind }
    const object = resource.custom ? stored : { ...type, ...asCached(stored) }
    return [{ name: namespace ? `${namespace}/${name}` : name, object }]
  })
  if (params.length === 0 && reference.parameterNotFoundAction === 'Deny') return { problem: NO_PARAMS }
  return { params }
}
