import { expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { storedObjectsAfter, storedObjectSentences } from './stored-objects.ts'

const definition = (spec, served = true) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ovens.bake.example}
spec:
  group: bake.example
  scope: Namespaced
  names: {kind: Oven, plural: ovens}
  versions:
    - {name: v1, served: ${served}, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, ${spec}}}}}}`
const oven = (name, spec) => `apiVersion: bake.example/v1\nkind: Oven\nmetadata: {name: ${name}}\nspec: ${spec}`
const LOOSE = 'properties: {heat: {type: integer}, light: {type: boolean}}'
const STRICT = 'properties: {heat: {type: integer, maximum: 250}}'

async function after(submitted, kubernetes = '1.34') {
  const cluster = [oven('cool', '{heat: 100}'), oven('hot', '{heat: 300}'), oven('lit', '{light: true}')].join(
    '\n---\n',
  )
  const steps = [definition(LOOSE), cluster, submitted].map((text) => ({ verb: 'apply', submitted: text }))
  const played = (await new Engine().play({ kubernetes, steps })).at(-1)
  return storedObjectsAfter(played.writes[0], played)
}

test('each stored object is still valid, ratcheted or losing fields', async () => {
  const objects = await after(definition(STRICT))
  expect(objects).toMatchObject([
    { name: 'cool', fate: 'valid', lostFields: [] },
    { name: 'hot', fate: 'ratcheted', faults: ['spec.heat'] },
    { name: 'lit', fate: 'valid', lostFields: ['spec.light'] },
  ])
  expect(storedObjectSentences(objects)).toEqual([
    expect.stringMatching(/`default\/hot` is tolerated only by ratcheting.*`spec.heat`/),
    expect.stringMatching(/`default\/lit` loses `spec.light`/),
    'The stored object `default/cool` is still valid.',
  ])
})

test('before ratcheting, every update of such an object is refused', async () => {
  expect((await after(definition(STRICT), '1.29'))[1]).toMatchObject({ name: 'hot', fate: 'stuck' })
})

test('an object that the step writes too is left to its own outcome', async () => {
  const objects = await after(`${definition(STRICT)}\n---\n${oven('hot', '{heat: 200}')}`)
  expect(objects.map(({ name }) => name)).toEqual(['cool', 'lit'])
})

test('a CRD that serves nothing hides them all, and one that stays as it was says nothing', async () => {
  expect((await after(definition(LOOSE, false))).map(({ fate }) => fate)).toEqual(['unserved', 'unserved', 'unserved'])
  expect(await after(definition(LOOSE))).toEqual([])
})
