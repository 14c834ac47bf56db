import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Field } from '../../errors/field.ts'
import { run } from '../../index.ts'
import { Release } from '../../releases/release.ts'
import { Schemas } from '../../schema/schemas.ts'
import { formatCheck } from '../../checks/formats/index.ts'
import { findCustomResource } from './index.ts'
import * as patterns from '../../checks/pattern/index.ts'
import { checkKeywords } from './keywords.ts'

const release = new Release('1.34')
const schema = {
  openAPIV3Schema: { type: 'object', properties: { size: { type: 'integer', description: 'How big.' } } },
}
const definition = (spec = {}) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'kites.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { plural: 'kites', kind: 'Kite' },
    versions: ['v1', 'v2'].map((name) => ({ name, served: true, storage: name === 'v1', schema })),
    ...spec,
  },
})
const kite = (version, name = version) => ({ apiVersion: `example.com/${version}`, kind: 'Kite', metadata: { name } })

async function play(...steps) {
  const { outcomes } = await run({
    kubernetes: '1.34',
    steps: steps.map(([verb, manifest]) => ({ verb, submitted: JSON.stringify(manifest) })),
  })
  return outcomes
}

test('a stored CRD is compiled once, and its shape serves the editor', async () => {
  const [{ object }] = await play(['create', definition()])
  const find = () => findCustomResource(kite('v1'), { list: () => [object] }, release, new Schemas(34))
  const resource = await find()
  expect(resource.shape.fields.get('size').description).toBe('How big.')
  expect(await find()).toBe(resource)
})

test('only a write that a conversion webhook would see gets its caveat', async () => {
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: { service: { namespace: 'a', name: 'b' } } }
  const [, stored, converted] = await play(
    ['create', definition({ conversion: { strategy: 'Webhook', webhook } })],
    ['create', kite('v1')],
    ['create', kite('v2')],
  )
  expect(stored).toMatchObject({ code: 201, caveats: [] })
  expect(converted).toMatchObject({ code: 201, caveats: [expect.stringContaining('conversion webhook')] })
})

test('deleting a CRD takes its kind and its objects with it', async () => {
  const outcomes = await play(
    ['create', definition()],
    ['create', kite('v1')],
    ['delete', definition()],
    ['create', kite('v1')],
    ['create', definition()],
    ['create', kite('v1')],
  )
  expect(outcomes.map(({ code }) => code)).toEqual([201, 201, 200, 0, 201, 201])
  expect(outcomes[2].object).toBeNull()
})

test("an error's path keeps the steps that its field runs together", () => {
  const root = Field.root(new Release('1.23'))
  checkKeywords({ 'a.b': [1, 'x'] }, { additionalProperties: { items: { type: 'integer' } } }, root, {
    evaluators: { patterns },
  })
  expect(root.errors).toMatchObject([{ field: 'a.b', path: ['a.b', 1] }])
})

test('a pattern that would backtrack without end is answered', () => {
  const root = Field.root(release)
  checkKeywords(`${'a'.repeat(200)}!`, { pattern: '^(a+)+$' }, root, { evaluators: { patterns } })
  expect(root.errors).toHaveLength(1)
})

test('the formats accept what is well formed', () => {
  const date = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
  const samples = {
    ipv4: fc.ipV4(),
    uuid4: fc.uuid({ version: 4 }),
    email: fc.emailAddress(),
    uri: fc.webUrl(),
    byte: fc.base64String({ minLength: 4 }),
    'date-time': date.map((value) => value.toISOString()),
  }
  for (const [format, texts] of Object.entries(samples))
    fc.assert(
      fc.property(texts, (text) => {
        expect(formatCheck(format)(text, release)).toBe(true)
      }),
      { seed: 4, numRuns: 50 },
    )
})

test('a write to the status keeps and drops fields whatever they are called', async () => {
  const open = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }
  const versions = [{ name: 'v1', served: true, storage: true, schema: open, subresources: { status: {} } }]
  const { outcomes } = await run({
    kubernetes: '1.34',
    steps: [
      { verb: 'create', submitted: JSON.stringify(definition({ versions })) },
      { verb: 'create', submitted: JSON.stringify({ ...kite('v1'), ['__proto__']: { kept: true } }) },
      { verb: 'merge-patch', subresource: 'status', submitted: '{"status": {}, "constructor": 1, "__proto__": null}' },
    ],
  })
  const { object } = outcomes[2]
  expect(Object.keys(object).sort()).toEqual(['__proto__', 'apiVersion', 'kind', 'metadata', 'status'])
  expect(object.metadata.generation).toBe(1)
})
