import { expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'

const template = {
  metadata: { labels: { app: 'web' } },
  spec: { restartPolicy: 'Never', containers: [{ name: 'web', image: 'web:1' }] },
}
const job = (metadata, spec) => ({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'web', ...metadata }, spec })

// An engine that keeps no traces has no copy to fall back on, and always reads the long way.
test.each([
  ['comes back as it went in', job({}, { template })],
  ['loses an empty list', job({ finalizers: [] }, { template })],
  ['gains a default when it is read', job({}, { template: { spec: template.spec } })],
])('a new object that %s is stored and read the same either way', async (_, manifest) => {
  const steps = [
    { verb: 'create', submitted: JSON.stringify(manifest) },
    { verb: 'merge-patch', submitted: '{"metadata":{}}' },
  ]
  const [short, long] = await Promise.all(
    [false, true].map(async (skipsTraces) => {
      const played = await new Engine({ skipsTraces }).play({ kubernetes: '1.34', steps })
      return played.map(({ writes: [{ code, stored, current }] }) => ({ code, stored, current }))
    }),
  )
  expect(short.map(({ code }) => code)).toEqual([201, 200])
  expect(short).toEqual(long)
})
