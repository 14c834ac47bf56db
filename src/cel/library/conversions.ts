import { SECOND } from '../../values/duration.ts'
import { readReal, realText } from '../../values/real-text.ts'
import {
  checkedInt,
  Duration,
  fail,
  fitsInt,
  LARGEST_UINT,
  runtimeName,
  Timestamp,
  typeNameOf,
  typeValue,
  Uint,
  utf8,
  type Value,
} from '../language/values.ts'
import { define, traversal, type Overload, type Traits } from './overload.ts'
import { checkedTimestamp, parseDuration, parseTimestamp, secondsOf, timestampText } from './time-text.ts'

export const durationText = ({ nanos }: Duration): string => {
  const seconds = Number(nanos / SECOND) + Number(nanos % SECOND) / 1e9
  return `${Math.abs(seconds) < 1e-6 ? seconds.toFixed(9).replace(/\.?0+$/, '') : seconds}s`
}

function decode(bytes: Uint8Array): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
  return utf8(text).join() === bytes.join() ? text : fail('invalid UTF-8 in bytes, cannot convert to string')
}

const BOOLEANS = new Map([
  ...['1', 't', 'T', 'true', 'TRUE', 'True'].map((text) => [text, true] as const),
  ...['0', 'f', 'F', 'false', 'FALSE', 'False'].map((text) => [text, false] as const),
])

/** By target and source. A conversion that gives nothing has failed. */
const CONVERTERS: Record<string, Record<string, (value: never) => Value | undefined>> = {
  bool: { string: (text: string) => BOOLEANS.get(text) },
  bytes: { string: utf8 },
  double: { int: Number, uint: ({ value }: Uint) => Number(value), string: readReal },
  int: {
    uint: ({ value }: Uint) => checkedInt(value),
    double: (value: number) => (Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : fail('integer overflow')),
    string: (text: string) => (/^[+-]?\d+$/.test(text) && fitsInt(BigInt(text)) ? BigInt(text) : undefined),
    duration: ({ nanos }: Duration) => nanos,
    timestamp: ({ nanos }: Timestamp) => secondsOf(nanos),
  },
  uint: {
    int: (value: bigint) => new Uint(value),
    double: (value: number) => new Uint(value >= 0 && value < 2 ** 64 ? BigInt(Math.trunc(value)) : -1n),
    string: (text: string) => (/^\d+$/.test(text) && BigInt(text) <= LARGEST_UINT ? new Uint(BigInt(text)) : undefined),
  },
  string: {
    bool: String,
    int: String,
    uint: ({ value }: Uint) => String(value),
    double: realText,
    bytes: decode,
    duration: durationText,
    timestamp: timestampText,
  },
  duration: { string: parseDuration, int: () => undefined },
  timestamp: {
    string(text: string) {
      const time = parseTimestamp(text)
      return time && checkedTimestamp(time.nanos, time.offset)
    },
    int: (seconds: bigint) => checkedTimestamp(seconds * SECOND),
  },
}

const TRAITS: Record<string, Traits> = {
  'bytes(string)': { cost: traversal, estimate: (_, text) => ({ size: text.size * 4 }) },
  'string(bytes)': { cost: traversal, estimate: (_, bytes) => ({ size: bytes.size }) },
}

const unconvertible = (value: Value, target: string): never =>
  fail(`type conversion error from '${typeNameOf(value)}' to '${runtimeName(target)}'`)

export const CONVERSIONS: Overload[] = [
  ...Object.entries(CONVERTERS).flatMap(([target, sources]) => [
    define(`${target}(${target}): ${target}`, (value: Value) => value, {
      misfit: ([value = null], _, release) =>
        release.since(29) ? fail(`no such overload: ${target}(${typeNameOf(value)})`) : unconvertible(value, target),
    }),
    ...Object.entries(sources).map(([source, convert]) =>
      define(
        `${target}(${source}): ${target}`,
        (value: never) => convert(value) ?? unconvertible(value, target),
        TRAITS[`${target}(${source})`],
      ),
    ),
  ]),
  define('dyn(A): dyn', (value: Value) => value),
  define('type(A): type(A)', (value: Value) => typeValue(typeNameOf(value))),
]
