// Addresses as strictly as CEL reads them, with the server's account of what is wrong.
import { bitsOf, parseAddress, type Address } from '../../values/address.ts'
import { quote } from '../../values/go-text.ts'
import type { Release } from '../../releases/release.ts'
import { addressProblem } from '../../values/address-problem.ts'
import { fail, noOverload } from '../language/values.ts'

const mapped = (text: string): string => `IPv4-mapped IPv6 address ${quote(text)} is not allowed`

export function readAddress(text: string, release?: Release): Address {
  const problem = addressProblem(text, release?.before(32))
  if (problem) fail(`IP Address ${quote(text)} parse error during conversion from string: ${problem}`)
  if (text.includes('%')) fail(`IP address ${quote(text)} with zone value is not allowed`)
  const address = parseAddress(text) ?? noOverload()
  return address.isMapped ? fail(mapped(text)) : address
}

export function readPrefix(text: string, release?: Release): { address: Address; length: number } {
  const context = 'network address parse error during conversion from string: '
  const refuse = (problem: string): never => fail(`${context}${context}netip.ParsePrefix(${quote(text)}): ${problem}`)
  const slash = text.lastIndexOf('/')
  if (slash < 0) refuse("no '/'")
  const host = text.slice(0, slash)
  const bits = text.slice(slash + 1)
  const problem = addressProblem(host, release?.before(32))
  if (problem) refuse(problem)
  if (host.includes('%')) refuse('IPv6 zones cannot be present in a prefix')
  if (!/^(0|[1-9]\d{0,17})$/.test(bits)) refuse(`bad bits after slash: ${quote(bits)}`)
  const address = parseAddress(host) ?? noOverload()
  if (Number(bits) > bitsOf(address.isMapped ? 'IPv6' : address.family)) refuse('prefix length out of range')
  return address.isMapped ? fail(context + mapped(text)) : { address, length: Number(bits) }
}
