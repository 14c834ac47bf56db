// The server's errors and warnings about addresses and ranges.
import type { Release } from '../releases/release.ts'
import {
  addressText,
  bitsOf,
  cidrText,
  contains,
  parseAddress,
  parseCidr,
  type Address,
  type Cidr,
} from '../values/address.ts'
import type { Field } from '../errors/field.ts'
import { quote } from '../values/go-text.ts'

const isStrict = (field: Field): boolean => field.release.enabled('StrictIPCIDRValidation')

export const notAnAddress = (field: Field): string =>
  `must be a valid IP address, (e.g. 10.9.8.7${field.release.since(21) ? ' or 2001:db8::ffff' : ''})`

function addressProblem(address: Address | undefined, field: Field): string | undefined {
  if (!address) return notAnAddress(field)
  if (!isStrict(field)) return undefined
  if (address.hasLeadingZeros) return 'must not have leading 0s'
  return address.isMapped ? 'must not be an IPv4-mapped IPv6 address' : undefined
}

function cidrProblem(cidr: Cidr | undefined, field: Field): string | undefined {
  if (!cidr) return 'must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)'
  if (!isStrict(field)) return undefined
  if (cidr.hasLeadingZeros) return 'must not have leading 0s in IP or prefix length'
  if (cidr.address.isMapped) return 'must not have an IPv4-mapped IPv6 address'
  return cidr.address.value === cidr.first ? undefined : 'must not have bits set beyond the prefix length'
}

function reportUnlessStored(
  text: string,
  problem: string | undefined,
  field: Field,
  stored: readonly string[],
): boolean {
  if (!problem || (field.release.since(33) && stored.includes(text))) return true
  field.invalid(text, problem)
  return false
}

/** `stored` are the values of the existing object, which stay allowed under strict validation. Returns whether it passed. */
export function checkAddress(text: string, field: Field, stored: readonly string[] = []): boolean {
  const problem = addressProblem(parseAddress(text), field)
  return reportUnlessStored(text, problem, field, stored)
}

export function checkCidr(text: string, field: Field, stored: readonly string[] = []): boolean {
  const problem = cidrProblem(parseCidr(text), field)
  return reportUnlessStored(text, problem, field, stored)
}

const within = (address: Address, ...ranges: string[]): boolean =>
  ranges.map(parseCidr).some((range) => range && contains(range, address))

/** Refuses addresses that can't be reached from another machine. */
export function checkRoutable(text: string, field: Field): void {
  const address = parseAddress(text)
  if (!address) return field.invalid(text, 'must be a valid IP address')
  // The messages name the IPv6 ranges from 1.22.
  const both = (ipv4: string, ipv6: string): string => (field.release.since(22) ? `${ipv4}, ${ipv6}` : ipv4)
  const refuse = (what: string, ipv4: string, ipv6: string, isIn = within(address, ipv4, ipv6)): void => {
    if (isIn) field.invalid(text, `may not be in the ${what} range (${both(ipv4, ipv6)})`)
  }
  if (address.value === 0n)
    field.invalid(text, `may not be unspecified (${field.release.since(22) ? text : '0.0.0.0'})`)
  refuse('loopback', '127.0.0.0/8', '::1/128')
  refuse('link-local', '169.254.0.0/16', 'fe80::/10')
  const isLinkMulticast = address.family === 'IPv6' && ((address.value >> 112n) & 0xff0fn) === 0xff02n
  refuse('link-local multicast', '224.0.0.0/24', 'ff02::/10', isLinkMulticast || within(address, '224.0.0.0/24'))
}

function nonStandard(what: string, text: string, better: string, release: Release): string {
  const verdict = release.since(36) ? 'is invalid' : 'will be considered invalid in a future Kubernetes release'
  return `non-standard ${what} ${quote(text)} ${verdict}: use ${quote(better)}`
}

const notCanonical = (what: string, text: string, better: string): string =>
  `IPv6 ${what} ${quote(text)} should be in RFC 5952 canonical format (${quote(better)})`

/** The warnings about an address's form, as worded from 1.33. `place` is the field's name in the warning. */
export function addressWarnings(text: string, place: Field | string, release: Release): string[] {
  const address = parseAddress(text)
  if (!address || addressText(address) === text) return []
  const isNonStandard = address.hasLeadingZeros || address.isMapped
  const warning = isNonStandard
    ? nonStandard('IP address', text, addressText(address), release)
    : notCanonical('address', text, addressText(address))
  return [`${place.toString()}: ${warning}`]
}

export function cidrWarnings(text: string, place: Field | string, release: Release): string[] {
  const cidr = parseCidr(text)
  if (!cidr) return []
  const warnings: string[] = []
  if (cidr.address.value !== cidr.first) {
    const single = `${addressText(cidr.address)}/${bitsOf(cidr.address.family)}`
    warnings.push(
      `CIDR value ${quote(text)} is ambiguous in this context (should be ${quote(cidrText(cidr))} or ${quote(single)}?)`,
    )
  }
  if (cidr.hasLeadingZeros || cidr.address.isMapped)
    warnings.push(nonStandard('CIDR value', text, cidrText(cidr), release))
  if (warnings.length === 0 && cidrText(cidr) !== text) warnings.push(notCanonical('CIDR value', text, cidrText(cidr)))
  return warnings.map((warning) => `${place.toString()}: ${warning}`)
}
