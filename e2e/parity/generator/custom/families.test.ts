import { expect, test } from 'vitest'
import { SUBJECTS, families } from './index.ts'

const first = (subject, seed) => families([subject], seed, 34).next().value

test.each(Object.keys(SUBJECTS))('a seed gives the same %s each time, and another seed gives others', (subject) => {
  expect(first(subject, 1)).toEqual(first(subject, 1))
  expect(first(subject, 2).stories).not.toEqual(first(subject, 1).stories)
})
