import { emptyMap, isEmpty } from '../../../values/json.ts'
import { addQuantities, nanosOf } from '../../../values/quantity.ts'
import type { Context } from '../../../kinds/kind.ts'
import { podAffinityTerms } from '../../../kinds/shared/pod-spec/parts.ts'
import { podTotal } from '../../../kinds/shared/pod-spec/totals.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import { isHugePages, isNative } from '../../../kinds/shared/resource-names.ts'
import type { Pod } from '../../../schema/generated/types/core-v1.ts'
import { sum } from './amounts.ts'
import { matchesClass, type Meter, type Scope } from './meter.ts'
import { countedSpec } from './resizing.ts'

const COMPUTE = ['cpu', 'memory', 'ephemeral-storage']

function tracks(name: string): boolean {
  const requested = name.replace(/^requests\./, '')
  if (name === 'pods' || isHugePages(requested) || (name !== requested && !isNative(requested))) return true
  return COMPUTE.includes(requested) || COMPUTE.some((resource) => name === `limits.${resource}`)
}

/** A Pod that should long have stopped may be stuck on a lost node, and mustn't keep others out. */
function isOverdue({ metadata: { deletionTimestamp, deletionGracePeriodSeconds } }: Pod, now: string): boolean {
  if (!deletionTimestamp || deletionGracePeriodSeconds === undefined) return false
  return Date.parse(now) > Date.parse(deletionTimestamp) + Number(deletionGracePeriodSeconds) * 1000
}

function usage(pod: Pod, { release, now }: Context): ResourceList {
  const used = emptyMap<string>()
  if (pod.status.phase === 'Succeeded' || pod.status.phase === 'Failed' || isOverdue(pod, now)) return used
  const spec = countedSpec(pod, release)
  used.pods = '1'
  for (const [name, amount] of Object.entries(sum(podTotal(spec, 'requests'), spec.overhead))) {
    used[`requests.${name}`] = amount
    if (COMPUTE.includes(name) || isHugePages(name)) used[name] = amount
  }
  for (const [name, amount] of Object.entries(podTotal(spec, 'limits'))) {
    const overhead = nanosOf(amount) === 0n ? undefined : spec.overhead?.[name]
    used[`limits.${name}`] = overhead ? addQuantities(amount, overhead) : amount
  }
  return used
}

const hasDeadline = ({ spec }: Pod): boolean => spec.activeDeadlineSeconds !== undefined

function isInScope(pod: Pod, scope: Scope): boolean {
  const { scopeName } = scope
  const { spec, status } = pod
  if (scopeName.endsWith('Terminating')) return hasDeadline(pod) === (scopeName === 'Terminating')
  if (scopeName.endsWith('BestEffort')) return (status.qosClass === 'BestEffort') === (scopeName === 'BestEffort')
  if (scopeName === 'PriorityClass') return matchesClass(spec.priorityClassName, scope)
  return (
    scopeName === 'CrossNamespacePodAffinity' &&
    podAffinityTerms(spec).some(({ namespaces, namespaceSelector }) => namespaces?.length || namespaceSelector)
  )
}

/** A quota on CPU or memory makes every container state its own. */
function omission({ spec }: Pod, names: string[]): string | undefined {
  if (!isEmpty(spec.resources?.requests) || !isEmpty(spec.resources?.limits)) return undefined
  const containers = [...(spec.containers ?? []), ...(spec.initContainers ?? [])]
  const parts = names.flatMap((name) => {
    const resource = /^(?:requests\.|limits\.)?(cpu|memory)$/.exec(name)?.[1]
    const side = name.startsWith('limits.') ? 'limits' : 'requests'
    const silent = containers.filter(({ resources }) => resource && resources[side]?.[resource] === undefined)
    const silentNames = silent.map((container) => container.name).sort()
    return silent.length > 0 ? [`${name} for: ${silentNames.join(',')}`] : []
  })
  return parts.length > 0 ? `must specify ${parts.join('; ')}` : undefined
}

export const podMeter: Meter<Pod> = {
  tracks,
  usage,
  isInScope,
  omission,
  chargesUpdate(pod, old, { release, subresource }) {
    if (release.before(32)) return !subresource && release.enabled('InPlacePodVerticalScaling')
    return subresource ? subresource === 'resize' : release.since(33) && hasDeadline(pod) !== hasDeadline(old)
  },
}
