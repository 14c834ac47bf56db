// The ranges of Service addresses that a server starts with.
import { bitsOf, parseCidr } from './address.ts'

/** Why no server starts with this as its first range, in the server's words. */
export function firstRangeProblem(range: string): string | undefined {
  const cidr = parseCidr(range)
  if (!cidr) return undefined
  // The server counts a range of half the address space or more as empty.
  const isTooSmall = bitsOf(cidr.address.family) - cidr.prefix < 3 || cidr.prefix <= 1
  return isTooSmall ? 'the service cluster IP range must be at least 8 IP addresses' : undefined
}
