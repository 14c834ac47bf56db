// While a Pod is resized, quota goes by the most that each container asks for or still holds.
import { isSidecar } from '../../../kinds/shared/pod-spec/parts.ts'
import type { ResourceList } from '../../../kinds/shared/resource-list.ts'
import type { Release } from '../../../releases/release.ts'
import type { Container, Pod, PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { largest } from './amounts.ts'

/** The node has refused the resize, so what the spec asks for will never be held. */
function isInfeasible({ status }: Pod, release: Release): boolean {
  if (release.before(33)) return status.resize === 'Infeasible'
  return status.conditions?.find(({ type }) => type === 'PodResizePending')?.reason === 'Infeasible'
}

/** The Pod's spec, with each container's resources as quota counts them. */
export function countedSpec(pod: Pod, release: Release): PodSpec {
  const { spec, status } = pod
  if (!release.enabled('InPlacePodVerticalScaling')) return spec
  const statuses = [...(status.containerStatuses ?? []), ...(status.initContainerStatuses ?? [])]
  const counted = (container: Container): Container => {
    const { resources: held, allocatedResources } = statuses.findLast(({ name }) => name === container.name) ?? {}
    const asked = (list: ResourceList | undefined): ResourceList | undefined =>
      isInfeasible(pod, release) ? undefined : list
    const { requests, limits } = container.resources
    if (release.before(32))
      return allocatedResources
        ? { ...container, resources: { requests: largest(asked(requests), allocatedResources), limits } }
        : container
    if (!held) return container
    const resources = {
      requests: largest(asked(requests), held.requests, release.since(34) ? allocatedResources : undefined),
      limits: largest(asked(limits), held.limits),
    }
    return { ...container, resources }
  }
  return {
    ...spec,
    containers: spec.containers?.map(counted),
    initContainers: spec.initContainers?.map((container) =>
      isSidecar(container) && release.since(33) ? counted(container) : container,
    ),
  }
}
