import { dropGated } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Pod, PodStatus, ResourceHealth, VolumeMountStatus } from '../../schema/generated/types/core-v1.ts'
import { usesResizePolicy } from '../shared/pod-spec/gates.ts'
import { allContainers } from '../shared/pod-spec/parts.ts'
import { allStatuses } from './container-statuses.ts'

const devicesOf = (status: PodStatus): ResourceHealth[] =>
  allStatuses(status)
    .flatMap(({ allocatedResourcesStatus = [] }) => allocatedResourcesStatus)
    .flatMap(({ resources = [] }) => resources)

const mountsOf = (status: PodStatus): VolumeMountStatus[] =>
  allStatuses(status).flatMap(({ volumeMounts = [] }) => volumeMounts)

const observersOf = (status: PodStatus): { observedGeneration?: unknown }[] => [status, ...(status.conditions ?? [])]

/** Whether a status field outlives its gate mostly depends on the stored spec, not on the stored status. */
export function dropDisabledStatusFields({ status }: Pod, old: Pod, release: Release): void {
  const drop = <T extends object>(gate: string, isUsed: unknown, holders: T[], ...keys: (keyof T & string)[]): void => {
    if (release.enabled(gate) || isUsed) return
    for (const holder of holders) for (const key of keys) dropGated(holder, key, gate)
  }
  const containers = allStatuses(status)
  const stored = allContainers(old.spec)
  const resizes = usesResizePolicy(old.spec, release)
  drop('InPlacePodVerticalScaling', resizes, containers, 'resources', 'allocatedResources')
  if (release.before(33)) drop('InPlacePodVerticalScaling', resizes, [status], 'resize')
  if (release.minor === 32) drop('InPlacePodVerticalScalingAllocatedStatus', false, containers, 'allocatedResources')
  drop('DynamicResourceAllocation', old.spec.resourceClaims?.length, [status], 'resourceClaimStatuses')
  drop('DRAExtendedResource', old.status.extendedResourceClaimStatus, [status], 'extendedResourceClaimStatus')
  drop('PodHostIPs', old.status.hostIPs?.length, [status], 'hostIPs')
  const mountsRecursively = stored.some(({ volumeMounts }) =>
    volumeMounts?.some(({ recursiveReadOnly }) => recursiveReadOnly),
  )
  drop('RecursiveReadOnlyMounts', mountsRecursively, containers, 'volumeMounts')
  const oldHealth = allStatuses(old.status).flatMap(({ allocatedResourcesStatus = [] }) => allocatedResourcesStatus)
  drop('ResourceHealthStatus', release.since(36) && oldHealth.length > 0, containers, 'allocatedResourcesStatus')
  const hadMessage = devicesOf(old.status).some(({ message }) => message !== undefined)
  drop('ResourceHealthStatusMessage', hadMessage, devicesOf(status), 'message')
  const hadDigest = mountsOf(old.status).some(({ volumeStatus }) => volumeStatus)
  drop('ImageVolumeWithDigest', hadDigest, mountsOf(status), 'volumeStatus')
  const hadOwnResources = old.status.resources ?? old.status.allocatedResources
  drop('InPlacePodLevelResourcesVerticalScaling', hadOwnResources, [status], 'resources', 'allocatedResources')
  const hadNodeClaims = old.status.nodeAllocatableResourceClaimStatuses?.length
  drop('DRANodeAllocatableResources', hadNodeClaims, [status], 'nodeAllocatableResourceClaimStatuses')
  drop('SupplementalGroupsPolicy', old.spec.securityContext?.supplementalGroupsPolicy, containers, 'user')
  if (release.since(37)) drop('CSIVolumeHealth', old.status.volumeHealth?.length, [status], 'volumeHealth')
  const hadGeneration = observersOf(old.status).some(({ observedGeneration }) => observedGeneration)
  drop('PodObservedGenerationTracking', hadGeneration, observersOf(status), 'observedGeneration')
}
