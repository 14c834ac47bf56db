import { addressWarnings, checkAddress, checkRoutable } from '../../checks/addresses.ts'
import { checkName, checkPort, PROTOCOLS, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsLabel, dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type { EndpointAddress, EndpointPort, Endpoints, EndpointSubset } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'

const ADDRESS_LISTS = ['addresses', 'notReadyAddresses'] as const

function checkEndpointAddress({ ip, hostname, nodeName }: EndpointAddress, field: Field): void {
  checkAddress(ip, field.at('ip'))
  checkName(hostname, field.at('hostname'), dnsLabel)
  if (nodeName !== undefined) field.at('nodeName').invalid(nodeName, dnsSubdomain(nodeName, field.release))
  checkRoutable(ip, field.at('ip'))
}

function checkEndpointPort(
  { name, port, protocol, appProtocol }: EndpointPort,
  field: Field,
  needsName: boolean,
): void {
  if (name) field.at('name').invalid(name, dnsLabel(name, field.release))
  else if (needsName) field.at('name').required()
  checkPort(port, field.at('port'))
  field.at('protocol').oneOf(protocol, PROTOCOLS)
  if (appProtocol !== undefined) field.at('appProtocol').invalid(appProtocol, qualifiedName(appProtocol, field.release))
}

function checkSubset(subset: EndpointSubset, field: Field): void {
  if (ADDRESS_LISTS.every((list) => !subset[list]?.length))
    field.required('must specify `addresses` or `notReadyAddresses`')
  for (const list of ADDRESS_LISTS)
    subset[list]?.forEach((address, index) => checkEndpointAddress(address, field.at(list, index)))
  subset.ports?.forEach((port, index, all) => checkEndpointPort(port, field.at('ports', index), all.length > 1))
}

function validate({ metadata, subsets }: Endpoints, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  subsets?.forEach((subset, index) => checkSubset(subset, root.at('subsets', index)))
}

export const kind: Kind<Endpoints> = {
  createOnUpdate: true,
  storageFolder: 'services/endpoints',
  defaults({ subsets = [] }) {
    for (const port of subsets.flatMap(({ ports = [] }) => ports)) setDefault(port, 'protocol', 'TCP')
  },
  validate,
  validateUpdate(endpoints, old, root) {
    const isExempt = root.release.since(33) && sameMeaning(endpoints.subsets, old.subsets)
    validate(isExempt ? { metadata: endpoints.metadata } : endpoints, root)
    checkMetadataUpdate(endpoints.metadata, old.metadata, root.at('metadata'))
  },
  warnings({ metadata, subsets = [] }, _old, { release }) {
    if (release.before(33) || metadata.labels?.['endpoints.kubernetes.io/managed-by'] === 'endpoint-controller')
      return []
    return subsets.flatMap((subset, index) =>
      ADDRESS_LISTS.flatMap((list) =>
        (subset[list] ?? []).flatMap(({ ip }, at) =>
          addressWarnings(ip, `subsets[${index}].${list}[${at}].ip`, release),
        ),
      ),
    )
  },
}
