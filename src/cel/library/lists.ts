import {
  Duration,
  EvaluationError,
  LiteralMap,
  Mapping,
  Uint,
  checkedInt,
  compare,
  fail,
  same,
  type Value,
} from '../language/values.ts'
import { byteLength } from '../../values/json.ts'
import { keyText } from '../language/access.ts'
import { paramOf } from '../language/types.ts'
import { weightOf } from '../language/meter.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'

export const isText = (kind: string): boolean => kind === 'string' || kind === 'bytes'

export const ORDERED = ['int', 'uint', 'double', 'bool', 'duration', 'timestamp', 'string', 'bytes']

function traversalOf(value: Value): number {
  if (typeof value === 'string') return Math.floor(byteLength(value) * 0.1)
  if (value instanceof Uint8Array) return Math.floor(value.length * 0.1)
  if (value instanceof Mapping) return traversalOf(value.keys().flatMap((key) => [key, value.get(key) ?? null]))
  return Array.isArray(value) ? value.reduce<number>((sum, item) => sum + traversalOf(item), 0) : 1
}

const SCANS: Traits = {
  actual: ([list = null]) => traversalOf(list),
  work: weightOf,
  estimate(_, { expr, size, itemSize }) {
    if (expr.type.name !== 'list') return { cost: traversal(size) }
    return { cost: size * (1 + (isText(paramOf(expr.type).name) ? traversal(itemSize) : 0)) }
  },
}

/** Items that have no order between them, such as NaN and a number, count as equal. */
export function looseOrder(left: Value, right: Value): number {
  try {
    return compare(left, right)
  } catch (error) {
    if (error instanceof EvaluationError) return 0
    throw error
  }
}

const extreme =
  (name: string, sign: number) =>
  (list: Value[]): Value =>
    list.length === 0
      ? fail(`${name} called on empty list`)
      : list.reduce((best, item) => (looseOrder(best, item) === -sign ? item : best))

const SUMS: Record<string, (list: never) => Value> = {
  int: (list: bigint[]) => list.reduce((sum, item) => checkedInt(sum + item), 0n),
  uint: (list: Uint[]) => new Uint(list.reduce((sum, { value }) => sum + value, 0n)),
  double: (list: number[]) => list.reduce((sum, item) => sum + item, 0),
  duration: (list: Duration[]) => new Duration(list.reduce((sum, { nanos }) => sum + nanos, 0n)),
}

export const LISTS: Overload[] = [
  ...ORDERED.flatMap((type) => [
    define(
      `.isSorted(list(${type})): bool`,
      (list: Value[]) => list.every((item, at) => at === 0 || looseOrder(list[at - 1] ?? null, item) <= 0),
      SCANS,
    ),
    define(`.min(list(${type})): ${type}`, extreme('min', -1), SCANS),
    define(`.max(list(${type})): ${type}`, extreme('max', 1), SCANS),
  ]),
  ...Object.entries(SUMS).map(([type, sum]) => define(`.sum(list(${type})): ${type}`, sum, SCANS)),
  define(
    '.indexOf(list(A), A): int',
    (list: Value[], item: Value) => BigInt(list.findIndex((other) => same(other, item))),
    SCANS,
  ),
  define(
    '.lastIndexOf(list(A), A): int',
    (list: Value[], item: Value) => BigInt(list.findLastIndex((other) => same(other, item))),
    SCANS,
  ),
]

export const holds = (list: Value[], item: Value): boolean => list.some((other) => same(item, other))
const holdsAll = (list: Value[], items: Value[]): boolean => items.every((item) => holds(list, item))
const pairwise = (passes: number): Traits => ({ cost: (left, right) => 1 + left * right * passes })

export const SETS: Overload[] = [
  define('sets.contains(list(A), list(A)): bool', holdsAll, pairwise(1)),
  define(
    'sets.intersects(list(A), list(A)): bool',
    (left: Value[], right: Value[]) => left.some((item) => holds(right, item)),
    pairwise(1),
  ),
  define(
    'sets.equivalent(list(A), list(A)): bool',
    (left: Value[], right: Value[]) => holdsAll(left, right) && holdsAll(right, left),
    pairwise(2),
  ),
].map((overload) => ({ ...overload, work: (left: Value[], right: Value[]) => weightOf(left) * right.length }))

function insert(map: LiteralMap, key: Value, value: Value): LiteralMap {
  if (map.get(key) === undefined) return map.set(key, value)
  return fail(`insert failed: key ${keyText(key)} already exists`)
}

/** What `transformMap` and `transformMapEntry` expand to. They add to their own accumulator in place. */
export const MAP_BUILDERS: Overload[] = [
  define('cel.@mapInsert(map(A, B), A, B): map(A, B)', insert),
  define('cel.@mapInsert(map(A, B), map(A, B)): map(A, B)', (map: LiteralMap, added: Mapping) =>
    added.keys().reduce<LiteralMap>((sofar, key) => insert(sofar, key, added.get(key) ?? null), map),
  ),
]
