import { expect, test } from 'vitest'
import { lineDiff } from './line-diff.ts'

test('a diff of very many changes still holds both texts, and keeps most of what is common', () => {
  const before = Array.from({ length: 3000 }, (_, at) => (at < 1500 ? `key ${at}` : `value ${at % 3}`))
  const after = before.map((_, at) => before[at % 4 < 2 ? at ^ 1 : at])
  const lines = lineDiff(before.join('\n'), after.join('\n'))
  expect(lines.filter((line) => line.before).map(({ text }) => text)).toEqual(before)
  expect(lines.filter((line) => line.after).map(({ text }) => text)).toEqual(after)
  expect(lines.filter(({ change }) => change === 'same').length).toBeGreaterThan(2200)
})
