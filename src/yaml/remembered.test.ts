import { expect, test } from 'vitest'
import { Budget, LIMITS } from './limits.ts'
import { readEntry } from './read-entry.ts'
import { recallUsual } from './remembered.ts'

const later = (text) => ({ text, firstLine: 9 })

test('a document is read once, wherever it stands after the first', () => {
  const value = recallUsual(later('a:\n  b: 1\n'), new Budget())
  expect(value).toEqual({ a: { b: 1 } })
  expect(recallUsual({ text: 'a:\n  b: 1\n', firstLine: 20 }, new Budget())).toBe(value)
  expect(recallUsual(later('a:\n  b: 2\n'), new Budget())).toEqual({ a: { b: 2 } })
})

test('a remembered document costs what it did, and counts against the limits', () => {
  const budget = new Budget()
  const costOfReading = () => budget.measure(() => recallUsual(later('c:\n- d\n- e\n'), budget)).cost
  const cost = costOfReading()
  expect(cost.nodes).toBeGreaterThan(0)
  expect(costOfReading()).toEqual(cost)
  budget.payAgain({ nodes: LIMITS.nodes - 3 * cost.nodes + 1, characters: 0 })
  expect(recallUsual(later('c:\n- d\n- e\n'), budget)).toBeUndefined()
})

test('the oldest documents make room', () => {
  const value = recallUsual(later('f: g\n'), new Budget())
  for (const key of ['h', 'i', 'j']) recallUsual(later(`${key}: ${'x'.repeat(900_000)}\n`), new Budget(), readEntry)
  expect(recallUsual(later('f: g\n'), new Budget())).not.toBe(value)
})
