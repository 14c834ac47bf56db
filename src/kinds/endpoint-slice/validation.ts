import { checkAddress, checkRoutable, notAnAddress } from '../../checks/addresses.ts'
import { addressText, familyOf, parseAddress } from '../../values/address.ts'
import { checkItemCount, checkName, PROTOCOLS } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { checkLabels } from '../../checks/labels.ts'
import { isRepeat } from '../../values/lists.ts'
import { dnsLabel, dnsSubdomain, labelValue, qualifiedName, type NameRule } from '../../checks/names.ts'
import type { Endpoint, EndpointPort } from '../../schema/generated/types/discovery-v1.ts'

function checkDomain(text: string, field: Field): void {
  if (!text) return field.required()
  const name = text.replace(/\.$/, '')
  const labels = name.split('.')
  const problems = dnsSubdomain(name, field.release)
  if (problems.length > 0) return field.invalid(name, problems.join(','))
  if (labels.length < 2) return field.invalid(name, 'should be a domain with at least two segments separated by dots')
  const long = labels.find((label) => label.length > 63)
  checkName(long, field, dnsLabel)
}

/** An IPv6 slice takes an address only in its canonical form, whatever the gates. Returns whether it passed. */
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
    const isWellFormed = addressType === 'IPv4' ? checkAddress(text, field) : checkCanonical(text, field)
    if (!isWellFormed) return
    if (!isOfFamily) list.invalid(text, `must be an ${addressType} address`)
  } else if (!isOfFamily) field.invalid(text, `must be a valid ${addressType} address`)
  checkRoutable(text, field)
}

function checkHints(hints: { name: string }[], field: Field, nameRule: NameRule): boolean {
  if (!checkItemCount(hints.length, field, 8)) return false
  const seen = new Set<string>()
  hints.forEach(({ name }, index) => {
    if (isRepeat(seen, name)) field.at(index, 'name').duplicate(name)
    field.at(index, 'name').invalid(name, nameRule(name, field.release))
  })
  return true
}

function checkEndpoint(endpoint: Endpoint, addressType: string, field: Field): void {
  const { addresses = [], nodeName, deprecatedTopology = {}, hostname, hints = {} } = endpoint
  if (addresses.length === 0) field.at('addresses').required('must contain at least 1 address')
  checkItemCount(addresses.length, field.at('addresses'), 100)
  addresses.forEach((text, index) => checkSliceAddress(text, addressType, field.at('addresses'), index))
  if (nodeName !== undefined) field.at('nodeName').invalid(nodeName, dnsSubdomain(nodeName, field.release))
  checkItemCount(Object.keys(deprecatedTopology).length, field.at('topology'), 16)
  checkLabels(deprecatedTopology, field.at('topology'))
  if (hostname !== undefined) field.at('hostname').invalid(hostname, dnsLabel(hostname, field.release))
  if (checkHints(hints.forZones ?? [], field.at('hints', 'forZones'), labelValue))
    checkHints(hints.forNodes ?? [], field.at('hints', 'forNodes'), dnsSubdomain)
}

export function checkEndpoints(endpoints: Endpoint[], addressType: string, field: Field): void {
  if (checkItemCount(endpoints.length, field, 1000))
    endpoints.forEach((endpoint, index) => checkEndpoint(endpoint, addressType, field.at(index)))
}

export function checkPorts(ports: EndpointPort[], field: Field): void {
  if (!checkItemCount(ports.length, field, 20_000)) return
  const names = new Set<string>()
  ports.forEach(({ name = '', protocol, appProtocol }, index) => {
    const at = field.at(index)
    checkName(name, at.at('name'), dnsLabel)
    if (names.has(name)) at.at('name').duplicate(name)
    names.add(name)
    at.at('protocol').oneOf(protocol, PROTOCOLS)
    if (appProtocol !== undefined) at.at('appProtocol').invalid(appProtocol, qualifiedName(appProtocol, field.release))
  })
}
