import { expect, test } from 'vitest'
import { FILES, isAboutExtensions, surprisesIn } from './judge/replay.ts'

test.each(FILES.filter(isAboutExtensions))(
  '%s is answered as the real server answered, and truly explained',
  async (file) => {
    expect(await surprisesIn(file)).toEqual({ unlisted: {}, matchingNow: [], untrue: [] })
  },
)
