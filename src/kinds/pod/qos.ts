import { isEmpty } from '../../values/json.ts'
import { nanosOf } from '../../values/quantity.ts'
import type { Release } from '../../releases/release.ts'
import type { PodSpec } from '../../schema/generated/types/core-v1.ts'

export const QOS_REASONS = {
  BestEffort: 'BestEffort, because nothing requests or limits CPU or memory.',
  Burstable:
    "Burstable, because some CPU or memory is requested or limited, but limits don't equal requests for both throughout.",
  Guaranteed: 'Guaranteed, because CPU and memory are limited throughout, and requests equal limits.',
}

export function qosClass(
  { resources, containers = [], initContainers = [] }: PodSpec,
  release: Release,
): keyof typeof QOS_REASONS {
  // From 1.37 resources that name no amount leave the class to the containers.
  const statesOwn = release.before(37) || !isEmpty(resources?.limits) || !isEmpty(resources?.requests)
  const parts =
    resources && statesOwn && release.enabled('PodLevelResources')
      ? [resources]
      : [...containers, ...initContainers].map((container) => container.resources)
  const amounts = (side: 'limits' | 'requests', name: string): bigint[] =>
    parts.map((part) => nanosOf(part[side]?.[name] ?? '0')).filter((amount) => amount > 0n)
  const sum = (list: bigint[]): bigint => list.reduce((total, amount) => total + amount, 0n)
  const uses = ['cpu', 'memory'].map((name) => ({
    limits: amounts('limits', name),
    requests: amounts('requests', name),
  }))
  if (uses.every(({ limits, requests }) => limits.length + requests.length === 0)) return 'BestEffort'
  return uses.every(({ limits, requests }) => limits.length === parts.length && sum(limits) === sum(requests))
    ? 'Guaranteed'
    : 'Burstable'
}
