import { find, read } from '../language/access.ts'
import {
  Duration,
  LiteralMap,
  Mapping,
  Opaque,
  Optional,
  Timestamp,
  Uint,
  fail,
  objectLists,
  sizeOf,
  type Value,
} from '../language/values.ts'
import { lazy } from './operators.ts'
import { define, type Overload } from './overload.ts'
import { timestampText } from './time-text.ts'

function isZero(value: Value): boolean {
  if (value instanceof Uint) return value.value === 0n
  if (value instanceof Duration) return value.nanos === 0n
  if (value instanceof Timestamp) return timestampText(value) === '0001-01-01T00:00:00Z'
  if (value instanceof Optional || value instanceof Opaque) return false
  // An empty list or map of the object doesn't count as zero.
  if (Array.isArray(value) ? objectLists.has(value) : value instanceof Mapping && !(value instanceof LiteralMap))
    return false
  return !value || sizeOf(value) === 0
}

const lookUp = (holder: Value, key: Value): Optional => new Optional(find(holder, key))

export const OPTIONALS: Overload[] = [
  define('optional.of(A): optional(A)', (value: Value) => new Optional(value)),
  define('optional.ofNonZeroValue(A): optional(A)', (value: Value) => new Optional(isZero(value) ? undefined : value)),
  define('optional.none(): optional(A)', () => new Optional()),
  define('.hasValue(optional(A)): bool', ({ value }: Optional) => value !== undefined),
  define('.value(optional(A)): A', ({ value }: Optional) =>
    value === undefined ? fail('optional.none() dereference') : value,
  ),
  lazy('.or(optional(A), optional(A)): optional(A)'),
  lazy('.orValue(optional(A), A): A'),
  ...['list(A), int', 'optional(list(A)), int', 'map(B, A), B', 'optional(map(B, A)), B'].map((params) =>
    define(`_[?_](${params}): optional(A)`, lookUp, { misfit: ([holder = null, key = null]) => lookUp(holder, key) }),
  ),
  define('_[_](optional(list(A)), int): optional(A)', read),
  define('_[_](optional(map(B, A)), B): optional(A)', read),
]

const unwrap = (list: Optional[]): Value[] => list.map(({ value }) => value).filter((value) => value !== undefined)

export const OPTIONAL_LISTS: Overload[] = [
  define('.first(list(A)): optional(A)', (list: Value[]) => new Optional(list[0])),
  define('.last(list(A)): optional(A)', (list: Value[]) => new Optional(list.at(-1))),
  define('optional.unwrap(list(optional(A))): list(A)', unwrap, { work: sizeOf }),
  define('.unwrapOpt(list(optional(A))): list(A)', unwrap, { work: sizeOf }),
]
