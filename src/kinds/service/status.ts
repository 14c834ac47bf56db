import type { Field } from '../../errors/field.ts'
import type { LoadBalancerIngress, Service } from '../../schema/generated/types/core-v1.ts'
import type { UpdateRules } from '../kind.ts'
import { checkEntryAddress, checkEntryHostname, entryWarnings } from '../shared/load-balancer.ts'
import { checkMetadataUpdate } from '../shared/metadata.ts'
import { keepSpec } from '../shared/strategy.ts'
import { dropDisabledIpMode } from './carry-over.ts'
import { isLoadBalancer } from './traits.ts'

const ingressOf = ({ status }: Service): LoadBalancerIngress[] => status.loadBalancer.ingress ?? []

function checkIngress(entry: LoadBalancerIngress, stored: string[], field: Field): void {
  const { release } = field
  const { ip, ipMode } = entry
  checkEntryAddress(entry, field, stored)
  if (ipMode === undefined) {
    if (ip && release.enabled('LoadBalancerIPMode')) field.at('ipMode').required('must be specified when `ip` is set')
  } else if (ip) field.at('ipMode').oneOf(ipMode, ['Proxy', 'VIP'])
  else field.at('ipMode').forbidden('may not be specified when `ip` is not set')
  checkEntryHostname(entry, field)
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
  warnings: (service, _old, { release }) => entryWarnings(ingressOf(service), release),
}
