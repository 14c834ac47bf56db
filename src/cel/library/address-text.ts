// Addresses as strictly as CEL reads them, with the server's account of what is wrong.
import { bitsOf, parseAddress, type Address } from '../../values/address.ts'
import { quote } from '../../values/go-text.ts'
import { ipv4Problem, withPlace } from '../../values/strict-address.ts'
import { fail } from '../language/values.ts'

function ipv6Problem(text: string): string | undefined {
  let hasGap = text.startsWith('::')
  let [rest, groups] = [hasGap ? text.slice(2) : text, 0]
  while (rest !== '' && groups < 8) {
    const digits = /^[\da-f]*/i.exec(rest)![0]
    if (digits.length > 4) return withPlace('each group must have 4 or less digits', rest)
    if (digits === '') return withPlace('each colon-separated field must have at least one digit', rest)
    if (rest[digits.length] === '.') {
      if (!hasGap && groups !== 6)
        return withPlace('embedded IPv4 address must replace the final 2 fields of the address', rest)
      if (groups > 6) return withPlace('too many hex fields to fit an embedded IPv4 at the end of the address', rest)
      const problem = ipv4Problem(rest)
      if (problem) return problem
      ;[rest, groups] = ['', groups + 2]
      break
    }
    ;[rest, groups] = [rest.slice(digits.length), groups + 1]
    if (rest === '') break
    if (!rest.startsWith(':')) return withPlace('unexpected character, want colon', rest)
    if (rest === ':') return withPlace('colon must be followed by more characters', rest)
    const isGap = rest.startsWith('::')
    if (isGap && hasGap) return withPlace('multiple :: in address', rest.slice(1))
    ;[rest, hasGap] = [rest.slice(isGap ? 2 : 1), hasGap || isGap]
  }
  if (rest !== '') return withPlace('trailing garbage after address', rest)
  if (groups < 8) return hasGap ? undefined : 'address string too short'
  return hasGap ? 'the :: must expand to at least one field of zeros' : undefined
}

function addressProblem(text: string): string | undefined {
  const mark = /[.:%]/.exec(text)?.[0]
  let problem: string | undefined = mark ? 'missing IPv6 address' : 'unable to parse IP'
  if (mark === '.') problem = ipv4Problem(text)
  if (mark === ':')
    problem =
      text.indexOf('%') === text.length - 1 ? 'zone must be a non-empty string' : ipv6Problem(text.split('%')[0]!)
  return problem && `ParseAddr(${quote(text)}): ${problem}`
}

const mapped = (text: string): string => `IPv4-mapped IPv6 address ${quote(text)} is not allowed`

export function readAddress(text: string): Address {
  const problem = addressProblem(text)
  if (problem) fail(`IP Address ${quote(text)} parse error during conversion from string: ${problem}`)
  if (text.includes('%')) fail(`IP address ${quote(text)} with zone value is not allowed`)
  const address = parseAddress(text)!
  return address.isMapped ? fail(mapped(text)) : address
}

export function readPrefix(text: string): { address: Address; length: number } {
  const context = 'network address parse error during conversion from string: '
  const refuse = (problem: string): never => fail(`${context}${context}netip.ParsePrefix(${quote(text)}): ${problem}`)
  const slash = text.lastIndexOf('/')
  if (slash < 0) refuse("no '/'")
  const [host, bits] = [text.slice(0, slash), text.slice(slash + 1)]
  const problem = addressProblem(host)
  if (problem) refuse(problem)
  if (host.includes('%')) refuse('IPv6 zones cannot be present in a prefix')
  if (!/^(0|[1-9]\d{0,17})$/.test(bits)) refuse(`bad bits after slash: ${quote(bits)}`)
  const address = parseAddress(host)!
  if (Number(bits) > bitsOf(address.isMapped ? 'IPv6' : address.family)) refuse('prefix length out of range')
  return address.isMapped ? fail(context + mapped(text)) : { address, length: Number(bits) }
}
