import { checkAddress, checkRoutable, notAnAddress } from '../../field/address-checks.ts'
import { addressText, familyOf, parseAddress } from '../../field/address.ts'
import { PROTOCOLS } from '../../field/checks.ts'
import type { Field } from '../../field/field.ts'
import { quote } from '../../field/go-text.ts'
import { checkLabels } from '../../field/labels.ts'
import { dnsLabel, dnsSubdomain, labelValue, qualifiedName, type NameRule } from '../../field/names.ts'
import type { Endpoint, EndpointPort } from '../../schema/generated/types/discovery-v1.ts'

/** Reports a list that is too long, whose items the server then doesn't look at. */
function fits(count: number, limit: number, field: Field): boolean {
  if (count > limit) field.tooMany(count, limit)
  return count <= limit
}

function checkDomain(text: string, field: Field): void {
  if (!text) return field.required()
  const name = text.replace(/\.$/, '')
  const [labels, problems] = [name.split('.'), dnsSubdomain(name, field.release)]
  if (problems.length > 0) return field.invalid(name, problems.join(','))
  if (labels.length < 2) return field.invalid(name, 'should be a domain with at least two segments separated by dots')
  const long = labels.find((label) => label.length > 63)
  if (long) field.invalid(long, dnsLabel(long, field.release))
}

/** Whatever the gates, an IPv6 slice takes no other spelling. Returns whether it passed. */
function checkCanonical(text: string, field: Field): boolean {
  const address = parseAddress(text)
  if (!address) field.invalid(text, notAnAddress(field))
  else if (address.hasLeadingZeros) field.invalid(text, 'must not have leading 0s')
  else if (address.isMapped) field.invalid(text, 'must not be an IPv4-mapped IPv6 address')
  else if (addressText(address) !== text)
    field.invalid(text, `must be in canonical form (${quote(addressText(address))})`)
  return address !== undefined && addressText(address) === text
}

function checkSliceAddress(text: string, addressType: string, list: Field, index: number): void {
  const field = list.at(index)
  if (addressType === 'FQDN') return checkDomain(text, field)
  if (addressType !== 'IPv4' && addressType !== 'IPv6') return
  const isOfFamily = familyOf(text) === addressType
  if (field.release.since(33)) {
    if (!(addressType === 'IPv4' ? checkAddress : checkCanonical)(text, field)) return
    if (!isOfFamily) list.invalid(text, `must be an ${addressType} address`)
  } else if (!isOfFamily) field.invalid(text, `must be a valid ${addressType} address`)
  checkRoutable(text, field)
}

function checkHints(hints: { name: string }[], field: Field, nameRule: NameRule): boolean {
  if (!fits(hints.length, 8, field)) return false
  hints.forEach(({ name }, index) => {
    if (hints.findIndex((other) => other.name === name) < index) field.at(index, 'name').duplicate(name)
    field.at(index, 'name').invalid(name, nameRule(name, field.release))
  })
  return true
}

function checkEndpoint(endpoint: Endpoint, addressType: string, field: Field): void {
  const { addresses = [], nodeName, deprecatedTopology = {}, hostname, hints = {} } = endpoint
  if (addresses.length === 0) field.at('addresses').required('must contain at least 1 address')
  fits(addresses.length, 100, field.at('addresses'))
  addresses.forEach((text, index) => checkSliceAddress(text, addressType, field.at('addresses'), index))
  if (nodeName !== undefined) field.at('nodeName').invalid(nodeName, dnsSubdomain(nodeName, field.release))
  fits(Object.keys(deprecatedTopology).length, 16, field.at('topology'))
  checkLabels(deprecatedTopology, field.at('topology'))
  if (hostname !== undefined) field.at('hostname').invalid(hostname, dnsLabel(hostname, field.release))
  if (checkHints(hints.forZones ?? [], field.at('hints', 'forZones'), labelValue))
    checkHints(hints.forNodes ?? [], field.at('hints', 'forNodes'), dnsSubdomain)
}

export function checkEndpoints(endpoints: Endpoint[], addressType: string, field: Field): void {
  if (fits(endpoints.length, 1000, field))
    endpoints.forEach((endpoint, index) => checkEndpoint(endpoint, addressType, field.at(index)))
}

export function checkPorts(ports: EndpointPort[], field: Field): void {
  if (!fits(ports.length, 20_000, field)) return
  const names = new Set<string>()
  ports.forEach(({ name = '', protocol, appProtocol }, index) => {
    const at = field.at(index)
    if (name) at.at('name').invalid(name, dnsLabel(name, field.release))
    if (names.has(name)) at.at('name').duplicate(name)
    names.add(name)
    at.at('protocol').oneOf(protocol, PROTOCOLS)
    if (appProtocol !== undefined) at.at('appProtocol').invalid(appProtocol, qualifiedName(appProtocol, field.release))
  })
}
