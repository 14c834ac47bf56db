import { read } from '../language/access.ts'
import { withOrigin } from '../language/list-origin.ts'
import { sameType } from '../language/types.ts'
import {
  Duration,
  Mapping,
  Opaque,
  QuantitySum,
  Timestamp,
  Uint,
  checkedInt,
  compare,
  fail,
  itemIdentities,
  kindOf,
  noOverload,
  same,
  sizeOf,
  type Value,
} from '../language/values.ts'
import { weightOf } from '../language/meter.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'
import { checkedTimestamp } from './time-text.ts'

/** A first operand whose type lacks the operator gets it named in the error, unless that type has methods of its own. */
const supportedBy = (kinds: string): Traits => ({
  misfit: ([first = null], name) =>
    `${kinds} string duration timestamp`.split(' ').includes(kindOf(first))
      ? noOverload()
      : fail(`no such overload: ${name}`),
})

const NUMBERS = ['int', 'uint', 'double']
const ORDERED = ['bool', ...NUMBERS, 'string', 'bytes', 'timestamp', 'duration']
const RELATIONS: Record<string, (order: number) => boolean> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
}
const shorter = (left: number, right: number): number => traversal(Math.min(left, right))

function comparisons(left: string, right: string): Overload[] {
  return Object.entries(RELATIONS).map(([operator, holds]) => {
    const run = (one: Value, other: Value): boolean => holds(compare(one, other))
    return define(`_${operator}_(${left}, ${right}): bool`, run, {
      ...((left === 'string' || left === 'bytes') && { cost: shorter }),
      misfit: ([one = null, other = null], name) =>
        ORDERED.includes(kindOf(one)) ? run(one, other) : fail(`no such overload: ${name}`),
    })
  })
}

export const MIXED_COMPARISONS = NUMBERS.flatMap((left) =>
  NUMBERS.filter((right) => right !== left).flatMap((right) => comparisons(left, right)),
)

const ADDS = supportedBy('int uint double bytes list')
const NUMERIC = supportedBy('int uint double')

function arithmetic(
  operator: string,
  traits: Traits,
  whole: (left: bigint, right: bigint) => bigint,
  real?: (left: number, right: number) => number,
): Overload[] {
  return [
    define(`_${operator}_(int, int): int`, (left: bigint, right: bigint) => checkedInt(whole(left, right)), traits),
    define(
      `_${operator}_(uint, uint): uint`,
      (left: Uint, right: Uint) => new Uint(whole(left.value, right.value)),
      traits,
    ),
    ...(real ? [define(`_${operator}_(double, double): double`, real, traits)] : []),
  ]
}

function remainder(left: bigint, right: bigint): bigint {
  if (right === 0n) fail('modulus by zero')
  if (right === -1n) checkedInt(-left)
  return left % right
}

/** In a set or a keyed list, an item on the right takes the place of its like on the left. */
function concatenate(left: Value[], right: Value[]): Value[] {
  const identify = itemIdentities.get(left)
  if (!identify && (left.length === 0 || right.length === 0)) return left.length === 0 ? right : left
  if (!identify) return withOrigin(left.concat(right), 'joined')
  const merged = [...new Map([...left, ...right].map((item) => [identify(item), item])).values()]
  itemIdentities.set(merged, identify)
  return merged
}

const JOINS: Traits = { ...ADDS, estimate: (_, left, right) => ({ size: left.size + right.size }) }
const JOINS_TEXT: Traits = { ...JOINS, cost: (left, right) => traversal(left + right) }
const FIXED_EQUALITY: Record<string, number> = {
  'net.IP': 1,
  'net.CIDR': 1,
  'kubernetes.Quantity': 1,
  'kubernetes.Semver': 1,
  'kubernetes.NamedFormat': 7,
}
const EQUALITY: Traits = {
  cost: shorter,
  actual: ([left = null, right = null], _, release) =>
    left instanceof Opaque && release.since(32) ? 1 : shorter(sizeOf(left), sizeOf(right)),
  work: weightOf,
  estimate(release, left, right) {
    const type = left.expr.type
    if (release.before(32) || !sameType(type, right.expr.type)) return {}
    const cost =
      type.name === 'kubernetes.URL' ? traversal(right.size < 2 ** 64 ? right.size : 1) : FIXED_EQUALITY[type.name]
    return cost === undefined ? {} : { cost }
  },
}

/** A value of one of Kubernetes' own types can be compared only with its like, or with null. */
function equals(left: Value, right: Value): boolean {
  const isOwnType = left instanceof Opaque && left.typeName !== 'type' && right !== null
  return isOwnType && (kindOf(right) !== left.typeName || right instanceof QuantitySum)
    ? noOverload()
    : same(left, right)
}

const SIZED = ['string', 'bytes', 'list(A)', 'map(A, B)']
const MEMBERSHIP: Traits = { misfit: noOverload }
const INDEXES: Traits = { misfit: ([holder = null, key = null], _, release) => read(holder, key, release) }
/** The evaluator runs these itself, as it may skip an operand. */
export const lazy = (signature: string): Overload => define(signature, noOverload)

export const OPERATORS: Overload[] = [
  ...[
    '_&&_(bool, bool): bool',
    '_||_(bool, bool): bool',
    '_?_:_(bool, A, A): A',
    '@not_strictly_false(bool): bool',
  ].map(lazy),
  define('!_(bool): bool', (value: boolean) => !value, { misfit: noOverload }),
  define('-_(int): int', (value: bigint) => checkedInt(-value), NUMERIC),
  define('-_(double): double', (value: number) => -value, NUMERIC),
  define('_==_(A, A): bool', equals, EQUALITY),
  define('_!=_(A, A): bool', (left: Value, right: Value) => !same(left, right), { cost: shorter, work: weightOf }),
  ...ORDERED.flatMap((type) => comparisons(type, type)),
  ...arithmetic(
    '+',
    ADDS,
    (left, right) => left + right,
    (left, right) => left + right,
  ),
  ...arithmetic(
    '-',
    NUMERIC,
    (left, right) => left - right,
    (left, right) => left - right,
  ),
  ...arithmetic(
    '*',
    NUMERIC,
    (left, right) => left * right,
    (left, right) => left * right,
  ),
  ...arithmetic(
    '/',
    NUMERIC,
    (left, right) => (right === 0n ? fail('division by zero') : left / right),
    (left, right) => left / right,
  ),
  ...arithmetic('%', supportedBy('int uint'), remainder),
  define('_+_(string, string): string', (left: string, right: string) => left + right, JOINS_TEXT),
  define(
    '_+_(bytes, bytes): bytes',
    (left: Uint8Array, right: Uint8Array) => Uint8Array.from([...left, ...right]),
    JOINS_TEXT,
  ),
  define('_+_(list(A), list(A)): list(A)', concatenate, {
    ...JOINS,
    work: (left: Value[], right: Value[]) => left.length + right.length,
  }),
  define(
    '_+_(duration, duration): duration',
    (left: Duration, right: Duration) => new Duration(left.nanos + right.nanos),
    ADDS,
  ),
  define(
    '_+_(timestamp, duration): timestamp',
    (time: Timestamp, { nanos }: Duration) => checkedTimestamp(time.nanos + nanos, time.offset),
    ADDS,
  ),
  define(
    '_+_(duration, timestamp): timestamp',
    ({ nanos }: Duration, time: Timestamp) => checkedTimestamp(time.nanos + nanos, time.offset),
    ADDS,
  ),
  define(
    '_-_(timestamp, duration): timestamp',
    (time: Timestamp, { nanos }: Duration) => checkedTimestamp(time.nanos - nanos, time.offset),
    NUMERIC,
  ),
  ...['duration', 'timestamp'].map((type) =>
    define(
      `_-_(${type}, ${type}): duration`,
      (left: Duration, right: Duration) => new Duration(left.nanos - right.nanos),
      NUMERIC,
    ),
  ),
  define('_[_](list(A), int): A', read, INDEXES),
  define('_[_](map(A, B), A): B', read, INDEXES),
  define('@in(A, list(A)): bool', (item: Value, list: Value[]) => list.some((other) => same(item, other)), {
    ...MEMBERSHIP,
    cost: (_, size) => size,
    work: (item: Value, list: Value[]) => weightOf(item) * list.length,
  }),
  define('@in(A, map(A, B)): bool', (key: Value, map: Mapping) => map.get(key) !== undefined, MEMBERSHIP),
  ...SIZED.flatMap((type) =>
    ['size', '.size'].map((name) =>
      define(`${name}(${type}): int`, (value: Value) => BigInt(sizeOf(value)), {
        ...supportedBy('list'),
        work: (value: Value) => (typeof value === 'string' ? value.length / 100 : 0),
      }),
    ),
  ),
]
