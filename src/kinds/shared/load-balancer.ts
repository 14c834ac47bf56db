// The entries of `status.loadBalancer.ingress`, which Services and Ingresses both have.
import { addressWarnings, checkAddress } from '../../checks/addresses.ts'
import { parseAddress } from '../../values/address.ts'
import { checkName } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { Release } from '../../releases/release.ts'

interface EntryPoint {
  ip?: string
  hostname?: string
}

export function checkNotAddress(host: string, field: Field): void {
  if (parseAddress(host)) field.invalid(host, 'must be a DNS name, not an IP address')
}

/** `stored` are the addresses of the existing object. */
export function checkEntryAddress({ ip }: EntryPoint, field: Field, stored: string[]): void {
  if (ip && field.release.since(30)) checkAddress(ip, field.at('ip'), stored)
  else if (ip && !parseAddress(ip)) field.at('ip').invalid(ip, 'must be a valid IP address')
}

export function checkEntryHostname({ hostname = '' }: EntryPoint, field: Field): void {
  checkName(hostname, field.at('hostname'), dnsSubdomain)
  checkNotAddress(hostname, field.at('hostname'))
}

export function entryWarnings(entries: EntryPoint[], release: Release): string[] {
  if (release.before(33)) return []
  return entries.flatMap(({ ip = '' }, index) => addressWarnings(ip, `status.loadBalancer.ingress[${index}]`, release))
}
