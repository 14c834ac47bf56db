// What the cluster's ranges have to do with the Services that are there from the start.
import { addressText, cidrText, contains, parseAddress, parseCidr, type Address } from '../../values/address.ts'
import type { JsonObject } from '../../values/json.ts'
import type { Service } from '../../schema/generated/types/core-v1.ts'
import type { ClusterSettings } from '../kind.ts'
import { portRangeOf } from './pool.ts'
import { nodePortsOf } from './traits.ts'

/** The API server's own Service holds the first address. */
export function initial({ serviceCIDRs }: ClusterSettings): JsonObject[] {
  const {
    first,
    address: { family },
  } = parseCidr(serviceCIDRs[0]!)!
  return [
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: {
        name: 'kubernetes',
        namespace: 'default',
        labels: { component: 'apiserver', provider: 'kubernetes' },
      },
      spec: {
        clusterIP: addressText({ family, value: first + 1n }),
        ports: [{ name: 'https', port: 443, targetPort: 6443 }],
      },
    },
  ]
}

const rangeAround = (address: Address): string =>
  cidrText(parseCidr(`${addressText(address)}/${address.family === 'IPv4' ? 12 : 112}`)!)

/** Ranges that hold a pasted Service's addresses and ports. */
export function impliedSettings({ spec }: Service, settings: ClusterSettings): Partial<ClusterSettings> {
  const addresses = (spec.clusterIPs ?? [spec.clusterIP ?? '']).flatMap((text) => parseAddress(text) ?? [])
  const ranges = new Map(settings.serviceCIDRs.map((range) => [parseCidr(range)!.address.family, range]))
  for (const address of addresses) {
    const range = ranges.get(address.family)
    if (!range || !contains(parseCidr(range)!, address)) ranges.set(address.family, rangeAround(address))
  }
  const ports = [...portRangeOf(settings), ...nodePortsOf(spec), spec.healthCheckNodePort ?? 0].filter(
    (port) => port > 0 && port < 65536,
  )
  return { serviceCIDRs: [...ranges.values()], nodePortRange: `${Math.min(...ports)}-${Math.max(...ports)}` }
}
