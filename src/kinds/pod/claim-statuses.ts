// What a Pod's status says of the resource claims that were made for it.
import { checkRequiredName } from '../../checks/common.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import type { Field } from '../../errors/field.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { firstByName, isRepeat, lastByName } from '../../values/lists.ts'
import { nanosOf } from '../../values/quantity.ts'
import { lastingContainers } from '../shared/pod-spec/parts.ts'
import { isNative } from '../shared/resource-names.ts'

function checkClaimStatuses({ spec, status }: Pod, field: Field): void {
  const claims = lastByName(spec.resourceClaims)
  const names = new Set<string>()
  status.resourceClaimStatuses?.forEach(({ name, resourceClaimName }, index) => {
    const at = field.at(index, 'name')
    if (!claims.has(name)) at.invalid(name, 'must match the name of an entry in `spec.resourceClaims`')
    if (isRepeat(names, name)) at.duplicate(name)
    const atClaim = field.release.since(36) ? field.at(index, 'resourceClaimName') : at
    if (resourceClaimName !== undefined)
      atClaim.invalid(resourceClaimName, dnsSubdomain(resourceClaimName, field.release))
  })
}

function checkExtendedClaim({ spec, status: { extendedResourceClaimStatus: claim } }: Pod, field: Field): void {
  if (!claim) return
  const { requestMappings = [], resourceClaimName } = claim
  const containers = firstByName(lastingContainers(spec))
  if (requestMappings.length === 0) field.at('requestMappings').required('at least one request mapping is required')
  const seen = new Set<string>()
  requestMappings.forEach(({ containerName, resourceName, requestName }, index) => {
    const at = field.at('requestMappings', index)
    const container = containers.get(containerName)
    if (!container)
      at.at('containerName').invalid(
        containerName,
        'must match the name of an entry in spec.initContainers.name or spec.containers.name',
      )
    else if (container.resources.requests?.[resourceName] === undefined)
      at.at('resourceName').invalid(
        resourceName,
        'must match the extended resource name of an entry in spec.initContainers.resources.requests or spec.containers.resources.requests',
      )
    field.at('requestName').invalid(requestName, dnsLabel(requestName, field.release))
    const countsRequest = field.release.since(35)
    if (isRepeat(seen, JSON.stringify([containerName, resourceName, countsRequest && requestName]))) {
      at.at('containerName').duplicate(containerName)
      at.at('resourceName').duplicate(resourceName)
      if (countsRequest) at.at('requestName').duplicate(requestName)
    }
  })
  checkRequiredName(resourceClaimName, field.at('resourceClaimName'), dnsSubdomain)
}

function checkNodeAllocatableClaims({ spec, status }: Pod, field: Field): void {
  const references = [...(spec.resourceClaims ?? []), ...(status.resourceClaimStatuses ?? [])]
  const known = new Set(references.map(({ resourceClaimName }) => resourceClaimName))
  status.nodeAllocatableResourceClaimStatuses?.forEach(({ resourceClaimName, containers, resources }, index) => {
    const at = field.at(index)
    const amounts = Object.entries(resources ?? {})
    if (!resourceClaimName) at.at('resourceClaimName').required('must not be empty')
    if (!known.has(resourceClaimName))
      at.at('resourceClaimName').invalid(resourceClaimName, 'no mapping found in pod reference')
    if (!containers?.length) at.at('containers').required('must not be empty')
    if (amounts.length === 0 && field.release.before(37)) at.at('resources').required('must not be empty')
    for (const [name, amount] of amounts) {
      if (!isNative(name)) at.at('resources').key(name).invalid(name, 'must be a node allocatable resource name')
      if (nanosOf(amount) < 0n) at.at('resources').key(name).invalid(amount, 'must be non-negative')
    }
  })
}

/** `field` is at the status. */
export function checkClaims(pod: Pod, field: Field): void {
  checkClaimStatuses(pod, field.at('resourceClaimStatuses'))
  checkExtendedClaim(pod, field.at('extendedResourceClaimStatus'))
  checkNodeAllocatableClaims(pod, field.at('nodeAllocatableResourceClaimStatuses'))
}
