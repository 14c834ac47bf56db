// The parts of a timestamp or a duration.
import { SECOND, UNITS } from '../../values/duration.ts'
import { quote } from '../../values/go-text.ts'
import { fail, type Duration, type Timestamp } from '../language/values.ts'
import { define, type Overload } from './overload.ts'
import { secondsOf } from './time-text.ts'

const DAY = 86_400_000

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  try {
    // Intl takes names in any case, and the server only as they are spelt.
    if (/^[A-Z]/.test(timeZone)) return new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
  }
  return fail(`unknown time zone ${timeZone}`)
}

const wholeNumber = (text: string): number =>
  /^[+-]?\d+$/.test(text) ? Number(text) : fail(`strconv.Atoi: parsing ${quote(text)}: invalid syntax`)

/** In seconds east of UTC. A zone is a name or an offset such as `-08:00`. */
function offsetIn(zone: string, milliseconds: number): number {
  if (zone === '' || zone === 'UTC' || zone === 'Local') return 0
  const offset = zone.includes(':') ? zone : formatterFor(zone).format(milliseconds).split('GMT')[1] || '0:0'
  const [hours, minutes, seconds = 0] = offset.split(':').map(wholeNumber)
  return (offset.startsWith('-') ? -1 : 1) * (Math.abs(hours!) * 3600 + minutes! * 60 + seconds)
}

function wallClock({ nanos }: Timestamp, zone: string): Date {
  const seconds = secondsOf(nanos)
  const milliseconds = Number(seconds) * 1000 + Number((nanos - seconds * SECOND) / 10n ** 6n)
  return new Date(milliseconds + offsetIn(zone, milliseconds) * 1000)
}

const PARTS: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDayOfYear: (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY,
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDate: (date) => date.getUTCDate(),
  getDayOfWeek: (date) => date.getUTCDay(),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
}

export const TIME: Overload[] = [
  ...Object.entries(PARTS).flatMap(([name, part]) => [
    define(`.${name}(timestamp): int`, (time: Timestamp) => BigInt(part(wallClock(time, 'UTC')))),
    define(`.${name}(timestamp, string): int`, (time: Timestamp, zone: string) => BigInt(part(wallClock(time, zone))), {
      work: () => 1000,
    }),
  ]),
  ...Object.entries({ getHours: 'h', getMinutes: 'm', getSeconds: 's', getMilliseconds: 'ms' }).map(([name, unit]) =>
    define(`.${name}(duration): int`, ({ nanos }: Duration) => nanos / UNITS.get(unit)!),
  ),
]
