import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { countIndexes, sharedIndex } from './indexes.ts'

const RUNS = { seed: 5, numRuns: 200 }
const COMPLETIONS = 30
const indexes = fc.uniqueArray(fc.nat(COMPLETIONS - 1), { minLength: 1 }).map((list) => list.sort((a, b) => a - b))

/** As the Job controller writes them: neighbours joined into intervals. */
function listText(sorted: number[]): string {
  const firsts = sorted.filter((index) => !sorted.includes(index - 1))
  const lasts = sorted.filter((index) => !sorted.includes(index + 1))
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(',')
}

describe('lists of indexes', () => {
  it('counts what a list names, if all of it is below the completions', () => {
    fc.assert(
      fc.property(indexes, (list) => {
        const last = list.at(-1)!
        expect(countIndexes(listText(list), last + 1)).toBe(list.length)
        expect(countIndexes(listText(list), last)).toEqual({ problem: `too large index: "${last}"` })
      }),
      RUNS,
    )
  })

  it('finds the lowest index that two lists share', () => {
    fc.assert(
      fc.property(indexes, indexes, (one, other) => {
        expect(sharedIndex(listText(one), listText(other), COMPLETIONS)).toBe(
          one.find((index) => other.includes(index)),
        )
      }),
      RUNS,
    )
  })
})
