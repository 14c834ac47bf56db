// Positions in a text count code points.
import { byteLength } from '../../values/json.ts'
import { withOrigin } from '../language/list-origin.ts'
import { fail, lengthOf, noOverload, sizeOf, typeNameOf, type Value } from '../language/values.ts'
import type { Release } from '../../releases/release.ts'
import { define, traversal, TRAVERSES, type Operand, type Overload, type Traits } from './overload.ts'

function position(index: bigint, characters: string[]): number {
  return index < 0n || index > characters.length ? fail(`index out of range: ${index}`) : Number(index)
}

function substring(text: string, start: bigint, end?: bigint): string {
  const characters = Array.from(text)
  if (end !== undefined && start > end) fail(`invalid substring range. start: ${start}, end: ${end}`)
  return characters.slice(position(start, characters), position(end ?? BigInt(characters.length), characters)).join('')
}

function search(
  method: 'indexOf' | 'lastIndexOf',
  text: string,
  part: string,
  offset: bigint,
  release: Release,
): bigint {
  if (part === '') return offset
  const characters = Array.from(text)
  const isBeyond = offset >= characters.length
  if (offset < 0n || (isBeyond && release.before(32))) fail(`index out of range: ${offset}`)
  if (isBeyond) return -1n
  const found = text[method](part, characters.slice(0, Number(offset)).join('').length)
  return BigInt(found < 0 ? -1 : lengthOf(text.slice(0, found)))
}

function lastIndexOf(text: string, part: string, release: Release): bigint {
  if (part === '') return BigInt(lengthOf(text))
  if (byteLength(text) < byteLength(part) && release.since(34)) return -1n
  return search('lastIndexOf', text, part, BigInt(lengthOf(text) - 1), release)
}

/** At most `limit` parts, the last holding the rest. A negative limit is none. */
function limited(parts: string[], separator: string, limit: bigint): string[] {
  if (limit < 0n || limit >= parts.length) return parts
  const whole = Number(limit) - 1
  return limit === 0n ? [] : [...parts.slice(0, whole), parts.slice(whole).join(separator)]
}

const split = (text: string, separator: string, limit: bigint): string[] =>
  withOrigin(limited(separator === '' ? Array.from(text) : text.split(separator), separator, limit), 'split')

function replace(text: string, old: string, replacement: string, count: bigint): string {
  const parts = old === '' ? ['', ...Array.from(text), ''] : text.split(old)
  return limited(parts, old, count < 0n ? count : count + 1n).join(replacement)
}

const SPACE = /[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/

export function trim(text: string): string {
  let start = 0
  let end = text.length
  while (start < end && SPACE.test(text.charAt(start))) start++
  while (end > start && SPACE.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}

const join = (items: Value[], separator: string): string =>
  items
    .map((item) => (typeof item === 'string' ? item : fail(`join: invalid input: ${typeNameOf(item)}`)))
    .join(separator)

const twice = (size: number): number => Math.ceil(size * 0.2)
const leastSize = ({ expr }: Operand): number => (expr.kind === 'literal' ? sizeOf(expr.value) : 0)

const KEEPS_SIZE: Traits = { ...TRAVERSES, estimate: (_, text) => ({ size: text.size }) }
const SEARCHES: Traits = {
  ...TRAVERSES,
  actual: ([text]) => (typeof text === 'string' ? Math.floor(byteLength(text) * 0.1) : 1),
}
const misfit: Traits['misfit'] = ([text], name, release) =>
  release.since(29) || typeof text === 'string' ? noOverload() : fail(`no such overload: ${name}`)
const AFFIX: Traits = {
  misfit,
  cost: (_, affix) => traversal(affix),
  actual: ([text = null]) => traversal(sizeOf(text)),
}
const REPLACES: Traits = {
  cost: twice,
  work: (text: string, old: string, replacement: string) =>
    (old === '' ? text.length : text.split(old).length) * replacement.length,
  estimate(_, { size }, old, replacement) {
    const least = leastSize(old)
    if (least === 0) return { size: (size + 1) * replacement.size + size }
    return { size: replacement.size <= least ? size : Math.ceil(size / least) * replacement.size }
  },
}
const SPLITS: Traits = {
  cost: twice,
  estimate(_, text, _separator, limit?) {
    const given = limit?.expr.kind === 'literal' ? limit.expr.value : undefined
    return { size: typeof given === 'bigint' ? Number(BigInt.asUintN(64, given)) : text.size }
  },
}
const JOINS: Traits = {
  actual: (_, result) => twice(sizeOf(result)),
  work: (items: Value[], separator = '') =>
    items.reduce<number>((sum, item) => sum + sizeOf(item) + separator.length, 0),
  estimate(_, list, separator?) {
    const items = list.expr.type.name === 'list' ? list.size * list.itemSize : 0
    const size = items + Math.max(list.size - 1, 0) * (separator?.size ?? 0)
    return { cost: traversal(size), size }
  },
}

export const STRINGS: Overload[] = [
  define('.contains(string, string): bool', (text: string, part: string) => text.includes(part), {
    cost: (text, part) => traversal(text) * traversal(part),
    misfit,
  }),
  define('.startsWith(string, string): bool', (text: string, part: string) => text.startsWith(part), AFFIX),
  define('.endsWith(string, string): bool', (text: string, part: string) => text.endsWith(part), AFFIX),
]

export const STRING_EXTENSIONS: Overload[] = [
  define(
    '.charAt(string, int): string',
    (text: string, index: bigint) => {
      const characters = Array.from(text)
      return characters[position(index, characters)] ?? ''
    },
    { work: (text: string) => text.length },
  ),
  define(
    '.indexOf(string, string): int',
    (text: string, part: string, release: Release) => search('indexOf', text, part, 0n, release),
    SEARCHES,
  ),
  define('.lastIndexOf(string, string): int', lastIndexOf, SEARCHES),
  ...(['indexOf', 'lastIndexOf'] as const).map((method) =>
    define(`.${method}(string, string, int): int`, search.bind(undefined, method), SEARCHES),
  ),
  define(
    '.lowerAscii(string): string',
    (text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
    KEEPS_SIZE,
  ),
  define(
    '.upperAscii(string): string',
    (text: string) => text.replace(/[a-z]+/g, (run) => run.toUpperCase()),
    KEEPS_SIZE,
  ),
  define('.trim(string): string', trim, KEEPS_SIZE),
  define('.substring(string, int): string', (text: string, start: bigint) => substring(text, start), KEEPS_SIZE),
  define('.substring(string, int, int): string', substring, KEEPS_SIZE),
  define(
    '.replace(string, string, string): string',
    (text: string, old: string, replacement: string) => replace(text, old, replacement, -1n),
    REPLACES,
  ),
  define('.replace(string, string, string, int): string', replace, REPLACES),
  define(
    '.split(string, string): list(string)',
    (text: string, separator: string) => split(text, separator, -1n),
    SPLITS,
  ),
  define('.split(string, string, int): list(string)', split, SPLITS),
]

export const JOIN: Overload[] = [
  define('.join(list(string)): string', (items: Value[]) => join(items, ''), JOINS),
  define('.join(list(string), string): string', join, JOINS),
]

const ESCAPES = new Map(Array.from('\x07\b\f\n\r\t\v\\"', (character, at) => [character, `\\${'abfnrtv\\"'[at]}`]))

export const QUOTE: Overload[] = [
  define(
    'strings.quote(string): string',
    (text: string) => `"${Array.from(text, (character) => ESCAPES.get(character) ?? character).join('')}"`,
    {
      ...TRAVERSES,
      estimate: (_, text) => ({ size: text.size * 2 + 2 }),
    },
  ),
]
