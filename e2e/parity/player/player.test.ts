import { expect, test } from 'vitest'
import { isPlainManifest } from './direct.ts'
import { checkPlayable, checkRead, checkWrite } from './guard.ts'

const manifest = (metadata) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'web', ...metadata } })

test('well-typed metadata can be sent without kubectl', () => {
  expect(isPlainManifest(manifest({ labels: { a: 'b' }, ownerReferences: [{ controller: true }] }))).toBe(true)
})

test.each([
  { ownerReferences: [{ controller: 'true' }] },
  { ownerReferences: [[]] },
  { labels: { a: 1 } },
  { labels: ['a'] },
  { finalizers: 'keep' },
  { generation: '1' },
  { creationTimestamp: '2024-05-06' },
])('metadata with %j is left to kubectl', (metadata) => {
  expect(isPlainManifest(manifest(metadata))).toBe(false)
})

test.each(['kind: APIService', "kind: 'APIService'", '{"conversion":{"strategy":"Webhook"}}'])(
  'a scenario with %s is never played',
  (submitted) => {
    expect(() => checkPlayable({ steps: [{ verb: 'create', submitted }] })).toThrow('never sent')
  },
)

test('nor is a write that only a patch turns into one', () => {
  const definition = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/shops.example.com'
  const patch = (value) => JSON.stringify([{ op: 'replace', path: '/spec/conversion/strategy', value }])
  expect(() => checkWrite(definition, patch('None'))).not.toThrow()
  expect(() => checkWrite(definition, patch('Webhook'))).toThrow('never sent')
  expect(() => checkWrite('/apis/apiregistration.k8s.io/v1/apiservices/v1.apps', '{}')).toThrow('never sent')
})

test('a read that would make the server call its neighbours is never sent', () => {
  expect(() => checkRead('/api/v1/componentstatuses?limit=500')).toThrow('never asked')
  expect(() => checkRead('/api/v1/namespaces/default/configmaps')).not.toThrow()
})
