// The server's account of what is wrong with an IP address, where it reads one strictly.
import { quote } from './go-text.ts'
import { ipv4Problem, withPlace } from './strict-address.ts'

function ipv6Problem(text: string, isOldGo: boolean): string | undefined {
  let hasGap = text.startsWith('::')
  let rest = hasGap ? text.slice(2) : text
  let groups = 0
  while (rest !== '' && groups < 8) {
    const digits = /^[\da-f]+/i.exec(rest)?.[0] ?? ''
    if (isOldGo && parseInt(digits, 16) > 0xffff) return withPlace('IPv6 field has value >=2^16', rest)
    if (!isOldGo && digits.length > 4) return withPlace('each group must have 4 or less digits', rest)
    if (digits === '') return withPlace('each colon-separated field must have at least one digit', rest)
    if (rest[digits.length] === '.') {
      if (!hasGap && groups !== 6)
        return withPlace('embedded IPv4 address must replace the final 2 fields of the address', rest)
      if (groups > 6) return withPlace('too many hex fields to fit an embedded IPv4 at the end of the address', rest)
      const problem = ipv4Problem(rest)
      if (problem) return isOldGo ? withPlace(`ParseAddr(${quote(rest)}): ${problem}`, rest) : problem
      rest = ''
      groups += 2
      break
    }
    rest = rest.slice(digits.length)
    groups++
    if (rest === '') break
    if (!rest.startsWith(':')) return withPlace('unexpected character, want colon', rest)
    if (rest === ':') return withPlace('colon must be followed by more characters', rest)
    const isGap = rest.startsWith('::')
    if (isGap && hasGap) return withPlace('multiple :: in address', rest.slice(1))
    rest = rest.slice(isGap ? 2 : 1)
    hasGap ||= isGap
  }
  if (rest !== '') return withPlace('trailing garbage after address', rest)
  if (groups < 8) return hasGap ? undefined : 'address string too short'
  return hasGap ? 'the :: must expand to at least one field of zeros' : undefined
}

/** `isOldGo`: Go 1.22 or earlier, which built the releases through 1.31. */
export function addressProblem(text: string, isOldGo = false): string | undefined {
  const mark = /[.:%]/.exec(text)?.[0]
  let problem: string | undefined = mark ? 'missing IPv6 address' : 'unable to parse IP'
  if (mark === '.') problem = ipv4Problem(text)
  if (mark === ':')
    problem =
      text.indexOf('%') === text.length - 1
        ? 'zone must be a non-empty string'
        : ipv6Problem(text.replace(/%[^]*/, ''), isOldGo)
  return problem && `ParseAddr(${quote(text)}): ${problem}`
}
