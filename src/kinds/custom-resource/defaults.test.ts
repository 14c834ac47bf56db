import { expect, test } from 'vitest'
import { run } from '../../index.ts'

const nested = (depth) => ({
  type: 'array',
  default: Array.from({ length: 10 }, () => ({})),
  items: { type: 'object', properties: depth > 0 ? { inner: nested(depth - 1) } : {} },
})
const definition = (properties) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'kites.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { plural: 'kites', kind: 'Kite' },
    versions: [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', properties } } },
    ],
  },
})
const kite = { apiVersion: 'example.com/v1', kind: 'Kite', metadata: { name: 'a' } }

test('defaults that multiply are refused at our limit, also for an object that was stored before them', async () => {
  const objects = [
    definition({}),
    kite,
    definition({ spec: nested(9) }),
    { ...kite, metadata: { name: 'a', labels: { a: 'b' } } },
  ]
  const steps = objects.map((object) => ({ verb: 'apply', submitted: JSON.stringify(object) }))
  const { outcomes } = await run({ kubernetes: '1.34', steps })
  expect(outcomes.map(({ code }) => code)).toEqual([201, 201, 200, 413])
  expect(outcomes[3].status.message).toContain('a limit of kube-whatif')
})

test('an object that is read without such defaults has a caveat', async () => {
  const applied = (object) => ({ verb: 'apply', submitted: JSON.stringify(object) })
  const reads = ['get kite a -o yaml', 'get kites'].map((submitted) => ({ verb: 'kubectl', submitted }))
  const after = async (properties) => {
    const steps = [definition({}), kite, definition(properties), kite].map(applied)
    const { outcomes } = await run({ kubernetes: '1.34', steps: [...steps, ...reads] })
    return outcomes.slice(3).map(({ caveats }) => caveats)
  }
  expect(await after({ spec: nested(9) })).toEqual(
    Array(3).fill([expect.stringContaining("without its CRD's defaults")]),
  )
  expect(await after({ spec: nested(1) })).toEqual([[], [], []])
})
