// The last stages of a write: storage, and what the server's own controllers then do.
import { clone } from '../field/json.ts'
import type { Controller, KubeObject } from '../kinds/kind.ts'
import { Exchange } from './exchange.ts'
import { recordUpdate } from './field-management.ts'
import type { Address } from './request.ts'

function controllerFor({ cluster, ruled: resource }: Exchange): Controller<KubeObject> {
  const addressOf = ({ metadata }: KubeObject): Address => ({
    resource,
    name: metadata.name!,
    namespace: metadata.namespace,
  })
  return {
    update(object, by) {
      const [address, written] = [addressOf(object), clone(object)]
      const exchange = new Exchange(cluster, { ...address, ...by, method: 'PUT', format: 'object', body: null })
      recordUpdate(exchange, resource, written, cluster.read(address))
      cluster.write(address, written)
      return clone(cluster.read(address)!)
    },
    remove: (object) => cluster.remove(addressOf(object)),
  }
}

export function persist(exchange: Exchange, object: KubeObject): void {
  const { cluster, ruled, trace } = exchange
  const address = { ...exchange.address, resource: ruled }
  exchange.stored = cluster.write(address, object)
  const stored = cluster.read(address)!
  trace.record('storage', stored)
  if (!ruled.rules.settle) return
  ruled.rules.settle(clone(stored), controllerFor(exchange), exchange)
  const settled = cluster.read(address)
  if (settled) trace.record('controllers', settled)
}
