// Finds the first fault in a cron schedule, in the server's words.
import { readDuration } from '../../values/duration.ts'
import { readInteger } from '../../values/integer.ts'
import { zoneProblem } from './time-zone.ts'

interface Column {
  low: bigint
  high: bigint
  /** The names of its values, from the lowest up. */
  names?: string[]
}

const COLUMNS: Column[] = [
  { low: 0n, high: 59n },
  { low: 0n, high: 23n },
  { low: 1n, high: 31n },
  { low: 1n, high: 12n, names: ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'] },
  { low: 0n, high: 6n, names: ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] },
]
const DESCRIPTORS = new Set(['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly'])
const EVERY = '@every '
const WORDS = /\P{White_Space}+/gu

/** A value, or what is wrong with it. */
function readValue(text: string, column?: Column): bigint | string {
  const position = column?.names?.indexOf(text.toLowerCase()) ?? -1
  if (column && position >= 0) return column.low + BigInt(position)
  const value = readInteger(text)
  if (typeof value !== 'bigint') return `failed to parse int from ${text}: ${value.problem}`
  return value < 0n ? `negative number (${value}) not allowed: ${text}` : value
}

/** `*`, `5`, `1-5` or `mon-fri`, each with an optional step such as `/2`. */
function rangeProblem(range: string, column: Column): string | undefined {
  const [span = '', ...steps] = range.split('/')
  const [from = '', ...ends] = span.split('-')
  const isAll = from === '*' || from === '?'
  const start = isAll ? column.low : readValue(from, column)
  if (typeof start === 'string') return start
  if (!isAll && ends.length > 1) return `too many hyphens: ${range}`
  const isOpenEnded = isAll || (ends.length === 0 && steps.length > 0)
  const end = isOpenEnded ? column.high : readValue(ends[0] ?? from, column)
  if (typeof end === 'string') return end
  if (steps.length > 1) return `too many slashes: ${range}`
  const step = readValue(steps[0] ?? '1')
  if (typeof step === 'string') return step
  if (start < column.low) return `beginning of range (${start}) below minimum (${column.low}): ${range}`
  if (end > column.high) return `end of range (${end}) above maximum (${column.high}): ${range}`
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${range}`
  return step === 0n ? `step of range should be a positive number: ${range}` : undefined
}

function descriptorProblem(descriptor: string): string | undefined {
  if (DESCRIPTORS.has(descriptor)) return undefined
  if (!descriptor.startsWith(EVERY)) return `unrecognized descriptor: ${descriptor}`
  const duration = readDuration(descriptor.slice(EVERY.length))
  return typeof duration === 'bigint' ? undefined : `failed to parse duration ${descriptor}: ${duration.problem}`
}

function timesProblem(times: string): string | undefined {
  if (times.startsWith('@')) return descriptorProblem(times)
  const words = times.match(WORDS) ?? []
  if (words.length !== COLUMNS.length) return `expected exactly 5 fields, found ${words.length}: [${words.join(' ')}]`
  return COLUMNS.flatMap((column, index) => {
    const ranges = words[index]?.split(',') ?? []
    return ranges.filter(Boolean).map((range) => rangeProblem(range, column))
  }).find(Boolean)
}

/** A time zone with nothing after it, on which the server's parser crashes. From 1.35 the server reports the crash as an error. */
export const isZoneAlone = (schedule: string): boolean => /^(CRON_)?TZ=[^ ]*$/.test(schedule)

export function scheduleProblem(schedule: string): string | undefined {
  if (isZoneAlone(schedule)) return 'invalid schedule format: runtime error: slice bounds out of range [:-1]'
  const [, zone, times = ''] = /^(?:CRON_)?TZ=([^ ]*) (.*)$/s.exec(schedule) ?? []
  if (zone === undefined) return timesProblem(schedule)
  const problem = zoneProblem(zone)
  return problem ? `provided bad location ${zone}: ${problem}` : timesProblem(times.trim())
}
