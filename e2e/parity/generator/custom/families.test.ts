import { expect, test } from 'vitest'
import { SUBJECTS, families } from './index.ts'

const first = (subject, seed) => families([subject], seed, 34).next().value

test('a long run of policies ends, though some types have no production there', () => {
  const source = families(['policies'], 7311, 36)
  expect(Array.from({ length: 12 }, () => source.next().value.stories.length)).toEqual(Array(12).fill(20))
})

test.each(Object.keys(SUBJECTS))('a seed gives the same %s each time, and another seed gives others', (subject) => {
  expect(first(subject, 1)).toEqual(first(subject, 1))
  expect(first(subject, 2).stories).not.toEqual(first(subject, 1).stories)
})
