// The Pod's host name, its resolver and its hosts file.
import { addressWarnings, checkAddress } from '../../../../checks/addresses.ts'
import { parseAddress } from '../../../../values/address.ts'
import type { Field } from '../../../../errors/field.ts'
import { byteLength } from '../../../../values/json.ts'
import { dnsSubdomain, lengthProblems, patternProblem } from '../../../../checks/names.ts'
import type { PodSpec } from '../../../../schema/generated/types/core-v1.ts'
import type { Scope } from '../scope.ts'

const LOOSE_LABEL = '_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?'
const LOOSE_DOMAIN = `${LOOSE_LABEL}(\\.${LOOSE_LABEL})*`
const IS_LOOSE_DOMAIN = new RegExp(`^${LOOSE_DOMAIN}$`)

function looseDomain(name: string, { release }: Field): string[] {
  const rule = `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character`
  const problems = lengthProblems(name, 253)
  if (IS_LOOSE_DOMAIN.test(name)) return problems
  // Before 1.34 the message quotes the pattern without its underscores.
  const pattern = release.since(34) ? LOOSE_DOMAIN : LOOSE_DOMAIN.replaceAll('_?', '').replaceAll('_', '')
  return [...problems, patternProblem(rule, pattern, 'example.com')]
}

const withoutRoot = (search: string): string => search.replace(/\.$/, '')
const searchesOf = (spec: PodSpec | undefined): string[] => spec?.dnsConfig?.searches ?? []
const lineLength = (searches: string[]): number => byteLength(searches.join(' '))

function checkSearches({ spec, old }: Scope, field: Field): void {
  const { release } = field
  const searches = searchesOf(spec)
  const stored = searchesOf(old)
  const isExpanded =
    release.enabled('ExpandedDNSConfig') || (release.since(22) && (stored.length > 6 || lineLength(stored) > 256))
  const most = isExpanded ? 32 : 6
  const longest = isExpanded ? 2048 : 256
  if (searches.length > most) field.invalid(searches, `must not have more than ${most} search paths`)
  if (lineLength(searches) > longest)
    field.invalid(searches, `must not have more than ${longest} characters (including spaces) in the search list`)
  const isRelaxed =
    release.enabled('RelaxedDNSSearchValidation') ||
    (release.since(32) && stored.some((search) => dnsSubdomain(withoutRoot(search), release).length > 0))
  searches.forEach((search, index) => {
    if (isRelaxed && search === '.') return
    const name = withoutRoot(search)
    field.at(index).invalid(name, isRelaxed ? looseDomain(name, field) : dnsSubdomain(name, release))
  })
}

export function checkResolver(scope: Scope, field: Field): void {
  const { dnsPolicy, dnsConfig } = scope.spec
  if (!dnsConfig)
    return dnsPolicy === 'None' ? field.required('must provide `dnsConfig` when `dnsPolicy` is None') : undefined
  const { nameservers = [], options } = dnsConfig
  if (dnsPolicy === 'None' && nameservers.length === 0)
    return field.at('nameservers').required('must provide at least one DNS nameserver when `dnsPolicy` is None')
  if (nameservers.length > 3) field.at('nameservers').invalid(nameservers, 'must not have more than 3 nameservers')
  nameservers.forEach((address, index) => checkPodAddress(address, field.at('nameservers', index)))
  checkSearches(scope, field.at('searches'))
  options?.forEach(({ name }, index) => {
    if (!name) field.at('options', index).required('must not be empty')
  })
}

function checkPodAddress(address: string, field: Field): void {
  if (field.release.since(30)) checkAddress(address, field)
  else if (!parseAddress(address)) field.invalid(address, 'must be valid IP address')
}

export function checkHostAliases({ hostAliases }: PodSpec, field: Field): void {
  const isIndexed = field.release.since(30)
  hostAliases?.forEach(({ ip, hostnames }, index) => {
    const at = isIndexed ? field.at(index) : field
    checkPodAddress(ip ?? '', at.at('ip'))
    hostnames?.forEach((name, position) => {
      const atName = isIndexed ? at.at('hostnames', position) : at.at('hostnames')
      atName.invalid(name, dnsSubdomain(name, field.release))
    })
  })
}

export function checkHostnameOverride(
  { hostnameOverride: name, setHostnameAsFQDN, hostNetwork }: PodSpec,
  field: Field,
): void {
  if (name === undefined) return
  if (setHostnameAsFQDN) field.forbidden('may not be specified when setHostnameAsFQDN is true')
  if (hostNetwork) field.forbidden('may not be specified when hostNetwork is true')
  if (byteLength(name) > 64) field.tooLong(64)
  field.invalid(name, dnsSubdomain(name, field.release))
}

export function addressFormWarnings({ dnsConfig, hostAliases }: PodSpec, field: Field): string[] {
  return [
    ...(dnsConfig?.nameservers ?? []).flatMap((address, index) =>
      addressWarnings(address, field.at('dnsConfig', 'nameservers', index), field.release),
    ),
    ...(hostAliases ?? []).flatMap(({ ip }, index) =>
      addressWarnings(ip, field.at('hostAliases', index, 'ip'), field.release),
    ),
  ]
}
