// Values at run time. An `int` is a bigint and a `double` a number.

export type Value =
  | null
  | boolean
  | bigint
  | number
  | string
  | Uint8Array
  | Value[]
  | Uint
  | Duration
  | Timestamp
  | Optional
  | Opaque
  | Mapping

/**
 * An error as the server's evaluator words it. `&&`, `||`, `all` and `exists` can absorb one, and ordinary policies
 * rely on that. So it doesn't extend `Error`, which would record a stack each time.
 */
export class EvaluationError implements Error {
  readonly name = 'EvaluationError'

  constructor(readonly message: string) {}
}

/** The server's evaluator panics. Nothing absorbs that, and it is reported as an error. */
export class Crash extends Error {}

export function fail(message: string): never {
  throw new EvaluationError(message)
}

export const noOverload = (): never => fail('no such overload')

export const LARGEST_UINT = 2n ** 64n - 1n
export const fitsInt = (value: bigint): boolean => BigInt.asIntN(64, value) === value
export const checkedInt = (value: bigint): bigint => (fitsInt(value) ? value : fail('integer overflow'))
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text)

export class Uint {
  constructor(readonly value: bigint) {
    if (value < 0n || value > LARGEST_UINT) fail('unsigned integer overflow')
  }
}

export class Duration {
  constructor(readonly nanos: bigint) {
    checkedInt(nanos)
  }
}

export class Timestamp {
  constructor(
    readonly nanos: bigint,
    /** Minutes east of UTC, as it was written. */
    readonly offset = 0,
  ) {}
}

export class Optional {
  constructor(readonly value?: Value) {}
}

/** A type, or a value of a library's own type. Two are equal if their identities are. */
export class Opaque<T = unknown> {
  constructor(
    readonly typeName: string,
    readonly identity: string,
    readonly content: T,
    /** What it counts for in a cost. */
    readonly size = 1,
  ) {}
}

/** What `add` and `sub` give. The server can't compare a quantity with one that stands on the right. */
export class QuantitySum<T> extends Opaque<T> {}

export const typeValue = (name: string): Opaque => new Opaque('type', name, undefined)

/** A map or an object. */
export abstract class Mapping {
  abstract readonly size: number
  abstract keys(): Value[]
  abstract get(key: Value): Value | undefined

  equals(other: Mapping): boolean {
    return this.size === other.size && this.keys().every((key) => same(this.get(key) ?? null, other.get(key)))
  }
}

const numeric = (value: Value | undefined): bigint | number | undefined =>
  typeof value === 'bigint' || typeof value === 'number' ? value : value instanceof Uint ? value.value : undefined

/** `1`, `1u` and `1.0` are one key. */
function slotOf(key: Value): unknown {
  const number = numeric(key)
  return typeof number === 'number' && Number.isInteger(number) ? BigInt(number) : (number ?? key)
}

export class LiteralMap extends Mapping {
  readonly #entries = new Map<unknown, { key: Value; value: Value }>()

  get size(): number {
    return this.#entries.size
  }

  keys(): Value[] {
    return Array.from(this.#entries.values(), ({ key }) => key)
  }

  get(key: Value): Value | undefined {
    return this.#entries.get(slotOf(key))?.value
  }

  set(key: Value, value: Value): this {
    this.#entries.set(slotOf(key), { key, value })
    return this
  }
}

/** What `Object.spec{…}` builds. */
export class Struct extends LiteralMap {
  constructor(readonly typeName: string) {
    super()
  }

  /** What a read of a field that isn't set gives. With nothing, the read fails. */
  unsetValue(_field: Value): Value | undefined {
    return undefined
  }

  override equals(other: Mapping): boolean {
    return other instanceof Struct && other.typeName === this.typeName && super.equals(other)
  }
}

/** The lists that come from the object, which differ from a rule's own in small ways. */
export const objectLists = new WeakSet<Value[]>()

/** For the lists whose schema makes them a set or a map: what identifies an item, whatever its place. */
export const itemIdentities = new WeakMap<Value[], (item: Value) => unknown>()

export function kindOf(value: Value): string {
  if (typeof value === 'string') return 'string'
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'bigint') return 'int'
  if (typeof value === 'number') return 'double'
  if (value === null) return 'null'
  if (Array.isArray(value)) return 'list'
  if (value instanceof Mapping) return 'map'
  if (value instanceof Opaque) return value.typeName
  if (value instanceof Optional) return 'optional_type'
  if (value instanceof Uint8Array) return 'bytes'
  return value instanceof Uint ? 'uint' : value instanceof Duration ? 'duration' : 'timestamp'
}

const RUNTIME_NAMES: Record<string, string> = {
  null: 'null_type',
  duration: 'google.protobuf.Duration',
  timestamp: 'google.protobuf.Timestamp',
}
export const runtimeName = (kind: string): string => RUNTIME_NAMES[kind] ?? kind
export const typeNameOf = (value: Value): string =>
  value instanceof Struct ? value.typeName : runtimeName(kindOf(value))

export const lengthOf = (text: string): number => (/[\ud800-\udbff]/.test(text) ? Array.from(text).length : text.length)

/** What `size()` gives, and 1 for a value that has no size. */
export function sizeOf(value: Value): number {
  if (typeof value === 'string') return lengthOf(value)
  if (Array.isArray(value) || value instanceof Uint8Array) return value.length
  if (value instanceof Optional && value.value !== undefined) return sizeOf(value.value)
  return value instanceof Mapping || value instanceof Opaque ? value.size : 1
}

const order = <T>(left: T, right: T): number => (left < right ? -1 : left > right ? 1 : 0)

function compareBytes(left: Uint8Array, right: Uint8Array): number {
  const at = left.findIndex((byte, index) => byte !== right[index])
  return at < 0 ? order(left.length, right.length) : order(left[at] ?? -1, right[at] ?? -1)
}

/** By code point. JavaScript's own order puts those beyond U+FFFF before U+E000. */
function compareStrings(left: string, right: string): number {
  return /[\ue000-\uffff]/.test(left + right) ? compareBytes(utf8(left), utf8(right)) : order(left, right)
}

const isTime = (value: Value): value is Duration | Timestamp => value instanceof Duration || value instanceof Timestamp

/** -1, 0 or 1. */
export function compare(left: Value, right: Value): number {
  const one = numeric(left)
  const other = numeric(right)
  if (one !== undefined && other !== undefined) {
    if (Number.isNaN(one) || Number.isNaN(other)) fail('NaN values cannot be ordered')
    return typeof one === typeof other ? order(one, other) : order(Number(one), Number(other))
  }
  if (typeof left === 'string' && typeof right === 'string') return compareStrings(left, right)
  if (typeof left === 'boolean' && typeof right === 'boolean') return order(left, right)
  if (left instanceof Uint8Array && right instanceof Uint8Array) return compareBytes(left, right)
  return isTime(left) && isTime(right) && kindOf(left) === kindOf(right) ? order(left.nanos, right.nanos) : noOverload()
}

function sameList(left: Value[], right: Value[]): boolean {
  if (left.length !== right.length) return false
  const identify = itemIdentities.get(left)
  if (!identify) return left.every((item, at) => same(item, right[at]))
  const items = new Map(left.map((item) => [identify(item), item]))
  return right.every((item) => same(item, items.get(identify(item))))
}

export function same(left: Value, right: Value | undefined): boolean {
  if (left === right) return true
  if (typeof left === 'string' || right === undefined) return false
  const one = numeric(left)
  const other = numeric(right)
  if (one !== undefined && other !== undefined)
    return typeof one === typeof other ? one === other : Number(one) === Number(other)
  if (typeof left !== 'object' || kindOf(left) !== kindOf(right)) return false
  if (Array.isArray(left) && Array.isArray(right)) return sameList(left, right)
  if (left instanceof Mapping && right instanceof Mapping) return left.equals(right)
  if (left instanceof Opaque && right instanceof Opaque)
    return left.identity === right.identity && !(right instanceof QuantitySum)
  if (left instanceof Optional && right instanceof Optional)
    return left.value === undefined ? right.value === undefined : same(left.value, right.value)
  return compare(left, right) === 0
}
