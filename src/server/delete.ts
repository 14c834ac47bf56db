import { clone } from '../values/json.ts'
import type { KubeObject } from '../kinds/kind.ts'
import { change } from '../provenance/reasons.ts'
import { notFound } from '../errors/refusal.ts'
import { mutatingAdmission, reviewOf, validatingAdmission } from './admit.ts'
import type { Exchange } from './exchange.ts'
import { markDeleted, persist } from './persist.ts'
import type { WriteRequest } from './request.ts'

type Propagation = NonNullable<WriteRequest['propagationPolicy']>

/** What holds an object until the garbage collector has seen to its dependents. */
const COLLECTOR_FINALIZERS: Record<Propagation, string[]> = {
  Background: [],
  Foreground: ['foregroundDeletion'],
  Orphan: ['orphan'],
}
/** The garbage collector ignores these. */
const UNCOLLECTED_KINDS = ['Event', 'events.k8s.io/Event']

function setCollectorFinalizer({ metadata }: KubeObject, policy: Propagation): void {
  const wanted = COLLECTOR_FINALIZERS[policy]
  const present = metadata.finalizers ?? []
  const others = present.filter((finalizer) => !Object.values(COLLECTOR_FINALIZERS).flat().includes(finalizer))
  const finalizers = [...others, ...wanted]
  if (new Set(present).size === new Set(finalizers).size && wanted.every((one) => present.includes(one))) return
  const reason = `The delete's propagation policy is ${policy}. The garbage collector, which doesn't run here, goes by this.`
  change(metadata, 'finalizers', finalizers, reason)
}

export function remove(exchange: Exchange): number {
  const { cluster, ruleResource, address, trace, request } = exchange
  const live = cluster.read({ ...address, resource: ruleResource })
  if (!live) throw notFound(exchange.subject())
  const object = clone(live)
  const { metadata } = object
  const review = reviewOf(exchange, 'delete', object)
  mutatingAdmission(exchange, review)
  validatingAdmission(exchange, review)
  trace.startFrom(clone(object))
  const policy = UNCOLLECTED_KINDS.includes(ruleResource.id) ? undefined : request.propagationPolicy
  setCollectorFinalizer(object, policy ?? 'Background')
  const stays = ruleResource.rules.beforeDelete?.(object, exchange, request.gracePeriodSeconds) === 'stays'
  const isAlreadyWaiting =
    live.metadata.deletionTimestamp && metadata.deletionGracePeriodSeconds === live.metadata.deletionGracePeriodSeconds
  if (stays && isAlreadyWaiting) return 200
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
