// What the cluster's ranges have to do with the Services that are there from the start.
import { addressText, bitsOf, cidrText, contains, parseAddress, type Address } from '../../values/address.ts'
import type { JsonObject } from '../../values/json.ts'
import type { Service } from '../../schema/generated/types/core-v1.ts'
import type { ClusterSettings } from '../kind.ts'
import { firstRangeOf, portRangeOf, rangesOf } from './pool.ts'
import { nodePortsOf } from './traits.ts'

/** The API server's own Service holds the first address. */
export function initial(settings: ClusterSettings): JsonObject[] {
  const { first, address } = firstRangeOf(settings)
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
        clusterIP: addressText({ family: address.family, value: first + 1n }),
        ports: [{ name: 'https', port: 443, targetPort: 6443 }],
      },
    },
  ]
}

function rangeAround({ family, value }: Address): string {
  const prefix = family === 'IPv4' ? 12 : 112
  const hostBits = BigInt(bitsOf(family) - prefix)
  return `${addressText({ family, value: (value >> hostBits) << hostBits })}/${prefix}`
}

/** Ranges that hold a pasted Service's addresses and ports. */
export function impliedSettings({ spec }: Service, settings: ClusterSettings): Partial<ClusterSettings> {
  const addresses = (spec.clusterIPs ?? [spec.clusterIP ?? '']).flatMap((text) => parseAddress(text) ?? [])
  const ranges = new Map(rangesOf(settings).map((range) => [range.address.family, cidrText(range)]))
  for (const address of addresses)
    if (!rangesOf(settings).some((range) => contains(range, address))) ranges.set(address.family, rangeAround(address))
  const { low, high } = portRangeOf(settings)
  const ports = [low, high, ...nodePortsOf(spec), spec.healthCheckNodePort ?? 0].filter(
    (port) => port > 0 && port < 65536,
  )
  return { serviceCIDRs: [...ranges.values()], nodePortRange: `${Math.min(...ports)}-${Math.max(...ports)}` }
}
