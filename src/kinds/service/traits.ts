// What a Service's type asks for.
import type { Release } from '../../releases/release.ts'
import type { ServiceSpec } from '../../schema/generated/types/core-v1.ts'

export const HEADLESS = 'None'

export const isLoadBalancer = ({ type }: ServiceSpec): boolean => type === 'LoadBalancer'

export const needsClusterIP = ({ type }: ServiceSpec): boolean => type !== 'ExternalName'

export const isHeadless = ({ clusterIPs }: ServiceSpec): boolean =>
  clusterIPs?.length === 1 && clusterIPs[0] === HEADLESS

export const mayHaveNodePorts = (spec: ServiceSpec): boolean => spec.type === 'NodePort' || isLoadBalancer(spec)

/** Whether a port without a nodePort is given one. */
export const drawsNodePorts = (spec: ServiceSpec): boolean =>
  spec.type === 'NodePort' || (isLoadBalancer(spec) && spec.allocateLoadBalancerNodePorts !== false)

export const needsHealthCheckPort = (spec: ServiceSpec): boolean =>
  isLoadBalancer(spec) && spec.externalTrafficPolicy === 'Local'

export const takesExternalTraffic = (spec: ServiceSpec, release: Release): boolean =>
  mayHaveNodePorts(spec) || (release.since(29) && spec.type === 'ClusterIP' && Boolean(spec.externalIPs?.length))

export const nodePortsOf = ({ ports = [] }: ServiceSpec): number[] => ports.flatMap(({ nodePort }) => nodePort || [])

/** Through 1.22 the server validated a Service first and allocated afterwards. */
export const validatesBeforeAllocating = (release: Release): boolean => release.before(23)
