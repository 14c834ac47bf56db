import { expect, test } from 'vitest'
import { FILES, isAboutExtensions, KNOWN, surprisesIn } from './judge/replay.ts'

test.each(FILES.filter((file) => !isAboutExtensions(file)))(
  '%s is answered as the real server answered, and truly explained',
  async (file) => {
    expect(await surprisesIn(file)).toEqual({ unlisted: {}, matchingNow: [], untrue: [] })
  },
)

test('the known differences name only files that exist', () => {
  expect(FILES).toEqual(expect.arrayContaining(Object.keys(KNOWN)))
})
