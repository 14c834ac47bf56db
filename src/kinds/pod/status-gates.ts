import { dropGated } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { usesResizePolicy } from '../shared/pod-spec/gates.ts'
import { allContainers } from '../shared/pod-spec/parts.ts'
import { allStatuses } from './container-statuses.ts'

/** Whether a status field outlives its gate mostly depends on the stored spec, not on the stored status. */
export function dropDisabledStatusFields({ status }: Pod, old: Pod, release: Release): void {
  const drop = <T extends object>(gate: string, isUsed: unknown, holders: T[], ...keys: (keyof T & string)[]): void => {
    if (release.enabled(gate) || isUsed) return
    for (const holder of holders) for (const key of keys) dropGated(holder, key, gate)
  }
  const [containers, stored] = [allStatuses(status), allContainers(old.spec)]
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
  drop('ResourceHealthStatus', false, containers, 'allocatedResourcesStatus')
  drop('SupplementalGroupsPolicy', old.spec.securityContext?.supplementalGroupsPolicy, containers, 'user')
  const [observers, oldObservers] = [status, old.status].map((one): { observedGeneration?: unknown }[] => [
    one,
    ...(one.conditions ?? []),
  ])
  drop(
    'PodObservedGenerationTracking',
    oldObservers!.some(({ observedGeneration }) => observedGeneration),
    observers!,
    'observedGeneration',
  )
}
