// `slice`, `flatten`, `sort` and the other functions that build a new list.
import { weightOf } from '../language/meter.ts'
import { Crash, fail, kindOf, sizeOf, type Value } from '../language/values.ts'
import { ORDERED, holds, isText, looseOrder } from './lists.ts'
import { UNBOUNDED, define, type Operand, type Overload, type Traits } from './overload.ts'

function slice(list: Value[], start: bigint, end: bigint): Value[] {
  const refuse = (problem: string): never => fail(`cannot slice(${start}, ${end}), ${problem}`)
  if (start < 0n || end < 0n) refuse('negative indexes not supported')
  if (start > end) refuse('start index must be less than or equal to end index')
  if (end > list.length) refuse(`list is length ${list.length}`)
  return list.slice(Number(start), Number(end))
}

function flatten(list: Value[], depth: bigint): Value[] {
  if (depth < 0n) fail('level must be non-negative')
  return list.flatMap((item) => (Array.isArray(item) && depth > 0n ? flatten(item, depth - 1n) : [item]))
}

const sortBy = (list: Value[], keys: Value[]): Value[] =>
  list
    .map((item, at) => ({ item, key: keys[at] ?? null }))
    .sort((one, other) => looseOrder(one.key, other.key))
    .map(({ item }) => item)

/** Of the call and of the new list. */
const BASE_COST = 11

const building = (size: number, factor = 1): { size: number; cost: number } => ({
  size,
  cost: BASE_COST + Math.ceil(size * factor),
})

function literalOr({ expr }: Operand, fallback: number): number {
  return expr.kind === 'literal' && typeof expr.value === 'bigint' ? Math.max(Number(expr.value), 0) : fallback
}

const BUILDS: Traits = { actual: (_, result) => BASE_COST + sizeOf(result), work: weightOf }
const SLICES: Traits = {
  ...BUILDS,
  estimate(_, list, start, end) {
    const size = literalOr(end, list.size) - literalOr(start, 0)
    return building(size < 0 ? UNBOUNDED : size)
  },
}
const FLATTENS: Traits = {
  work: weightOf,
  actual: ([list = null, depth = 1n]) => BASE_COST + sizeOf(list) * Math.max(Number(depth), 0),
  estimate: (_, list, depth?) => building(list.size, depth ? literalOr(depth, UNBOUNDED) : 1),
}

const pairCost = (kind: string): number => (isText(kind) ? 2.1 : 2)

/** Each of the last argument's items is taken to be compared with each. The estimate takes that for the result's size too. */
const comparing = (kind: string): Traits => ({
  actual(args) {
    const keys = args.at(-1)
    if (!Array.isArray(keys))
      throw new Crash('internal error: interface conversion: *types.Err is not traits.Lister: missing method Add')
    return BASE_COST + Math.floor(keys.length ** 2 * pairCost(kindOf(keys[0] ?? null)))
  },
  estimate: (_, list, keys = list) => building(keys.size ** 2, pairCost(kind)),
  work: (list: Value[]) => weightOf(list) * list.length,
})

export const LIST_EXTENSIONS: Overload[] = [
  define('.slice(list(A), int, int): list(A)', slice, SLICES),
  define('.flatten(list(list(A))): list(A)', (list: Value[]) => flatten(list, 1n), {
    ...FLATTENS,
    misfit: ([list = null]) => flatten([list], 2n),
  }),
  define('.flatten(list(dyn), int): list(dyn)', flatten, FLATTENS),
  define('.reverse(list(A)): list(A)', (list: Value[]) => list.toReversed(), {
    ...BUILDS,
    estimate: (_, list) => building(list.size),
  }),
  define(
    '.distinct(list(A)): list(A)',
    (list: Value[]) => list.filter((item, at) => !holds(list.slice(0, at), item)),
    comparing('dyn'),
  ),
  define(
    'lists.range(int): list(int)',
    (count: bigint) => Array.from({ length: Number(count) }, (_, at) => BigInt(at)),
    {
      ...BUILDS,
      work: (count: bigint) => Math.max(Number(count), 0) * 10,
      estimate: (_, count) => building(literalOr(count, UNBOUNDED)),
    },
  ),
  ...ORDERED.flatMap((kind) => [
    define(`.sort(list(${kind})): list(${kind})`, (list: Value[]) => sortBy(list, list), comparing(kind)),
    define(`.@sortByAssociatedKeys(list(A), list(${kind})): list(A)`, sortBy, comparing(kind)),
  ]),
]
