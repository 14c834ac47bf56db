import { addressWarnings } from '../../checks/addresses.ts'
import { checkImmutable, checkRequiredChoice, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { change, dropGated, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { EndpointSlice } from '../../schema/generated/types/discovery-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata } from '../shared/metadata.ts'
import { nextGeneration, startGeneration } from '../shared/strategy.ts'
import { checkEndpoints, checkPorts } from './validation.ts'

const HOSTNAME = 'kubernetes.io/hostname'
const CONTROLLERS = ['endpointslice-controller.k8s.io', 'endpointslicemirroring-controller.k8s.io']

function dropDisabled({ endpoints = [] }: EndpointSlice, old: EndpointSlice | undefined, release: Release): void {
  const stored = old?.endpoints?.flatMap(({ hints }) => hints ?? []) ?? []
  const hadNodeHints = stored.some(({ forNodes }) => forNodes)
  for (const endpoint of endpoints) {
    if (!release.enabled('TopologyAwareHints') && stored.length === 0)
      dropGated(endpoint, 'hints', 'TopologyAwareHints')
    if (!release.enabled('PreferSameTrafficDistribution') && !hadNodeHints)
      dropGated(endpoint.hints, 'forNodes', 'PreferSameTrafficDistribution')
  }
}

function dropTopology({ endpoints = [] }: EndpointSlice, old: EndpointSlice | undefined, release: Release): void {
  if (old && sameMeaning(endpoints, old.endpoints)) return
  const knownNodes = new Set(old?.endpoints?.map(({ deprecatedTopology }) => deprecatedTopology?.[HOSTNAME]))
  for (const endpoint of endpoints) {
    const node = endpoint.deprecatedTopology?.[HOSTNAME]
    if (node && knownNodes.has(node) && dnsSubdomain(node, release).length === 0)
      setDefault(endpoint, 'nodeName', node, 'Carried over from deprecatedTopology, which is dropped.')
    change(endpoint, 'deprecatedTopology', undefined, "Dropped: this field can't be written through the v1 API.")
  }
}

/** The endpoints aren't checked if `old` has the same ones. */
function check(slice: EndpointSlice, old: EndpointSlice | undefined, root: Field): void {
  const { metadata, addressType, endpoints = [], ports = [] } = slice
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkRequiredChoice(addressType, root.at('addressType'), ['FQDN', 'IPv4', 'IPv6'])
  if (!old || !sameMeaning(endpoints, old.endpoints)) checkEndpoints(endpoints, addressType, root.at('endpoints'))
  checkPorts(ports, root.at('ports'))
}

function addressFormWarnings({ metadata, endpoints = [] }: EndpointSlice, release: Release): string[] {
  if (CONTROLLERS.includes(metadata.labels?.['endpointslice.kubernetes.io/managed-by'] ?? '')) return []
  return endpoints.flatMap(({ addresses = [] }, index) =>
    addresses.flatMap((text, at) => addressWarnings(text, `endpoints[${index}].addresses[${at}]`, release)),
  )
}

/** The fields whose change raises the generation. */
const countedPart = ({ metadata, addressType, endpoints, ports }: EndpointSlice): object => ({
  labels: metadata.labels,
  addressType,
  endpoints,
  ports,
})

export const kind: Kind<EndpointSlice> = {
  defaults({ ports = [] }) {
    for (const port of ports) {
      setDefault(port, 'name', '')
      setDefault(port, 'protocol', 'TCP')
    }
  },
  prepareCreate(slice, { release }) {
    startGeneration(slice)
    dropDisabled(slice, undefined, release)
    dropTopology(slice, undefined, release)
  },
  prepareUpdate(slice, old, { release }) {
    if (!sameMeaning(countedPart(slice), countedPart(old)))
      nextGeneration(slice, old, "An EndpointSlice's generation goes up when its endpoints, ports or labels change.")
    dropDisabled(slice, old, release)
    dropTopology(slice, old, release)
  },
  validate: (slice, root) => check(slice, undefined, root),
  validateUpdate(slice, old, root) {
    check(slice, root.release.since(33) ? old : undefined, root)
    checkImmutable(slice.addressType, old.addressType, root.at('addressType'))
  },
  warnings: (slice, old, { release }) => [
    ...(slice.addressType === 'FQDN' && !old && release.since(27)
      ? ['spec.addressType: FQDN endpoints are deprecated']
      : []),
    ...(release.since(33) ? addressFormWarnings(slice, release) : []),
  ],
}
