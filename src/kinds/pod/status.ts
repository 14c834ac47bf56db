// The status subresource.
import { addressWarnings, checkAddress } from '../../checks/addresses.ts'
import { familyOf } from '../../values/address.ts'
import { checkImmutable, checkName, checkRequiredName } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { clone, type Int64 } from '../../values/json.ts'
import { firstByName, groupBy, isRepeat, lastByName } from '../../values/lists.ts'
import { dnsLabel, dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Pod, PodStatus } from '../../schema/generated/types/core-v1.ts'
import type { UpdateRules } from '../kind.ts'
import { lastingContainers } from '../shared/pod-spec/parts.ts'
import { keepSpec } from '../shared/strategy.ts'
import { checkContainerStatuses } from './container-statuses.ts'
import { dropDisabledStatusFields } from './status-gates.ts'
import { checkPodMetadataUpdate } from './validate.ts'

const ADDRESS_LISTS = ['podIPs', 'hostIPs'] as const

/** Old clients don't know observedGeneration, and would clear it. */
function keepObservedGenerations(status: PodStatus, old: PodStatus): void {
  const reason = 'Kept from the existing object, because the write left it out.'
  if (old.observedGeneration) setDefault(status, 'observedGeneration', old.observedGeneration, reason)
  const unmatched = groupBy(old.conditions?.toReversed(), ({ type }) => type)
  for (const condition of status.conditions ?? []) {
    const generation = unmatched.get(condition.type)?.pop()?.observedGeneration
    if (generation) setDefault(condition, 'observedGeneration', generation, reason)
  }
}

function checkAddresses(list: (typeof ADDRESS_LISTS)[number], status: PodStatus, old: PodStatus, field: Field): void {
  const [addresses = [], stored] = [status, old].map((one) => one[list]?.map(({ ip }) => ip ?? ''))
  const { release } = field
  if (list === 'hostIPs' && addresses.length > 0 && addresses[0] !== (status.hostIP ?? ''))
    field.at(0, 'ip').invalid(addresses[0], 'must be equal to `hostIP`')
  addresses.forEach((address, index) => checkAddress(address, field.at(index), stored))
  if (addresses.length < 2) return
  const type = list === 'podIPs' ? 'core.PodIP' : 'core.HostIP'
  const shown = (ip: string): Printed => new Printed(`{"IP":${quote(ip)}}`, `${type}{IP:${quote(ip)}}`)
  const all = new Printed(
    `[${addresses.map((ip) => shown(ip).asJson).join(',')}]`,
    `[]${type}{${addresses.map((ip) => shown(ip).asGo).join(', ')}}`,
  )
  const unreadable = addresses.find((address) => !familyOf(address))
  if (unreadable !== undefined)
    field.report(
      'InternalError',
      `failed to check for dual stack with error:invalid IP[${addresses.indexOf(unreadable)}]: ${unreadable}`,
    )
  if (unreadable !== undefined || addresses.length > 2 || familyOf(addresses[0]!) === familyOf(addresses[1]!))
    field.invalid(all, 'may specify no more than one IP for each IP family')
  const seen = new Set<string>()
  if (release.before(33))
    addresses.forEach((address, index) => {
      if (isRepeat(seen, address)) field.at(index).duplicate(shown(address))
    })
}

function checkClaimStatuses({ spec, status }: Pod, field: Field): void {
  const [claims, names] = [lastByName(spec.resourceClaims), new Set<string>()]
  status.resourceClaimStatuses?.forEach(({ name, resourceClaimName }, index) => {
    const at = field.at(index, 'name')
    if (!claims.has(name)) at.invalid(name, 'must match the name of an entry in `spec.resourceClaims`')
    if (isRepeat(names, name)) at.duplicate(name)
    if (resourceClaimName !== undefined) at.invalid(resourceClaimName, dnsSubdomain(resourceClaimName, field.release))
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
    if (isRepeat(seen, `${containerName}/${resourceName}`)) {
      at.at('containerName').duplicate(containerName)
      at.at('resourceName').duplicate(resourceName)
    }
  })
  checkRequiredName(resourceClaimName, field.at('resourceClaimName'), dnsSubdomain)
}

function checkGeneration(generation: Int64 | undefined, field: Field): void {
  if (generation !== undefined && generation < 0) field.invalid(generation, 'must be a non-negative integer')
}

function checkNomination({ status: { nominatedNodeName: name } }: Pod, old: Pod, field: Field): void {
  if (!name || name === old.status.nominatedNodeName) return
  checkName(name, field, dnsSubdomain)
  if (old.spec.nodeName && field.release.enabled('ClearingNominatedNodeNameAfterBinding'))
    field.forbidden('may not be set on pods that are already bound to a node')
}

export const status: UpdateRules<Pod> = {
  resetFields: [['spec'], ['metadata', 'deletionTimestamp'], ['metadata', 'ownerReferences']],
  prepareUpdate(pod, old, { release }) {
    keepSpec(pod, old)
    for (const key of ['deletionTimestamp', 'ownerReferences'] as const)
      change(
        pod.metadata,
        key,
        clone(old.metadata[key]),
        "Kept from the existing object: a write to a Pod's status ignores this.",
      )
    if (old.status.qosClass && release.since(32))
      setDefault(
        pod.status,
        'qosClass',
        old.status.qosClass,
        "Kept from the existing object: a Pod's class never changes.",
      )
    if (release.since(33)) keepObservedGenerations(pod.status, old.status)
    if (release.since(33)) dropDisabledStatusFields(pod, old, release)
  },
  validateUpdate(pod, old, root) {
    const field = root.at('status')
    checkPodMetadataUpdate(pod, old, root)
    pod.status.conditions?.forEach(({ type, observedGeneration }, index) => {
      root
        .at(root.release.since(33) ? 'status' : 'metadata', 'conditions', index, 'Type')
        .invalid(type, qualifiedName(type, root.release))
      checkGeneration(observedGeneration, field.at('conditions', index, 'observedGeneration'))
    })
    checkNomination(pod, old, field.at('nominatedNodeName'))
    checkGeneration(pod.status.observedGeneration, field.at('observedGeneration'))
    if (root.release.since(32))
      checkImmutable(pod.status.qosClass ?? '', old.status.qosClass ?? '', field.at('qosClass'))
    checkContainerStatuses(pod, old, field)
    checkClaimStatuses(pod, field.at('resourceClaimStatuses'))
    checkExtendedClaim(pod, field.at('extendedResourceClaimStatus'))
    for (const list of ADDRESS_LISTS) checkAddresses(list, pod.status, old.status, field.at(list))
  },
  warnings: (pod, _old, { release }) =>
    release.before(33)
      ? []
      : ADDRESS_LISTS.flatMap((list) =>
          (pod.status[list] ?? []).flatMap(({ ip }, index) => addressWarnings(ip, `status.${list}[${index}].ip`)),
        ),
}
