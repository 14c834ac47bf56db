// A change to a Pod that is on a node needs the kubelet there to have declared that it can carry it out.
import { sameMeaning } from '../../checks/common.ts'
import { isSidecar } from '../../kinds/shared/pod-spec/parts.ts'
import type { Release } from '../../releases/release.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { quote } from '../../values/go-text.ts'
import { sameQuantity } from '../../values/quantity.ts'
import { changedOnNode, nodeOf } from './bound-node.ts'
import { denial, type Plugin } from './plugin.ts'

function resizesGuaranteedCpu({ spec }: Pod, old: Pod): boolean {
  if (old.status.qosClass !== 'Guaranteed') return false
  return (old.spec.containers ?? []).some(
    ({ resources }, index) =>
      !sameQuantity(resources.requests?.cpu ?? '0', spec.containers?.[index]?.resources.requests?.cpu ?? '0'),
  )
}

const resizesInitContainer = ({ spec }: Pod, old: Pod): boolean =>
  (old.spec.initContainers ?? []).some(
    (container, index) =>
      !isSidecar(container) && !sameMeaning(container.resources, spec.initContainers?.[index]?.resources),
  )

/** In the order of their names, as the message lists them. */
function neededFeatures(pod: Pod, old: Pod, release: Release): string[] {
  const needed: string[] = []
  if (release.before(36) && resizesGuaranteedCpu(pod, old)) needed.push('GuaranteedQoSPodCPUResize')
  if (!sameMeaning(pod.spec.resources, old.spec.resources)) needed.push('InPlacePodLevelResourcesVerticalScaling')
  if (release.since(36) && resizesInitContainer(pod, old)) needed.push('InPlacePodVerticalScalingInitContainers')
  return needed
}

export const plugin: Plugin<Pod> = {
  name: 'NodeDeclaredFeatureValidator',
  validate(review, context) {
    const { object: pod, request } = review
    const old = changedOnNode(review)
    if (!old || (request.subresource && request.subresource !== 'resize')) return
    const needed = neededFeatures(pod, old, context.release)
    if (needed.length === 0 || !context.release.enabled('NodeDeclaredFeatures')) return
    const { metadata, status } = nodeOf(pod, context)
    const missing = needed.filter((feature) => !status.declaredFeatures?.includes(feature))
    if (missing.length === 0) return
    const why = `pod update requires features ${missing.join(', ')} which are not available on node ${quote(metadata.name ?? '')}`
    throw denial(pod, context, why)
  },
}
