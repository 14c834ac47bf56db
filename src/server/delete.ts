import { clone } from '../values/json.ts'
import { notFound } from '../errors/refusal.ts'
import { mutatingAdmission, reviewOf, validatingAdmission } from './admit.ts'
import type { Exchange } from './exchange.ts'
import { markDeleted, persist } from './persist.ts'

/** kubectl asks for deletion in the background, which takes these off. */
const COLLECTOR_FINALIZERS = ['orphan', 'foregroundDeletion']

export function remove(exchange: Exchange): number {
  const { cluster, ruleResource, address, trace } = exchange
  const live = cluster.read({ ...address, resource: ruleResource })
  if (!live) throw notFound(exchange.subject())
  const object = clone(live)
  const { metadata } = object
  const review = reviewOf(exchange, 'delete', object)
  mutatingAdmission(exchange, review)
  validatingAdmission(exchange, review)
  trace.startFrom(object)
  metadata.finalizers &&= metadata.finalizers.filter((finalizer) => !COLLECTOR_FINALIZERS.includes(finalizer))
  const stays = ruleResource.rules.beforeDelete?.(object, exchange) === 'stays'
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
