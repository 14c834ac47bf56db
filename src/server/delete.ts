import { clone } from '../field/json.ts'
import { notFound } from '../field/refusal.ts'
import { mutatingAdmission, validatingAdmission } from './admit.ts'
import type { Exchange } from './exchange.ts'
import { markDeleted, persist } from './persist.ts'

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
  markDeleted(object, exchange.now)
  if (!stays) metadata.deletionGracePeriodSeconds = 0
  trace.record('preparation', object, 'Set by the server as it deletes the object.')
  persist(exchange, object)
  return 200
}
