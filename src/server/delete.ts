import { clone } from '../field/json.ts'
import { change } from '../field/reasons.ts'
import { notFound } from '../field/refusal.ts'
import { mutatingAdmission, validatingAdmission } from './admit.ts'
import type { Exchange } from './exchange.ts'
import { persist } from './persist.ts'

/** kubectl asks for deletion in the background, which takes these off. */
const COLLECTOR_FINALIZERS = ['orphan', 'foregroundDeletion']

export function remove(exchange: Exchange): number {
  const { cluster, ruled, address, trace } = exchange
  const live = cluster.read({ ...address, resource: ruled })
  if (!live) throw notFound(exchange.subject())
  const object = clone(live)
  const { metadata } = object
  mutatingAdmission(exchange, 'delete', object)
  validatingAdmission(exchange, 'delete', object)
  trace.startFrom(object)
  metadata.finalizers &&= metadata.finalizers.filter((finalizer) => !COLLECTOR_FINALIZERS.includes(finalizer))
  const stays = ruled.rules.beforeDelete?.(object, exchange) === 'stays'
  if (!stays && !metadata.finalizers?.length) {
    cluster.remove(address)
    exchange.stored = true
    return 200
  }
  if (!metadata.deletionTimestamp) {
    metadata.deletionGracePeriodSeconds = 0
    change(
      metadata,
      'deletionTimestamp',
      exchange.now,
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
  if (!stays) metadata.deletionGracePeriodSeconds = 0
  trace.record('metadata', object)
  persist(exchange, object)
  return 200
}
