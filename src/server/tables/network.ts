// The tables of Services, Ingresses and their like.
import { selectorText } from '../../checks/selector.ts'
import type { Endpoints, Service } from '../../schema/generated/types/core-v1.ts'
import type { EndpointSlice } from '../../schema/generated/types/discovery-v1.ts'
import type { Ingress, IngressClass, NetworkPolicy } from '../../schema/generated/types/networking-v1.ts'
import { AGE, column, labelsText, NAME, NONE, shortList, UNSET, wide } from './cells.ts'
import type { Column } from './table.ts'

const balancerAddresses = ({ status }: Service | Ingress): string[] =>
  [...new Set((status.loadBalancer.ingress ?? []).flatMap(({ ip, hostname }) => ip || hostname || []))].sort()

function externalText(service: Service): string | undefined {
  const { type, externalName, externalIPs = [] } = service.spec
  if (type === 'ExternalName') return externalName
  if (type !== 'LoadBalancer') return externalIPs.join(',') || NONE
  return [...balancerAddresses(service), ...externalIPs].join(',') || '<pending>'
}

const portsText = ({ spec: { ports = [] } }: Service): string =>
  ports.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`).join(',') || NONE

export const SERVICE: Column<Service>[] = [
  NAME,
  column('Type', ({ spec }) => spec.type),
  column('Cluster-IP', ({ spec }) => spec.clusterIP || NONE),
  column('External-IP', externalText),
  column('Port(s)', portsText),
  AGE,
  wide('Selector', ({ spec }) => labelsText(spec.selector)),
]

export const INGRESS: Column<Ingress>[] = [
  NAME,
  column('Class', ({ spec }) => spec.ingressClassName ?? NONE),
  column('Hosts', ({ spec: { rules = [] } }) => shortList(rules.flatMap(({ host }) => host || [])) || '*'),
  column('Address', (ingress) => balancerAddresses(ingress).join(',')),
  column('Ports', ({ spec }) => (spec.tls?.length ? '80, 443' : '80')),
  AGE,
]

export const INGRESS_CLASS: Column<IngressClass>[] = [
  column('Name', ({ metadata: { name, annotations } }, { release }) =>
    release.since(36) && annotations?.['ingressclass.kubernetes.io/is-default-class'] === 'true'
      ? `${name} (default)`
      : name,
  ),
  column('Controller', ({ spec }) => spec.controller),
  column('Parameters', ({ spec: { parameters } }) =>
    parameters ? `${[parameters.kind, parameters.apiGroup].filter(Boolean).join('.')}/${parameters.name}` : NONE,
  ),
  AGE,
]

export const NETWORK_POLICY: Column<NetworkPolicy>[] = [
  NAME,
  column('Pod-Selector', ({ spec }) => selectorText(spec.podSelector) || NONE),
  AGE,
]

function endpointsText({ subsets = [] }: Endpoints): string {
  const pairs = subsets.flatMap(({ addresses = [], ports = [] }) =>
    ports.length === 0
      ? addresses.map(({ ip }) => ip)
      : ports.flatMap(({ port }) => addresses.map(({ ip }) => `${ip.includes(':') ? `[${ip}]` : ip}:${port}`)),
  )
  return subsets.length > 0 ? shortList(pairs) : NONE
}

export const ENDPOINTS: Column<Endpoints>[] = [NAME, column('Endpoints', endpointsText), AGE]

export const ENDPOINT_SLICE: Column<EndpointSlice>[] = [
  NAME,
  column('AddressType', ({ addressType }) => addressType),
  column('Ports', ({ ports = [] }) => shortList(ports.map(({ port, name }) => `${port ?? name ?? '*'}`)) || UNSET),
  column('Endpoints', ({ endpoints = [] }) => shortList(endpoints.flatMap(({ addresses = [] }) => addresses)) || UNSET),
  AGE,
]
