import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { scheduleProblem } from './schedule.ts'

const RUNS = { seed: 5, numRuns: 200 }
const BOUNDS = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 6],
] as const

function column([min, max]: readonly [number, number]) {
  const value = fc.integer({ min, max })
  const span = fc.oneof(
    fc.constantFrom('*', '?'),
    value.map(String),
    fc.tuple(value, value).map(([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`),
  )
  const range = fc.tuple(span, fc.constantFrom('', '/1', '/7', '/90')).map((parts) => parts.join(''))
  return fc.array(range, { minLength: 1, maxLength: 3 }).map((ranges) => ranges.join(','))
}
const columns = fc.tuple(...BOUNDS.map(column))

describe('scheduleProblem', () => {
  it('accepts any lists, ranges and steps within bounds, with or without a zone', () => {
    fc.assert(
      fc.property(
        columns,
        fc.constantFrom(' ', '\t', '  '),
        fc.constantFrom('', 'TZ=UTC ', 'CRON_TZ=Asia/Tokyo '),
        (words, gap, zone) => {
          expect(scheduleProblem(zone + words.join(gap))).toBeUndefined()
        },
      ),
      RUNS,
    )
  })

  it('names a value above its bound, in whichever column it stands', () => {
    fc.assert(
      fc.property(columns, fc.nat(4), fc.integer({ min: 1, max: 500 }), (words, at, excess) => {
        const high = BOUNDS[at]![1]
        const schedule = words.with(at, `${words[at]},${high + excess}`).join(' ')
        expect(scheduleProblem(schedule)).toBe(
          `end of range (${high + excess}) above maximum (${high}): ${high + excess}`,
        )
      }),
      RUNS,
    )
  })

  it('accepts @every with any sum of amounts, and refuses a last amount with no unit', () => {
    const part = fc.tuple(
      fc.nat(999),
      fc.constantFrom('', '.', '.25'),
      fc.constantFrom('ns', 'µs', 'ms', 's', 'm', 'h'),
    )
    fc.assert(
      fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
        const schedule = `@every ${parts.flat().join('')}`
        expect(scheduleProblem(schedule)).toBeUndefined()
        expect(scheduleProblem(`${schedule}5`)).toContain('missing unit')
      }),
      RUNS,
    )
  })

  it('answers any text with nothing or with one of its own messages', () => {
    const piece = fc.constantFrom(...'* ? , - / 0 7 60 + mon JAN é . h'.split(' '), '9'.repeat(30))
    const word = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
    const start = fc.constantFrom('', '@', '@every ', 'TZ=')
    fc.assert(
      fc.property(start, fc.array(word, { minLength: 4, maxLength: 6 }), (prefix, words) => {
        expect(scheduleProblem(prefix + words.join(' ')) ?? 'sound').toMatch(
          /^(sound|expected exactly|failed to parse|negative number|too many|(beginning|end|step) of range|unrecognized|provided bad)/,
        )
      }),
      RUNS,
    )
  })
})
