// Lists of completion indexes, such as `0,3-5`.
import { quote } from '../../values/go-text.ts'
import { readInteger } from '../../values/integer.ts'

type Interval = { first: number; last: number }
type Problem = { problem: string }

function readIndex(text: string, completions: number): number | Problem {
  const index = readInteger(text)
  if (typeof index !== 'bigint') return { problem: `cannot convert string to integer for index: ${quote(text)}` }
  return index < completions ? Number(index) : { problem: `too large index: ${quote(text)}` }
}

function readInterval(text: string, completions: number): Interval | Problem {
  const ends = text.split('-')
  if (ends.length > 2)
    return {
      problem: `the fragment ${quote(text)} violates the requirement that an index interval can have at most two parts separated by '-'`,
    }
  const first = readIndex(ends[0] ?? '', completions)
  if (typeof first !== 'number') return first
  const last = readIndex(ends.at(-1) ?? '', completions)
  if (typeof last !== 'number') return last
  return ends.length === 2 && first >= last
    ? { problem: `non-increasing order, previous: ${first}, current: ${last}` }
    : { first, last }
}

/** How many indexes the list names, or its first fault. */
export function countIndexes(text: string, completions: number): number | Problem {
  let count = 0
  let previous = -1
  for (const part of text ? text.split(',') : []) {
    const interval = readInterval(part, completions)
    if ('problem' in interval) return interval
    if (interval.first <= previous)
      return { problem: `non-increasing order, previous: ${previous}, current: ${interval.first}` }
    count += interval.last - interval.first + 1
    previous = interval.last
  }
  return count
}

/** An index that both lists name. Malformed parts are passed over. */
export function sharedIndex(one: string, other: string, completions: number): number | undefined {
  const intervals = (text: string): Interval[] =>
    text
      .split(',')
      .map((part) => readInterval(part, completions))
      .filter((interval) => 'first' in interval)
      .reverse()
  const left = intervals(one)
  const right = intervals(other)
  for (;;) {
    const a = left.at(-1)
    const b = right.at(-1)
    if (!a || !b) return undefined
    if (a.first <= b.last && b.first <= a.last) return Math.max(a.first, b.first)
    const behind = a.last < b.first ? left : right
    behind.pop()
  }
}
