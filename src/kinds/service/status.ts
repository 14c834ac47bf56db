import { addressWarnings, checkAddress } from '../../field/address-checks.ts'
import { parseAddress } from '../../field/address.ts'
import type { Field } from '../../field/field.ts'
import { dnsSubdomain } from '../../field/names.ts'
import type { LoadBalancerIngress, Service } from '../../schema/generated/types/core-v1.ts'
import type { UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../metadata.ts'
import { keepSpec } from '../strategy.ts'
import { dropDisabledIpMode } from './carry-over.ts'
import { isLoadBalancer } from './traits.ts'

const ingressOf = ({ status }: Service): LoadBalancerIngress[] => status.loadBalancer.ingress ?? []

function checkIngress({ ip, ipMode, hostname }: LoadBalancerIngress, stored: string[], field: Field): void {
  const { release } = field
  if (ip && release.since(30)) checkAddress(ip, field.at('ip'), stored)
  else if (ip && !parseAddress(ip)) field.at('ip').invalid(ip, 'must be a valid IP address')
  if (ipMode === undefined) {
    if (ip && release.enabled('LoadBalancerIPMode')) field.at('ipMode').required('must be specified when `ip` is set')
  } else if (ip) field.at('ipMode').oneOf(ipMode, ['Proxy', 'VIP'])
  else field.at('ipMode').forbidden('may not be specified when `ip` is not set')
  if (!hostname) return
  field.at('hostname').invalid(hostname, dnsSubdomain(hostname, release))
  if (parseAddress(hostname)) field.at('hostname').invalid(hostname, 'must be a DNS name, not an IP address')
}

export const status: UpdateRules<Service> = {
  resetFields: [['spec']],
  prepareUpdate(service, old, { release }) {
    dropDisabledIpMode(service, old, release)
    keepSpec(service, old)
  },
  validateUpdate(service, old, root) {
    const { release } = root
    checkMetadataUpdate(service.metadata, old.metadata, root.at('metadata'))
    const field = root.at('status', 'loadBalancer', 'ingress')
    const isAnyTypeAllowed = release.before(29) || release.enabled('AllowServiceLBStatusOnNonLB')
    if (ingressOf(service).length > 0 && !isLoadBalancer(service.spec) && !isAnyTypeAllowed)
      return field.forbidden("may only be used when `spec.type` is 'LoadBalancer'")
    const stored = ingressOf(old).flatMap(({ ip }) => ip ?? [])
    ingressOf(service).forEach((entry, index) => checkIngress(entry, stored, field.at(index)))
  },
  warnings: (service, _old, { release }) =>
    release.before(33)
      ? []
      : ingressOf(service).flatMap(({ ip = '' }, index) =>
          addressWarnings(ip, `status.loadBalancer.ingress[${index}]`),
        ),
}
