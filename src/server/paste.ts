// Puts an object into storage as it is: one pasted from `kubectl get`, or one that every cluster starts with.
import type { JsonObject } from '../field/json.ts'
import { seededUid } from '../field/random.ts'
import { timeText } from '../field/time.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import type { Reading } from '../schema/codec.ts'
import type { Cluster } from './cluster.ts'
import { Exchange } from './exchange.ts'
import { settle } from './persist.ts'
import type { Address } from './request.ts'

function place(cluster: Cluster, address: Address, object: KubeObject): void {
  const { resource, namespace, name } = address
  object.metadata.uid ??= seededUid(`${resource.id}/${namespace}/${name}`)
  object.metadata.creationTimestamp ??= timeText(cluster.time)
  cluster.paste(address, object)
}

/** Adds what the cluster, or the namespace if one is named, has held of this kind from the start. */
export function addInitialObjects(cluster: Cluster, resource: Resource, namespace?: string): void {
  const { rules, id } = resource
  const isDue =
    namespace === undefined ? 'initial' in rules : 'initialIn' in rules && !cluster.isNamespaceAhead(namespace)
  if (!isDue || !cluster.isFirstUseOf(`${id} ${namespace}`)) return
  for (const manifest of namespace === undefined ? rules.initial!(cluster.settings) : rules.initialIn!(namespace)) {
    const { object } = resource.codec.decode(manifest, 'json', cluster.release)
    const address = { resource, name: object.metadata.name!, namespace: object.metadata.namespace }
    // A resourceVersion of its own keeps the other objects' from depending on when this kind was first used.
    object.metadata.resourceVersion = '12'
    if (!cluster.read(address)) place(cluster, address, object)
  }
}

/** Returns why no cluster could hold it, if so. */
export function paste(cluster: Cluster, address: Address, manifest: JsonObject): Reading['problem'] {
  const { codec, rules } = address.resource
  const { object, problem } = codec.decode(manifest, 'json', cluster.release)
  if (problem) return problem
  cluster.settings = { ...cluster.settings, ...rules.impliedSettings?.(object, cluster.settings), ...cluster.given }
  const { creationTimestamp, managedFields = [] } = object.metadata
  const times = [
    creationTimestamp,
    ...managedFields.map(({ time }) => time),
    ...(JSON.stringify(manifest.status ?? '', (_, value: unknown) => (typeof value === 'bigint' ? 0 : value)).match(
      /\d{4}-\d\d-\d\dT[\d:]{8}Z/g,
    ) ?? []),
  ]
  cluster.time = Math.max(cluster.time, ...times.map((time) => Date.parse(time ?? '') || 0))
  place(cluster, address, object)
  if (rules.settlesPasted) settle(new Exchange(cluster, { ...address, method: 'PUT', format: 'object', body: null }))
  return undefined
}
