// Durations and timestamps to and from text, to the nanosecond.
import { readDuration, SECOND } from '../../values/duration.ts'
import { readTime } from '../../values/time.ts'
import { Duration, Timestamp, fail } from '../language/values.ts'

/** The years 1 to 9999. */
const FIRST_SECOND = -62_135_596_800n
const LAST_SECOND = 253_402_300_799n

/** Rounded down, also before 1970. */
export const secondsOf = (nanos: bigint): bigint => nanos / SECOND - (nanos % SECOND < 0n ? 1n : 0n)

export function checkedTimestamp(nanos: bigint, offset = 0): Timestamp {
  const seconds = secondsOf(nanos)
  return seconds < FIRST_SECOND || seconds > LAST_SECOND ? fail('timestamp overflow') : new Timestamp(nanos, offset)
}

export function parseDuration(text: string): Duration | undefined {
  const nanos = readDuration(text)
  return typeof nanos === 'bigint' ? new Duration(nanos) : undefined
}

/** RFC 3339. */
export function parseTimestamp(text: string): Timestamp | undefined {
  const read = readTime(text)
  if ('problem' in read) return undefined
  const seconds = read.text ? BigInt(Date.parse(read.text) / 1000) : FIRST_SECOND
  const [, fraction = '', sign, hours = 0, minutes = 0] = /(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$/.exec(text) ?? []
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
  return new Timestamp(seconds * SECOND + BigInt(fraction.slice(0, 9).padEnd(9, '0')), offset)
}

export function timestampText({ nanos, offset }: Timestamp): string {
  const seconds = secondsOf(nanos)
  const local = new Date((Number(seconds) + offset * 60) * 1000).toISOString().slice(0, -5)
  const fraction = `.${String(nanos - seconds * SECOND).padStart(9, '0')}`.replace(/\.?0*$/, '')
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16)
  return `${local}${fraction}${offset === 0 ? 'Z' : `${offset < 0 ? '-' : '+'}${zone}`}`
}
