// The last stages of a write: storage, and what the server's own controllers then do.
import { clone } from '../field/json.ts'
import type { Controller, KubeObject } from '../kinds/kind.ts'
import type { Exchange } from './exchange.ts'
import type { Address } from './request.ts'

function controllerFor(exchange: Exchange): Controller<KubeObject> {
  const { cluster, ruled: resource } = exchange
  const addressOf = ({ metadata }: KubeObject): Address => ({
    resource,
    name: metadata.name!,
    namespace: metadata.namespace,
  })
  return {
    update(object, by) {
      exchange.updateStored(resource.id, object, by)
      return clone(cluster.read(addressOf(object))!)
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
