// How traffic reaches a Service and is spread: policies, affinity, and the load balancer's own fields.
import { checkCidr } from '../../checks/addresses.ts'
import { parseCidr } from '../../values/address.ts'
import { portNumberProblems } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { plainText } from '../../values/go-text.ts'
import { isRepeat } from '../../values/lists.ts'
import { qualifiedName } from '../../checks/names.ts'
import type { Service, ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import {
  isLoadBalancer,
  needsClusterIP,
  needsHealthCheckPort,
  takesExternalTraffic,
  validatesBeforeAllocating,
} from './traits.ts'

const POLICIES = ['Cluster', 'Local']
const RANGES_ANNOTATION = 'service.beta.kubernetes.io/load-balancer-source-ranges'
const ONLY_LOAD_BALANCER = "may only be used when `type` is 'LoadBalancer'"
const ONE_DAY = 86400

/** Whether the policy and the health check's port suit the type. Through 1.22 this is checked only after allocation. */
export function checkExternalTraffic(spec: ServiceSpec, field: Field): void {
  const { release } = field
  const { externalTrafficPolicy: policy, healthCheckNodePort: port } = spec
  const isOldRelease = validatesBeforeAllocating(release)
  if (takesExternalTraffic(spec, release)) {
    if (!policy) field.at('externalTrafficPolicy').required()
    else field.at('externalTrafficPolicy').oneOf(policy, POLICIES)
  } else if (policy) {
    const types = isOldRelease
      ? 'ExternalTrafficPolicy can only be set on NodePort and LoadBalancer service'
      : "may only be set when `type` is 'NodePort' or 'LoadBalancer'"
    field
      .at('externalTrafficPolicy')
      .invalid(policy, release.since(29) ? 'may only be set for externally-accessible services' : types)
  }
  if (needsHealthCheckPort(spec)) {
    if (!port) field.at('healthCheckNodePort').required()
    else field.at('healthCheckNodePort').invalid(port, portNumberProblems(port))
  } else if (port)
    field
      .at('healthCheckNodePort')
      .invalid(
        port,
        isOldRelease
          ? 'HealthCheckNodePort can only be set on LoadBalancer service with ExternalTrafficPolicy=Local'
          : "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'",
      )
}

function checkOldExternalValues(
  { externalTrafficPolicy: policy, healthCheckNodePort: port = 0 }: ServiceSpec,
  field: Field,
): void {
  if (policy && !POLICIES.includes(policy))
    field.at('externalTrafficPolicy').invalid(policy, 'ExternalTrafficPolicy must be empty, Cluster or Local')
  if (port < 0) field.at('healthCheckNodePort').invalid(port, 'HealthCheckNodePort must be not less than 0')
}

function checkTopologyKeys({ topologyKeys: keys = [], externalTrafficPolicy }: ServiceSpec, field: Field): void {
  if (keys.length > 0 && externalTrafficPolicy === 'Local')
    field.forbidden('may not be specified when `externalTrafficPolicy=Local`')
  if (keys.length > 16) field.tooMany(keys.length, 16)
  const seen = new Set<string>()
  keys.forEach((key, index) => {
    if (isRepeat(seen, key)) field.at(index).duplicate(key)
    if (key !== '*') field.at(index).invalid(key, qualifiedName(key, field.release))
    else if (index < keys.length - 1) field.at(index).invalid(key, '"*" must be the last value specified')
  })
}

export function checkTraffic(spec: ServiceSpec, field: Field): void {
  const { release } = field
  const { sessionAffinity, internalTrafficPolicy, trafficDistribution } = spec
  field.at('sessionAffinity').oneOf(sessionAffinity, ['ClientIP', 'None'])
  const timeout = spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 0
  if (sessionAffinity === 'ClientIP' && (timeout <= 0 || timeout > ONE_DAY))
    field
      .at('sessionAffinityConfig', 'clientIP', 'timeoutSeconds')
      .invalid(timeout, `must be greater than 0 and less than ${ONE_DAY}`)
  if (validatesBeforeAllocating(release)) checkOldExternalValues(spec, field)
  else checkExternalTraffic(spec, field)
  if (internalTrafficPolicy !== undefined) field.at('internalTrafficPolicy').oneOf(internalTrafficPolicy, POLICIES)
  else if (release.enabled('ServiceInternalTrafficPolicy') && needsClusterIP(spec))
    field.at('internalTrafficPolicy').required()
  if (trafficDistribution !== undefined)
    field
      .at('trafficDistribution')
      .oneOf(trafficDistribution, [
        'PreferClose',
        ...(release.enabled('PreferSameTrafficDistribution') ? ['PreferSameZone', 'PreferSameNode'] : []),
      ])
  checkTopologyKeys(spec, field.at('topologyKeys'))
}

function checkSourceRanges({ spec, metadata }: Service, old: Service | undefined, root: Field): void {
  const annotation = metadata.annotations?.[RANGES_ANNOTATION]
  const listed = spec.loadBalancerSourceRanges?.length ? spec.loadBalancerSourceRanges : undefined
  if (!listed && annotation === undefined) return
  const field = listed
    ? root.at('spec').alias('LoadBalancerSourceRanges', 'loadBalancerSourceRanges')
    : root.at('metadata', 'annotations').key(RANGES_ANNOTATION)
  if (!isLoadBalancer(spec)) field.forbidden(ONLY_LOAD_BALANCER)
  const ranges = (listed ?? (annotation?.trim() ? annotation.split(',') : [])).map((range) => range.trim())
  if (root.release.before(30)) {
    if (!ranges.every(parseCidr))
      field.invalid(
        listed ? plainText(listed) : annotation,
        'must be a list of IP ranges. For example, 10.240.0.0/24,10.250.0.0/24 ',
      )
    return
  }
  const isAnnotationKept = old?.metadata.annotations?.[RANGES_ANNOTATION] === annotation
  const storedInAnnotation = isAnnotationKept ? ranges : []
  const stored = listed ? old?.spec.loadBalancerSourceRanges?.map((range) => range.trim()) : storedInAnnotation
  ranges.forEach((range, index) => checkCidr(range, listed ? field.at(index) : field, stored))
}

export function checkLoadBalancer(service: Service, old: Service | undefined, root: Field): void {
  const { spec } = service
  const field = root.at('spec')
  checkSourceRanges(service, old, root)
  if (spec.allocateLoadBalancerNodePorts !== undefined && !isLoadBalancer(spec))
    field.at('allocateLoadBalancerNodePorts').forbidden(ONLY_LOAD_BALANCER)
  checkLoadBalancerClass(spec, field.at('loadBalancerClass'))
  const mixes = ({ ports = [] }: ServiceSpec): boolean => new Set(ports.map(({ protocol }) => protocol)).size > 1
  const wasMixed = old && isLoadBalancer(old.spec) && mixes(old.spec)
  if (isLoadBalancer(spec) && mixes(spec) && !wasMixed && !root.release.enabled('MixedProtocolLBService'))
    field.at('ports').invalid(spec.ports, "may not contain more than 1 protocol when type is 'LoadBalancer'")
}

function checkLoadBalancerClass(spec: ServiceSpec, field: Field): void {
  if (spec.loadBalancerClass === undefined) return
  if (isLoadBalancer(spec)) field.invalid(spec.loadBalancerClass, qualifiedName(spec.loadBalancerClass, field.release))
  else field.forbidden(ONLY_LOAD_BALANCER)
}

export function checkLoadBalancerUpdate(spec: ServiceSpec, old: ServiceSpec, field: Field): void {
  if (isLoadBalancer(spec) && isLoadBalancer(old) && spec.loadBalancerClass !== old.loadBalancerClass)
    field.at('loadBalancerClass').invalid(spec.loadBalancerClass, 'may not change once set')
  checkLoadBalancerClass(spec, field.at('loadBalancerClass'))
  if (!validatesBeforeAllocating(field.release)) checkHealthCheckPortUpdate(spec, old, field)
}

export function checkHealthCheckPortUpdate(spec: ServiceSpec, old: ServiceSpec, field: Field): void {
  if (!needsHealthCheckPort(spec) || !needsHealthCheckPort(old) || spec.healthCheckNodePort === old.healthCheckNodePort)
    return
  const port = field.at('healthCheckNodePort')
  if (field.release.since(23)) port.forbidden('field is immutable')
  else
    port.invalid(
      spec.healthCheckNodePort ?? 0,
      'cannot change healthCheckNodePort on loadBalancer service with externalTraffic=Local during update',
    )
}
