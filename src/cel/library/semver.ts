import { quote } from '../../values/go-text.ts'
import { LARGEST_UINT, Opaque, compare, fail } from '../language/values.ts'
import { define, TRAVERSES, type Overload } from './overload.ts'
import { orderings, succeeds } from './parsed.ts'

type Semver = Opaque<{ numbers: bigint[]; prerelease: (bigint | string)[] }>

const PARTS = ['major', 'minor', 'patch']
const isDigits = (text: string): boolean => /^\d*$/.test(text)
const isAlphanumeric = (text: string): boolean => /^[\dA-Za-z-]*$/.test(text)

function numberOf(text: string, what: string): bigint {
  if (/^0./.test(text)) fail(`${what} must not contain leading zeroes ${quote(text)}`)
  if (text !== '' && BigInt(text) <= LARGEST_UINT) return BigInt(text)
  return fail(`strconv.ParseUint: parsing ${quote(text)}: ${text === '' ? 'invalid syntax' : 'value out of range'}`)
}

function cut(text: string, mark: string): { before: string; labels: string[] } {
  const at = text.indexOf(mark)
  return at < 0 ? { before: text, labels: [] } : { before: text.slice(0, at), labels: text.slice(at + 1).split('.') }
}

function threeParts(text: string): string[] {
  const parts = text.split('.')
  return parts.length > 3 ? [...parts.slice(0, 2), parts.slice(2).join('.')] : parts
}

function parse(text: string): Semver {
  if (text === '') fail('Version string empty')
  const [major = '', minor = '', rest] = threeParts(text)
  if (rest === undefined) fail('No Major.Minor.Patch elements found')
  const { before: beforeBuild, labels: build } = cut(rest, '+')
  const { before: patch, labels } = cut(beforeBuild, '-')
  const numbers = Object.entries({ major, minor, patch }).map(([name, part]) => {
    if (!isDigits(part)) fail(`Invalid character(s) found in ${name} number ${quote(part)}`)
    return numberOf(part, `${name.charAt(0).toUpperCase()}${name.slice(1)} number`)
  })
  const prerelease = labels.map((label) => {
    if (label === '') fail('Prerelease is empty')
    if (isDigits(label)) return numberOf(label, 'Numeric PreRelease version')
    return isAlphanumeric(label) ? label : fail(`Invalid character(s) found in prerelease ${quote(label)}`)
  })
  for (const label of build) {
    if (label === '') fail('Build meta data is empty')
    if (!isAlphanumeric(label)) fail(`Invalid character(s) found in build meta data ${quote(label)}`)
  }
  return new Opaque('kubernetes.Semver', [...numbers, ...prerelease].join(), { numbers, prerelease })
}

/** Takes `v1.02` for `1.2.0`. */
function normalize(text: string): string {
  const parts = threeParts(text.replace(/^v/, '')).map((part) =>
    part.length > 1 ? part.replace(/^0+/, '').replace(/^(?!\d)/, '0') : part,
  )
  if (parts.length < 3 && /[+-]/.test(parts.at(-1) ?? ''))
    fail('short version cannot contain PreRelease/Build meta data')
  return [...parts, '0', '0'].slice(0, 3).join('.')
}

function order({ content: left }: Semver, { content: right }: Semver): number {
  const byNumber = left.numbers.map((number, at) => compare(number, right.numbers[at] ?? 0n)).find(Boolean)
  if (byNumber) return byNumber
  const byLength = Math.sign(left.prerelease.length - right.prerelease.length)
  if (left.prerelease.length === 0 || right.prerelease.length === 0) return -byLength
  const byLabel = left.prerelease.slice(0, right.prerelease.length).map((label, at) => {
    const other = right.prerelease[at] ?? ''
    return typeof label === typeof other ? compare(label, other) : typeof label === 'bigint' ? -1 : 1
  })
  return byLabel.find(Boolean) ?? byLength
}

const read = (text: string, isLenient: boolean): Semver => parse(isLenient ? normalize(text) : text)

export const SEMVER: Overload[] = [
  define('semver(string): semver', parse, TRAVERSES),
  define('semver(string, bool): semver', read, TRAVERSES),
  define('isSemver(string): bool', (text: string) => succeeds(() => parse(text)), TRAVERSES),
  define(
    'isSemver(string, bool): bool',
    (text: string, isLenient: boolean) => succeeds(() => read(text, isLenient)),
    TRAVERSES,
  ),
  ...PARTS.map((name, at) =>
    define(`.${name}(semver): int`, ({ content }: Semver) => BigInt.asIntN(64, content.numbers[at] ?? 0n)),
  ),
  ...orderings('semver', order),
]
