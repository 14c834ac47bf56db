// The server, driven through its front door alone.
import { expect, test } from 'vitest'
import { Catalog } from '../kinds/catalog.ts'
import { Release } from '../releases/release.ts'
import { Cluster } from './cluster.ts'
import { handle } from './handle.ts'

const DEFINITION = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'widgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: {
              size: { type: 'integer', 'x-kubernetes-validations': [{ rule: 'self < 10', message: 'too big' }] },
              colour: { type: 'string', pattern: '^[a-z]+$' },
            },
          },
        },
      },
    ],
  },
}

const widget = (fields) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'one' }, ...fields })

async function addressOf(cluster, { apiVersion, kind, metadata }) {
  const { resource } = await handle(cluster, { method: 'DISCOVER', apiVersion, kind })
  return { resource, name: metadata.name, namespace: resource.namespaced ? 'default' : undefined }
}

const create = async (cluster, body, options = {}) =>
  handle(cluster, { method: 'POST', format: 'object', ...(await addressOf(cluster, body)), body, ...options })

const emptyCluster = () => new Cluster(new Release('1.34'), new Catalog(34))

async function clusterWithWidgets() {
  const cluster = emptyCluster()
  expect((await create(cluster, DEFINITION)).code).toBe(201)
  return cluster
}

test('a CRD with a rule that does not compile is refused', async () => {
  const broken = JSON.parse(JSON.stringify(DEFINITION).replace('self < 10', 'self.nothing'))
  const { code, refusal } = await create(emptyCluster(), broken)
  expect(code).toBe(422)
  expect(refusal.message).toContain('compilation failed')
})

test('a kind is discovered once its CRD is there', async () => {
  const request = { method: 'DISCOVER', apiVersion: 'example.com/v1', kind: 'Widget' }
  expect((await handle(emptyCluster(), request)).code).toBe(404)
  const cluster = await clusterWithWidgets()
  expect((await handle(cluster, request)).resource.plural).toBe('widgets')
  expect((await handle(cluster, { method: 'TYPES' })).types.map(({ kind }) => kind)).toContain('Widget')
})

test("a custom object is held to its CRD's rules and patterns", async () => {
  const cluster = await clusterWithWidgets()
  expect((await create(cluster, widget({ size: 12 }))).refusal.message).toContain('too big')
  expect((await create(cluster, widget({ colour: 'Red' }))).refusal.message).toContain("should match '^[a-z]+$'")
  expect((await create(cluster, widget({ size: 3, colour: 'red' }))).code).toBe(201)
})

test('an object is read, listed, patched and deleted', async () => {
  const cluster = await clusterWithWidgets()
  const address = await addressOf(cluster, widget())
  await create(cluster, widget({ size: 3 }))
  await handle(cluster, { method: 'PATCH', format: 'merge', ...address, body: { size: 4 } })
  expect((await handle(cluster, { method: 'GET', ...address })).object.size).toBe(4)
  expect((await handle(cluster, { method: 'LIST', ...address })).items).toHaveLength(1)
  expect((await handle(cluster, { method: 'LIST', ...address, namespace: 'other' })).items).toEqual([])
  await handle(cluster, { method: 'DELETE', format: 'object', ...address, body: null })
  expect((await handle(cluster, { method: 'GET', ...address })).code).toBe(404)
})

test('a dry run is answered in full and stores nothing', async () => {
  const cluster = await clusterWithWidgets()
  expect((await create(cluster, widget({ size: 12 }), { dryRun: true })).code).toBe(422)
  const { code, object, stored } = await create(cluster, widget({ size: 3 }), { dryRun: true })
  expect({ code, stored, size: object.size }).toEqual({ code: 201, stored: false, size: 3 })
  expect(object.metadata.resourceVersion).toBeUndefined()
  expect((await handle(cluster, { method: 'GET', ...(await addressOf(cluster, widget())) })).code).toBe(404)
})
