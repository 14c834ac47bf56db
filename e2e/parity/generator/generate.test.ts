import { expect, test } from 'vitest'
import { catalogueOf, KINDS } from './catalogue.ts'
import { generate } from './generate.ts'

const texts = { type: 'object', additionalProperties: { type: 'string' } }
const definitions = {
  'v1.ObjectMeta': { type: 'object', properties: { name: { type: 'string' }, labels: texts } },
  'v1.ConfigMap': {
    type: 'object',
    properties: {
      apiVersion: { type: 'string' },
      kind: { type: 'string' },
      metadata: { $ref: '#/definitions/v1.ObjectMeta' },
      data: texts,
      immutable: { type: 'boolean' },
    },
    'x-kubernetes-group-version-kind': [{ group: '', version: 'v1', kind: 'ConfigMap' }],
  },
}
const catalogue = await catalogueOf(definitions, async () => true)

function take(seed, flows = ['create', 'update', 'apply', 'delete']) {
  const cases = generate(catalogue, { seed, kinds: KINDS, flows, settings: { kubernetes: '1.34' } })
  return Array.from({ length: 40 }, () => cases.next().value.scenario)
}

test('a seed gives the same cases each time, and another seed gives others', () => {
  expect(take(1)).toEqual(take(1))
  expect(take(2)).not.toEqual(take(1))
})

test('the cases of a run differ from each other', () => {
  expect(new Set(take(1).map((scenario) => JSON.stringify(scenario))).size).toBeGreaterThan(35)
})

test('a flow that fits no kind is an error, not an endless search', () => {
  expect(() => take(1, ['scale'])).toThrow('fit none of these kinds')
})
