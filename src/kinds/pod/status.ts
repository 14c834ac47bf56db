// The status subresource.
import { addressWarnings, checkAddress } from '../../checks/addresses.ts'
import { familyOf } from '../../values/address.ts'
import { checkImmutable, checkName } from '../../checks/common.ts'
import { Printed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { clone, type Int64 } from '../../values/json.ts'
import { groupBy, isRepeat } from '../../values/lists.ts'
import { dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Pod, PodStatus } from '../../schema/generated/types/core-v1.ts'
import type { UpdateRules } from '../kind.ts'

import { keepSpec } from '../shared/strategy.ts'
import { checkClaims } from './claim-statuses.ts'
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
  const addressesOf = (one: PodStatus): string[] => one[list]?.map(({ ip }) => ip ?? '') ?? []
  const addresses = addressesOf(status)
  const stored = addressesOf(old)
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
  if (unreadable !== undefined || addresses.length > 2 || new Set(addresses.map(familyOf)).size < 2)
    field.invalid(all, 'may specify no more than one IP for each IP family')
  const seen = new Set<string>()
  if (release.before(33))
    addresses.forEach((address, index) => {
      if (isRepeat(seen, address)) field.at(index).duplicate(shown(address))
    })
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
    checkClaims(pod, field)
    for (const list of ADDRESS_LISTS) checkAddresses(list, pod.status, old.status, field.at(list))
  },
  warnings: (pod, _old, { release }) =>
    release.before(33)
      ? []
      : ADDRESS_LISTS.flatMap((list) =>
          (pod.status[list] ?? []).flatMap(({ ip }, index) =>
            addressWarnings(ip, `status.${list}[${index}].ip`, release),
          ),
        ),
}
