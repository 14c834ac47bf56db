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

/** An error as the server's evaluator words it. `&&`, `||`, `all` and `exists` can absorb one. */
export class EvaluationError extends Error {}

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
  ) {}
}

export const typeValue = (name: string): Opaque => new Opaque('type', name, undefined)

/** A map or an object. */
export abstract class Mapping {
  abstract readonly size: number
  abstract keys(): Value[]
  abstract get(key: Value): Value | undefined

  equals(other: Mapping): boolean {
    return this.size === other.size && this.keys().every((key) => same(this.get(key)!, other.get(key)))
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
  readonly #entries = new Map<unknown, [Value, Value]>()

  get size(): number {
    return this.#entries.size
  }

  keys(): Value[] {
    return Array.from(this.#entries.values(), ([key]) => key)
  }

  get(key: Value): Value | undefined {
    return this.#entries.get(slotOf(key))?.[1]
  }

  set(key: Value, value: Value): this {
    this.#entries.set(slotOf(key), [key, value])
    return this
  }
}

/** What `Object.spec{…}` builds. */
export class Struct extends LiteralMap {
  constructor(readonly typeName: string) {
    super()
  }

  override equals(other: Mapping): boolean {
    return other instanceof Struct && other.typeName === this.typeName && super.equals(other)
  }
}

/** The lists that come from the object, which differ from a rule's own in small ways. */
export const objectLists = new WeakSet<Value[]>()

/** For the lists whose schema makes them a set or a map: what identifies an item, whatever its place. */
export const itemIdentities = new WeakMap<Value[], (item: Value) => unknown>()

const PRIMITIVES: Record<string, string> = { boolean: 'bool', bigint: 'int', number: 'double', string: 'string' }

export function kindOf(value: Value): string {
  if (typeof value !== 'object') return PRIMITIVES[typeof value]!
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
  return value instanceof Mapping ? value.size : 1
}

function compareBytes(left: Uint8Array, right: Uint8Array): number {
  const at = left.findIndex((byte, index) => byte !== right[index])
  return at < 0 || at >= right.length ? Math.sign(left.length - right.length) : Math.sign(left[at]! - right[at]!)
}

const order = <T>(left: T, right: T): number => (left < right ? -1 : left > right ? 1 : 0)

/** -1, 0 or 1. */
export function compare(left: Value, right: Value): number {
  const [one, other] = [numeric(left), numeric(right)]
  if (one !== undefined && other !== undefined) {
    if (Number.isNaN(one) || Number.isNaN(other)) fail('NaN values cannot be ordered')
    return typeof one === typeof other ? order(one, other) : order(Number(one), Number(other))
  }
  if (kindOf(left) !== kindOf(right)) return noOverload()
  if (typeof left === 'string' || typeof left === 'boolean') return order<Value>(left, right)
  if (left instanceof Uint8Array) return compareBytes(left, right as Uint8Array)
  return left instanceof Duration || left instanceof Timestamp
    ? order(left.nanos, (right as Duration).nanos)
    : noOverload()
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
  const [one, other] = [numeric(left), numeric(right)]
  if (one !== undefined && other !== undefined)
    return typeof one === typeof other ? one === other : Number(one) === Number(other)
  if (typeof left !== 'object' || kindOf(left) !== kindOf(right)) return false
  if (Array.isArray(left)) return sameList(left, right as Value[])
  if (left instanceof Mapping) return left.equals(right as Mapping)
  if (left instanceof Opaque) return left.identity === (right as Opaque).identity
  if (!(left instanceof Optional)) return compare(left, right) === 0
  const { value } = right as Optional
  return left.value === undefined ? value === undefined : same(left.value, value)
}
