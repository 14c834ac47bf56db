import { familyOf } from '../../values/address.ts'
import { isEmpty } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Service, ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import type { ClusterSettings } from '../kind.ts'
import { familiesOf, otherFamily } from './ip-families.ts'
import { HEADLESS, isLoadBalancer, needsClusterIP, takesExternalTraffic } from './traits.ts'

const THREE_HOURS = 10800

function defaultAffinity(spec: ServiceSpec): void {
  setDefault(spec, 'sessionAffinity', 'None')
  if (spec.sessionAffinity === 'None' && spec.sessionAffinityConfig)
    change(spec, 'sessionAffinityConfig', undefined, 'Dropped, because sessionAffinity is None.')
  if (spec.sessionAffinity === 'ClientIP' && spec.sessionAffinityConfig?.clientIP?.timeoutSeconds === undefined)
    change(
      spec,
      'sessionAffinityConfig',
      { clientIP: { timeoutSeconds: THREE_HOURS } },
      'ClientIP affinity lasts three hours by default.',
    )
}

export function defaults({ spec, status }: Service, release: Release): void {
  defaultAffinity(spec)
  setDefault(spec, 'type', 'ClusterIP')
  for (const port of spec.ports ?? []) {
    setDefault(port, 'protocol', 'TCP')
    if (!port.targetPort) change(port, 'targetPort', port.port, 'The targetPort defaults to the port.')
  }
  if (takesExternalTraffic(spec, release))
    setDefault(
      spec,
      'externalTrafficPolicy',
      'Cluster',
      'The default for a Service that can be reached from outside the cluster.',
    )
  if (release.enabled('ServiceInternalTrafficPolicy') && (needsClusterIP(spec) || release.before(24)))
    setDefault(spec, 'internalTrafficPolicy', 'Cluster')
  if (!isLoadBalancer(spec)) return
  if (release.enabled('ServiceLBNodePortControl'))
    setDefault(spec, 'allocateLoadBalancerNodePorts', true, 'The default for a LoadBalancer.')
  if (!release.enabled('LoadBalancerIPMode')) return
  for (const ingress of status.loadBalancer.ingress ?? [])
    if (ingress.ip) setDefault(ingress, 'ipMode', 'VIP', 'The default for a load balancer that has an IP address.')
}

/** A Service that was stored before dual stack gets those fields as it is read. */
export function afterRead({ spec }: Service, release: Release, settings: ClusterSettings): void {
  if (spec.clusterIP && isEmpty(spec.clusterIPs)) spec.clusterIPs = [spec.clusterIP]
  if (!needsClusterIP(spec)) {
    if (release.since(24)) delete spec.internalTrafficPolicy
    return
  }
  if (!release.enabled('IPv6DualStack') || !isEmpty(spec.ipFamilies)) return
  const [primary = 'IPv4'] = familiesOf(settings)
  if (spec.clusterIP !== HEADLESS) spec.ipFamilies = spec.clusterIPs?.map((address) => familyOf(address) ?? 'IPv4')
  else spec.ipFamilies = isEmpty(spec.selector) ? [primary, otherFamily(primary)] : [primary]
  if (spec.ipFamilies) spec.ipFamilyPolicy = spec.ipFamilies.length === 2 ? 'RequireDualStack' : 'SingleStack'
}
