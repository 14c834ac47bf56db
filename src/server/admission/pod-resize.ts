// A Pod on a node may be resized only to what that node could hold, and only on Linux.
import type { Refusal } from '../../errors/refusal.ts'
import type { Context } from '../../kinds/kind.ts'
import { podTotal } from '../../kinds/shared/pod-spec/totals.ts'
import type { Node, Pod } from '../../schema/generated/types/core-v1.ts'
import { quote } from '../../values/go-text.ts'
import { nanosOf } from '../../values/quantity.ts'
import { changedOnNode, nodeOf } from './bound-node.ts'
import { denial, type Plugin } from './plugin.ts'

/** The message counts thousandths of a CPU, and bytes. */
const UNITS = [
  { resource: 'cpu', nanos: 1_000_000n },
  { resource: 'memory', nanos: 1_000_000_000n },
]

function shortfalls({ spec }: Pod, { status }: Node): string[] {
  const requests = podTotal(spec, 'requests')
  return UNITS.flatMap(({ resource, nanos }) => {
    const requested = nanosOf(requests[resource] ?? '0') + nanosOf(spec.overhead?.[resource] ?? '0')
    const allocatable = nanosOf(status.allocatable?.[resource] ?? '0')
    const roundedUp = (amount: bigint): bigint => (amount + nanos - 1n) / nanos
    return requested > allocatable
      ? [`${resource}, requested: ${roundedUp(requested)}, allocatable: ${roundedUp(allocatable)}`]
      : []
  })
}

function denialWithCause(pod: Pod, context: Context, why: string, reason: string): Refusal {
  const refusal = denial(pod, context, why)
  refusal.status.details = { ...refusal.status.details, causes: [{ reason }] }
  return refusal
}

export const plugin: Plugin<Pod> = {
  name: 'PodResizeValidator',
  validate(review, context) {
    const { object: pod, request } = review
    if (context.release.before(36) || request.subresource !== 'resize' || !changedOnNode(review)) return
    const node = nodeOf(pod, context)
    const system = node.metadata.labels?.['kubernetes.io/os'] ?? 'linux'
    if (system !== 'linux') {
      const why = `pod resize is only supported on linux nodes, node ${quote(node.metadata.name ?? '')} is ${quote(system)}`
      throw denialWithCause(pod, context, why, 'UnsupportedPlatform')
    }
    const lacking = shortfalls(pod, node)
    if (lacking.length === 0) return
    const why = `node didn't have enough allocatable resources: ${lacking.join('; ')}`
    throw denialWithCause(pod, context, why, 'NodeCapacity')
  },
}
