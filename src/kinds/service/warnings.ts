import { addressWarnings, cidrWarnings } from '../../checks/addresses.ts'
import { addressText, parseAddress, parseCidr } from '../../values/address.ts'
import { quote } from '../../values/go-text.ts'
import { isEmpty } from '../../values/json.ts'
import { ipv4Problem } from '../../values/strict-address.ts'
import type { Release } from '../../releases/release.ts'
import type { Service, ServiceSpec } from '../../schema/generated/types/core-v1.ts'
import { HEADLESS, needsClusterIP } from './traits.ts'
import { OLD_TOPOLOGY_ANNOTATION, TOPOLOGY_ANNOTATION } from './validate.ts'

/** Before 1.33 the server passed on what Go's strict parser said. */
function strictParserProblem(text: string): string | undefined {
  const separator = /[.:]/.exec(text)?.[0]
  if (separator === ':') return undefined
  const problem = separator === '.' ? ipv4Problem(text) : 'unable to parse IP'
  return problem && `ParseAddr(${quote(text)}): ${problem}`
}

const notCanonical = (what: string, text: string, better: string): string =>
  `IPv6 ${what} ${quote(text)} is not in RFC 5952 canonical format (${quote(better)}), which may cause controller apply-loops`

function olderAddressWarnings(text: string, place: string): string[] {
  const problem = strictParserProblem(text)
  const address = parseAddress(text)
  if (problem)
    return [`${place}: IP address was accepted, but will be invalid in a future Kubernetes release: ${problem}`]
  if (!address) return []
  const canonical = `${address.isMapped ? '::ffff:' : ''}${addressText(address)}`
  return canonical === text ? [] : [`${place}: ${notCanonical('address', text, canonical)}`]
}

function olderCidrWarnings(text: string, place: string): string[] {
  const [address = ''] = text.split('/')
  const problem = strictParserProblem(address)
  if (problem)
    return [
      `${place}: IP prefix was accepted, but will be invalid in a future Kubernetes release: netip.ParsePrefix(${quote(text)}): ${problem}`,
    ]
  const cidr = parseCidr(text)
  if (cidr?.address.family !== 'IPv6') return []
  const canonical = `${addressText(cidr.address)}/${cidr.prefix}`
  return canonical === text ? [] : [`${place}: ${notCanonical('prefix', text, canonical)}`]
}

function formatWarnings(spec: ServiceSpec, release: Release): string[] {
  const ofAddress = (text: string, place: string): string[] =>
    release.since(33) ? addressWarnings(text, place, release) : olderAddressWarnings(text, place)
  const ofCidr = (text: string, place: string): string[] =>
    release.since(33) ? cidrWarnings(text, place, release) : olderCidrWarnings(text, place)
  const each = (name: 'clusterIPs' | 'externalIPs' | 'loadBalancerSourceRanges', check: typeof ofAddress): string[] =>
    spec[name]?.flatMap((text, index) => check(text, `spec.${name}[${index}]`)) ?? []
  return [
    ...(spec.clusterIP === HEADLESS ? [] : each('clusterIPs', ofAddress)),
    ...each('externalIPs', ofAddress),
    ...(spec.loadBalancerIP ? ofAddress(spec.loadBalancerIP, 'spec.loadBalancerIP') : []),
    ...each('loadBalancerSourceRanges', ofCidr),
  ]
}

export function warnings({ spec, metadata }: Service, release: Release): string[] {
  if (release.before(27)) return []
  const isHeadless = release.since(34) && spec.type === 'ClusterIP' && spec.clusterIP === HEADLESS
  const hasExternalIPs = !isEmpty(spec.externalIPs)
  const notes = [
    metadata.annotations?.[OLD_TOPOLOGY_ANNOTATION] !== undefined &&
      `annotation ${OLD_TOPOLOGY_ANNOTATION} is deprecated, please use ${TOPOLOGY_ANNOTATION} instead`,
    release.since(36) &&
      hasExternalIPs &&
      !isHeadless &&
      needsClusterIP(spec) &&
      'spec.externalIPs is deprecated and may no longer be implemented in some clusters',
    isHeadless && spec.loadBalancerIP && 'spec.loadBalancerIP is ignored for headless services',
    isHeadless && hasExternalIPs && 'spec.externalIPs is ignored for headless services',
    isHeadless && spec.sessionAffinity !== 'None' && 'spec.SessionAffinity is ignored for headless services',
    !needsClusterIP(spec) && hasExternalIPs && 'spec.externalIPs is ignored when spec.type is "ExternalName"',
    needsClusterIP(spec) && spec.externalName && 'spec.externalName is ignored when spec.type is not "ExternalName"',
    release.since(35) &&
      spec.trafficDistribution === 'PreferClose' &&
      'spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone"',
  ]
  return [...notes.filter((note): note is string => Boolean(note)), ...formatWarnings(spec, release)]
}
