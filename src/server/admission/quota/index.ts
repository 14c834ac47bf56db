// The server enforces a quota's status, which a controller fills in. Here only a pasted or patched status is there.
import { clone, isEmpty, sortedKeys } from '../../../values/json.ts'
import { nanosOf, parseSum } from '../../../values/quantity.ts'
import type { Context, KubeObject } from '../../../kinds/kind.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import type { ResourceQuota } from '../../../schema/generated/types/core-v1.ts'
import { denial, type Plugin, type Review } from '../plugin.ts'
import { amountsText, asStored, growth, only, sum } from './amounts.ts'
import type { Meter } from './meter.ts'
import { meterOf } from './meters.ts'

const trackedIn = (hard: ResourceList | undefined, meter: Meter): string[] =>
  sortedKeys(hard).filter((name) => meter.tracks(name))

function covers({ spec: { scopes = [], scopeSelector } }: ResourceQuota, object: KubeObject, meter: Meter): boolean {
  const all = [
    ...scopes.map((scopeName) => ({ scopeName, operator: 'Exists' })),
    ...(scopeSelector?.matchExpressions ?? []),
  ]
  return all.every((scope) => meter.isInScope?.(object, scope))
}

function unreadiness({ metadata, status }: ResourceQuota, object: KubeObject, meter: Meter): string | undefined {
  const names = trackedIn(status.hard, meter)
  const omitted = meter.omission?.(object, names)
  if (omitted) return `failed quota: ${metadata.name}: ${omitted}`
  if (names.every((name) => status.used?.[name] !== undefined)) return undefined
  return `status unknown for quota: ${metadata.name}, resources: ${names.join(',')}`
}

function excess(
  { metadata, status: { hard = {}, used = {} } }: ResourceQuota,
  asked: ResourceList,
): string | undefined {
  const after = sum(used, asked)
  const names = sortedKeys(asked).filter((name) => parseSum(after[name] ?? '0').nanos > nanosOf(hard[name] ?? '0'))
  if (names.length === 0) return undefined
  const [requested, before, limited] = [asked, used, hard].map((list) => amountsText(only(list, names)))
  return `exceeded quota: ${metadata.name}, requested: ${requested}, used: ${before}, limited: ${limited}`
}

/** An object that comes into a quota's scope is charged in full. */
function chargeOf(quota: ResourceQuota, { object, old }: Review, meter: Meter, context: Context): ResourceList {
  return growth(meter.usage(object, context), old && covers(quota, old, meter) ? meter.usage(old, context) : undefined)
}

function noteUncounted(quota: ResourceQuota, review: Review, meter: Meter, context: Context): void {
  const names = trackedIn(quota.spec.hard, meter).filter((name) => quota.status.hard?.[name] === undefined)
  if (isEmpty(only(chargeOf(quota, review, meter, context), names)) && !meter.omission?.(review.object, names)) return
  context.caveat(
    `The ResourceQuota ${quota.metadata.name} wasn't enforced: the server goes by its status, which a controller fills in and none runs here. Paste it with its status to see it act.`,
  )
}

export const plugin: Plugin = {
  name: 'ResourceQuota',
  validate(review, context) {
    const { operation, resource, namespace, object, old } = review
    const meter = meterOf(resource)
    if (!meter) return
    if (old ? !meter.chargesUpdate?.(object, old, context) : operation !== 'create') return
    const quotas = context.cluster
      .list<ResourceQuota>('ResourceQuota', namespace)
      .filter((quota) => covers(quota, object, meter))
    for (const quota of quotas) noteUncounted(quota, review, meter, context)
    const charges = quotas.map((quota) =>
      only(chargeOf(quota, review, meter, context), trackedIn(quota.status.hard, meter)),
    )
    const problem = [
      ...quotas.map((quota) => unreadiness(quota, object, meter)),
      // What a status reports has happened already, so it is charged and never refused.
      ...(context.subresource === 'status' ? [] : quotas.map((quota, index) => excess(quota, charges[index] ?? {}))),
    ].find(Boolean)
    if (problem) throw denial(object, context, problem)
    quotas.forEach((quota, index) => {
      if (isEmpty(charges[index])) return
      const charged = {
        ...clone(quota),
        status: { ...clone(quota.status), used: asStored(sum(quota.status.used, charges[index])) },
      }
      context.updateStored('ResourceQuota', charged, { fieldManager: 'kube-apiserver', subresource: 'status' })
    })
  },
}
