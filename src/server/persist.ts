// The last stages of a write: storage, and what the server's own controllers then do.
import { clone } from '../values/json.ts'
import { change } from '../provenance/reasons.ts'
import type { Controller, KubeObject } from '../kinds/kind.ts'
import type { Exchange } from './exchange.ts'
import type { Address } from './request.ts'
import { fitIntoStorage } from './size.ts'
import { storeNew } from './store-new.ts'

function controllerFor(exchange: Exchange): Controller<KubeObject> {
  const { cluster, ruleResource: resource } = exchange
  const addressOf = ({ metadata }: KubeObject): Address => ({
    resource,
    name: metadata.name ?? '',
    namespace: metadata.namespace,
  })
  return {
    update: (object, by) => exchange.updateStored(resource.id, object, by),
    remove: (object) => cluster.remove(addressOf(object)),
    deleteAll(kind) {
      for (const found of cluster.list(kind)) {
        const object = clone(found)
        const address = {
          ...addressOf(object),
          resource: cluster.resourceOf(kind, object.metadata.name ?? '', object.metadata.namespace),
        }
        markDeleted(object, exchange.now)
        if (object.metadata.finalizers?.length) cluster.write(address, object)
        else cluster.remove(address)
      }
    },
  }
}

export function markDeleted({ metadata }: KubeObject, now: string): void {
  if (metadata.deletionTimestamp) return
  metadata.deletionGracePeriodSeconds = 0
  change(
    metadata,
    'deletionTimestamp',
    now,
    'The object is marked for deletion, and stays until its finalizers are gone.',
  )
  if (metadata.generation)
    change(
      metadata,
      'generation',
      Number(metadata.generation) + 1,
      'Marking an object for deletion counts as a new generation.',
    )
}

export function settle(exchange: Exchange, old?: KubeObject): void {
  const { cluster, ruleResource, trace } = exchange
  const address = { ...exchange.address, resource: ruleResource }
  const rules = exchange.checks?.settle ? exchange.checks : ruleResource.rules
  const written = rules.settle && !exchange.request.dryRun && cluster.read(address)
  if (!written) return
  rules.settle?.(ruleResource.codec.throughStorage(written), controllerFor(exchange), exchange, old)
  const settled = cluster.read(address)
  if (settled) trace.recordFinal('controllers', settled)
}

/** Outside its metadata, a custom object loses in storage only what the stored version's schema doesn't keep. */
function explainPruning({ ruleResource: { rules, apiVersion }, trace }: Exchange): void {
  for (const entry of trace.entries)
    if (entry.stage === 'storage' && entry.after === undefined && !entry.path.includes('metadata'))
      entry.reason = `Pruned: the object is stored as ${rules.storageVersion ?? apiVersion}, whose schema doesn't keep this.`
}

export function persist(exchange: Exchange, object: KubeObject): void {
  const { cluster, ruleResource, trace } = exchange
  const address = { ...exchange.address, resource: ruleResource }
  const old = cluster.read(address)
  const fits = fitIntoStorage(object, exchange)
  // The trace copied the object before validation. Since then only `canonicalize` and `fitIntoStorage` may have changed it.
  const hasCopy = fits && !ruleResource.rules.canonicalize && !cluster.skipsTraces
  exchange.stored =
    old || !hasCopy ? cluster.write(address, object) : storeNew(exchange, address, object, trace.latest as KubeObject)
  trace.recordFinal('storage', cluster.read(address) ?? object)
  if (ruleResource.custom) explainPruning(exchange)
  settle(exchange, old)
}
