import {
  Duration,
  LiteralMap,
  Mapping,
  Uint,
  checkedInt,
  compare,
  fail,
  same,
  sizeOf,
  type Value,
} from '../language/values.ts'
import { weightOf } from '../language/meter.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'

const ORDERED = ['int', 'uint', 'double', 'bool', 'duration', 'timestamp', 'string', 'bytes']

function traversalOf(value: Value): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return Math.floor(value.length * 0.1)
  if (value instanceof Mapping) return traversalOf(value.keys().flatMap((key) => [key, value.get(key) ?? null]))
  return Array.isArray(value) ? value.reduce<number>((sum, item) => sum + traversalOf(item), 0) : 1
}

const SCANS: Traits = {
  actual: ([list]) => traversalOf(list!),
  work: weightOf,
  estimate([list]) {
    const { name, params } = list!.expr.type
    if (name !== 'list') return { cost: traversal(list!.size) }
    const isText = params[0]!.name === 'string' || params[0]!.name === 'bytes'
    return { cost: list!.size * (1 + (isText ? traversal(list!.itemSize) : 0)) }
  },
}

const extreme =
  (name: string, sign: number) =>
  (list: Value[]): Value =>
    list.length === 0
      ? fail(`${name} called on empty list`)
      : list.reduce((best, item) => (compare(item, best) === sign ? item : best))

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
      (list: Value[]) => list.every((item, at) => at === 0 || compare(list[at - 1]!, item) <= 0),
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

const holds = (list: Value[], item: Value): boolean => list.some((other) => same(item, other))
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
  return fail(`insert failed: key ${key instanceof Uint ? key.value : (key as string)} already exists`)
}

/** What `transformMap` and `transformMapEntry` expand to. They add to their own accumulator in place. */
export const MAP_BUILDERS: Overload[] = [
  define('cel.@mapInsert(map(A, B), A, B): map(A, B)', insert),
  define('cel.@mapInsert(map(A, B), map(A, B)): map(A, B)', (map: LiteralMap, added: Mapping) =>
    added.keys().reduce<LiteralMap>((sofar, key) => insert(sofar, key, added.get(key)!), map),
  ),
]

function slice(list: Value[], start: bigint, end: bigint): Value[] {
  const refuse = (problem: string): never => fail(`cannot slice(${start}, ${end}), ${problem}`)
  if (start < 0n || end < 0n) refuse('negative indexes not supported')
  if (start > end) refuse('start index must be less than or equal to end index')
  if (end > list.length) refuse(`list is length ${list.length}`)
  return list.slice(Number(start), Number(end))
}

const flatten = (list: Value[], depth: bigint): Value[] =>
  depth < 0n ? fail('level must be non-negative') : ((list as unknown[]).flat(Number(depth)) as Value[])
const sortBy = (list: Value[], keys: Value[]): Value[] =>
  [...list.keys()].sort((one, other) => compare(keys[one]!, keys[other]!)).map((at) => list[at]!)

const BUILDS: Traits = {
  cost: (size) => 11 + size,
  estimate: ([list]) => ({ size: list!.size }),
  actual: (_, result) => 11 + sizeOf(result),
  work: weightOf,
}
const COMPARES: Traits = {
  cost: (size) => 11 + 2 * size * size,
  estimate: BUILDS.estimate,
  work: (list: Value[]) => weightOf(list) * list.length,
}

export const LIST_EXTENSIONS: Overload[] = [
  define('.slice(list(A), int, int): list(A)', slice, BUILDS),
  define('.flatten(list(list(A))): list(A)', (list: Value[]) => flatten(list, 1n), {
    ...BUILDS,
    misfit: ([list]) => flatten([list!], 2n),
  }),
  define('.flatten(list(dyn), int): list(dyn)', flatten, BUILDS),
  define('.reverse(list(A)): list(A)', (list: Value[]) => list.toReversed(), BUILDS),
  define(
    '.distinct(list(A)): list(A)',
    (list: Value[]) => list.filter((item, at) => !holds(list.slice(0, at), item)),
    COMPARES,
  ),
  define(
    'lists.range(int): list(int)',
    (count: bigint) => Array.from({ length: Number(count) }, (_, at) => BigInt(at)),
    {
      actual: BUILDS.actual,
      work: (count: bigint) => Math.max(Number(count), 0) * 10,
      estimate([count]) {
        const size = count!.expr.kind === 'literal' ? Number(count!.expr.value) : 2 ** 64
        return { size, cost: 11 + size }
      },
    },
  ),
  ...ORDERED.flatMap((type) => [
    define(`.sort(list(${type})): list(${type})`, (list: Value[]) => sortBy(list, list), COMPARES),
    define(`.@sortByAssociatedKeys(list(A), list(${type})): list(A)`, sortBy, COMPARES),
  ]),
]
