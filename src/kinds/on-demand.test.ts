import { expect, test, vi } from 'vitest'

const POD = `apiVersion: v1
kind: Pod
metadata: {generateName: web-}
spec:
  containers: [{name: web, image: web}]
  hostAliases: [{ip: 10.0.0.1}, {ip: ADDRESS}]
`

test.each([
  ['10.0.0.1', 201],
  ['nowhere', 422],
])('the write that loads a rule ends as it does once the rule is there (%s)', async (address, code) => {
  vi.resetModules()
  const { Engine } = await import('../engine/engine.ts')
  const { outcomeOf } = await import('../explain/outcome.ts')
  const { rareRules } = await import('./shared/pod-spec/rare-rules.ts')
  const scenario = { kubernetes: '1.36', steps: [{ verb: 'create', submitted: POD.replace('ADDRESS', address) }] }
  const play = async () => outcomeOf((await new Engine().play(scenario))[0].writes[0], [])
  expect(rareRules).toThrow('load on demand')
  const first = await play()
  expect(rareRules).not.toThrow()
  expect(first.code).toBe(code)
  expect(first).toEqual(await play())
})
