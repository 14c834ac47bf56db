// The parts of a timestamp or a duration.
import { SECOND } from '../../values/duration.ts'
import { readInteger } from '../../values/integer.ts'
import { zoneProblem } from '../../values/time-zone.ts'
import { Unmodelled } from '../language/unmodelled.ts'
import { fail, type Duration, type Timestamp } from '../language/values.ts'
import { define, type Overload } from './overload.ts'
import { secondsOf } from './time-text.ts'

const DAY = 86_400_000

const formatters = new Map<string, Intl.DateTimeFormat>()

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  try {
    const formatter =
      formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
    formatters.set(timeZone, formatter)
    return formatter
  } catch {
    throw new Unmodelled(`the time zone ${timeZone} isn't known here`)
  }
}

function wholeNumber(text: string): number {
  const read = readInteger(text)
  return typeof read === 'bigint' ? Number(read) : fail(read.problem)
}

/** In seconds east of UTC. A zone is a name or an offset such as `-08:00`. */
function offsetIn(zone: string, milliseconds: number): number {
  if (zone === '' || zone === 'UTC' || zone === 'Local') return 0
  const colon = zone.indexOf(':')
  if (colon >= 0)
    return (
      wholeNumber(zone.slice(0, colon)) * 3600 + wholeNumber(zone.slice(colon + 1)) * (zone.startsWith('-') ? -60 : 60)
    )
  const problem = zoneProblem(zone)
  if (problem) fail(problem)
  const [, offset = ''] = formatterFor(zone).format(milliseconds).split('GMT')
  const [hours = 0, minutes = 0, seconds = 0] = offset.slice(1).split(':').map(Number)
  return (offset.startsWith('-') ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds)
}

function wallClock({ nanos }: Timestamp, zone: string): Date {
  const seconds = secondsOf(nanos)
  const milliseconds = Number(seconds) * 1000 + Number((nanos - seconds * SECOND) / 10n ** 6n)
  return new Date(milliseconds + offsetIn(zone, milliseconds) * 1000)
}

const PARTS: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDayOfYear: (date) => Math.round((date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDate: (date) => date.getUTCDate(),
  getDayOfWeek: (date) => date.getUTCDay(),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
}

const DURATION_UNITS = {
  getHours: 3600n * SECOND,
  getMinutes: 60n * SECOND,
  getSeconds: SECOND,
  getMilliseconds: 1_000_000n,
}

export const TIME: Overload[] = [
  ...Object.entries(PARTS).flatMap(([name, part]) => [
    define(`.${name}(timestamp): int`, (time: Timestamp) => BigInt(part(wallClock(time, 'UTC')))),
    define(`.${name}(timestamp, string): int`, (time: Timestamp, zone: string) => BigInt(part(wallClock(time, zone))), {
      work: () => 1000,
    }),
  ]),
  ...Object.entries(DURATION_UNITS).map(([name, unit]) =>
    define(`.${name}(duration): int`, ({ nanos }: Duration) => nanos / unit),
  ),
]
