// The `ip` and `cidr` libraries.
import { addressText, bitsOf, type Address } from '../../values/address.ts'
import type { Release } from '../../releases/release.ts'
import { Opaque, noOverload } from '../language/values.ts'
import { readAddress, readPrefix } from './address-text.ts'
import { define, traversal, TRAVERSES, type Overload, type Traits } from './overload.ts'
import { succeeds } from './parsed.ts'

type Prefix = ReturnType<typeof readPrefix>
type Ip = Opaque<Address>
type Cidr = Opaque<Prefix>

const ipOf = (address: Address): Ip => new Opaque('net.IP', addressText(address), address, bitsOf(address.family) / 8)
const cidrOf = (prefix: Prefix): Cidr =>
  new Opaque('net.CIDR', `${addressText(prefix.address)}/${prefix.length}`, prefix, Math.ceil(prefix.length / 8))

function masked({ address, length }: Prefix): Prefix {
  const hostBits = BigInt(bitsOf(address.family) - length)
  return { address: { ...address, value: (address.value >> hostBits) << hostBits }, length }
}

function covers(range: Prefix, address: Address): boolean {
  return (
    range.address.family === address.family &&
    masked({ ...range, address }).address.value === masked(range).address.value
  )
}

const holds = ({ content }: Cidr, address: Address): boolean => covers(content, address)
const holdsRange = (cidr: Cidr, { address, length }: Prefix): boolean =>
  length >= cidr.content.length && holds(cidr, address)

function within(...ranges: string[]): (ip: Ip) => boolean {
  const parsed = ranges.map((range) => readPrefix(range))
  return ({ content }) => parsed.some((range) => covers(range, content))
}

const isSpecial = within(
  '0.0.0.0/32',
  '255.255.255.255/32',
  '127.0.0.0/8',
  '224.0.0.0/4',
  '169.254.0.0/16',
  '::/127',
  'ff00::/8',
  'fe80::/10',
)
const CLASSES: Record<string, (ip: Ip) => boolean> = {
  isUnspecified: within('0.0.0.0/32', '::/128'),
  isLoopback: within('127.0.0.0/8', '::1/128'),
  isLinkLocalMulticast: within('224.0.0.0/24', ...Array.from('0123456789abcdef', (flags) => `ff${flags}2::/16`)),
  isLinkLocalUnicast: within('169.254.0.0/16', 'fe80::/10'),
  isGlobalUnicast: (ip) => !isSpecial(ip),
}

/** The size of a range is that of its prefix, in bytes. An estimate takes it for 16. */
function containment(isOfRange: boolean, readsText: boolean): Traits {
  const cost = (range: number, other: number): number =>
    traversal(2 * range) + (isOfRange ? traversal(range) + 1 : 0) + (readsText ? traversal(other) : 0)
  return { cost, estimate: (_, _range, other) => ({ cost: cost(16, other.size) }) }
}

export const NETWORK: Overload[] = [
  define('ip(string): ip', (text: string, release: Release) => ipOf(readAddress(text, release)), TRAVERSES),
  define(
    'isIP(string): bool',
    (text: string, release: Release) => succeeds(() => readAddress(text, release)),
    TRAVERSES,
  ),
  define(
    'ip.isCanonical(string): bool',
    (text: string, release: Release) => addressText(readAddress(text, release)) === text,
    {
      cost: (text) => traversal(2 * text),
    },
  ),
  define('.family(ip): int', ({ content }: Ip) => (content.family === 'IPv4' ? 4n : 6n)),
  ...Object.entries(CLASSES).map(([name, test]) => define(`.${name}(ip): bool`, test)),
  define('cidr(string): cidr', (text: string, release: Release) => cidrOf(readPrefix(text, release)), TRAVERSES),
  define(
    'isCIDR(string): bool',
    (text: string, release: Release) => succeeds(() => readPrefix(text, release)),
    TRAVERSES,
  ),
  define('.containsIP(cidr, ip): bool', (cidr: Cidr, ip: Ip) => holds(cidr, ip.content), containment(false, false)),
  define(
    '.containsIP(cidr, string): bool',
    (cidr: Cidr, text: string, release: Release) =>
      succeeds(() => readAddress(text, release)) ? holds(cidr, readAddress(text, release)) : noOverload(),
    containment(false, true),
  ),
  define(
    '.containsCIDR(cidr, cidr): bool',
    (cidr: Cidr, other: Cidr) => holdsRange(cidr, other.content),
    containment(true, false),
  ),
  define(
    '.containsCIDR(cidr, string): bool',
    (cidr: Cidr, text: string, release: Release) => holdsRange(cidr, readPrefix(text, release)),
    containment(true, true),
  ),
  define('.ip(cidr): ip', ({ content }: Cidr) => ipOf(content.address)),
  define('.prefixLength(cidr): int', ({ content }: Cidr) => BigInt(content.length)),
  define('.masked(cidr): cidr', ({ content }: Cidr) => cidrOf(masked(content))),
  ...['ip', 'cidr'].map((type) => define(`string(${type}): string`, ({ identity }: Opaque) => identity)),
]
