import { deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromLink, toLink } from './link.ts'
import { VERBS } from './scenario.ts'

const SEEDED = { seed: 5, numRuns: 60 }
const text = fc.string({ unit: 'binary' })
const step = fc.record(
  { verb: fc.constantFrom(...VERBS), submitted: text, note: text, force: fc.boolean() },
  { requiredKeys: ['verb', 'submitted'] },
)
const scenario = fc.record(
  {
    kubernetes: fc.constant('1.34'),
    title: text,
    steps: fc.array(step),
    featureGates: fc.dictionary(fc.string(), fc.boolean()),
  },
  { requiredKeys: ['kubernetes', 'steps'] },
)
const linkOf = (json) => `#v1/${deflateRawSync(json).toString('base64url')}`

test('a link holds the whole scenario, alone or in a URL', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, async (original) => {
      const link = await toLink(original)
      expect(link).toMatch(/^#v1\/[\w-]+$/)
      expect(await fromLink(link)).toEqual(original)
      expect(await fromLink(`https://example.com/play/?embed${link}`)).toEqual(original)
    }),
    SEEDED,
  )
})

test('a link that is cut off anywhere says so', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, fc.nat(), async (original, seed) => {
      const link = await toLink(original)
      await expect(fromLink(link.slice(0, 4 + (seed % (link.length - 6))))).rejects.toThrow(/cut off or damaged/)
    }),
    SEEDED,
  )
})

// Format v1 is promised for good: never change this link.
test('a link of format v1 opens', async () => {
  expect(
    await fromLink(
      '#v1/FckxCoAwDAXQq8ifRRCdsjp7AnVobZRSjKVNXaR3F9_6XoRiOQkrZxD6bhjRIivHDFpePJwsCHtio_xPsZdXZQdC8OKomW45_DmbuArqVj8',
    ),
  ).toEqual({
    kubernetes: '1.34',
    steps: [{ verb: 'create', submitted: 'kind: ConfigMap\n' }],
  })
})

test.each(['.', ').', '>', '%3E', '”,', '%E2%80%9D', '**', '?!'])('a link opens with %s after it', async (end) => {
  const original = { kubernetes: '1.34', steps: [] }
  expect(await fromLink((await toLink(original)) + end)).toEqual(original)
})

test('no link is made that would be too large to open', async () => {
  const steps = [{ verb: 'apply', submitted: 'é'.repeat(17_000_000) }]
  await expect(toLink({ kubernetes: '1.34', steps })).rejects.toThrow('too much for a link')
})

test('keys of a later release survive', async () => {
  const later = { kubernetes: '1.34', theme: 'dark', steps: [{ verb: 'apply', submitted: '', dryRun: true }] }
  expect(await fromLink(await toLink(later))).toEqual(later)
})

test.each([
  ['#section-2', /isn't a kube-whatif link/],
  ['#v2/abc', /needs a newer kube-whatif/],
  [linkOf('{"kubernetes":1.3,"steps":[]}'), /kubernetes must be text/],
  [linkOf('{"kubernetes":"1.34","steps":[{"verb":"edit","submitted":""}]}'), /steps\[0\]\.verb must be one of/],
  [
    linkOf(`{"kubernetes":"1.34","steps":[],"view":${'{"a":'.repeat(20_000)}1${'}'.repeat(20_001)}`),
    /nested too deeply/,
  ],
  [undefined, /must be text/],
  [{ hash: '#v1/' }, /must be text/],
  [linkOf(' '.repeat(40_000_000)), /too much to open/],
])('a foreign link gets a clear message (%#)', async (link, message) => {
  await expect(fromLink(link)).rejects.toThrow(message)
})
