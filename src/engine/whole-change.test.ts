// A scenario's `cluster`, `unknownKinds` and `prune`, and a step as one change.
import { describe, expect, test } from 'vitest'
import { changeOf, countPhrases } from '../explain/change.ts'
import { run } from '../index.ts'
import { Engine } from './engine.ts'

const file = (...documents) => documents.join('\n---\n')
const configMap = (name, data = '{a: b}') => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: ${data}`
const widget = (spec, version = 'v1') =>
  `apiVersion: example.com/${version}\nkind: Widget\nmetadata: {name: w}\nspec: ${spec}`
const definition = (type = 'integer') => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: ${type}}}}}}}}`
const apply = (submitted, more = {}) => ({ verb: 'server-side-apply', submitted, ...more })
const play = async (steps, more = {}) => (await run({ kubernetes: '1.34', steps, ...more })).outcomes
const effects = (outcomes) => outcomes.map(({ effect }) => effect)

describe('cluster', () => {
  test('is there before the first step, in any order, and gives no outcomes', async () => {
    const cluster = file(widget('{size: 1}'), definition())
    const outcomes = await play([{ verb: 'apply', submitted: widget('{size: big}') }], { cluster })
    expect(outcomes).toMatchObject([{ code: 422, caveats: [] }])
  })

  test('keeps the status of a quota', async () => {
    const cluster = `{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {configmaps: 1}}, status: {hard: {configmaps: 1}, used: {configmaps: 1}}}`
    const [outcome] = await play([apply(configMap('a'))], { cluster })
    expect(outcome.status.message).toContain('exceeded quota')
  })

  test('a faulty object is left out, and every outcome says so', async () => {
    const cluster = file('a: [', configMap('kept'), definition('whole'))
    const [outcome] = await play([apply(configMap('kept'))], { cluster })
    expect(outcome.effect).toBe('unchanged')
    expect(outcome.caveats).toEqual([
      expect.stringMatching(/line 1 was left out: .*YAML/),
      expect.stringMatching(/line 8 was left out: .*Unsupported value: "whole"/),
    ])
  })
})

describe('unknownKinds: assume', () => {
  const assume = { unknownKinds: 'assume' }

  test('takes any fields, with a caveat', async () => {
    expect(await play([apply(widget('{size: big}'))])).toMatchObject([{ code: 0 }])
    const steps = [apply(widget('{size: big}')), apply(widget('{size: big}', 'v2'))]
    expect(await play(steps, assume)).toMatchObject([
      { code: 201, object: { spec: { size: 'big' } }, caveats: [expect.stringContaining('No CRD for Widget')] },
      { code: 200, object: { apiVersion: 'example.com/v2' } },
    ])
  })

  test.each(['networking.k8s.io/v1beta1', 'app/v1', 'v1'])('does not assume an Ingress in %s', async (apiVersion) => {
    const steps = [apply(`{apiVersion: ${apiVersion}, kind: Ingress, metadata: {name: a}}`)]
    expect(await play(steps, assume)).toMatchObject([{ code: 0 }])
  })

  test('does not assume a version that the CRD lacks', async () => {
    expect(await play([apply(widget('{}', 'v2'))], { ...assume, cluster: definition() })).toMatchObject([{ code: 0 }])
  })
})

describe('prune', () => {
  const first = apply(file(configMap('a'), configMap('b'), configMap('c')))

  test('deletes what the text lacks, last, but nothing of the cluster', async () => {
    const second = apply(file(configMap('d'), configMap('a', '{a: c}')), { prune: true })
    const outcomes = await play([first, second], { cluster: configMap('c') })
    expect(effects(outcomes.slice(3))).toEqual(['created', 'changed', 'removed'])
    expect(outcomes.at(-1)).toMatchObject({ document: 2, object: null, terminal: 'configmap/b pruned' })
  })

  test('waits for a step in which nothing is refused', async () => {
    const steps = [first, apply(configMap('a', '{a: 1}'), { prune: true }), apply(configMap('b'), { prune: true })]
    const [, refused, mended] = await new Engine().play({ kubernetes: '1.34', steps })
    expect(refused.writes).toHaveLength(1)
    expect(changeOf(refused).objects).toMatchObject([
      { name: 'a', effect: 'refused', step: 1, line: 1 },
      { name: 'b', effect: 'removed', untouched: 'waiting', step: 0, line: 6 },
      { name: 'c', effect: 'removed', untouched: 'waiting', step: 0, line: 11 },
    ])
    expect(countPhrases(changeOf(mended).counts)).toEqual(['2 removed', '1 unchanged'])
  })

  test('lists no removal while the text cannot be read', async () => {
    const steps = [first, apply('a: [', { prune: true })]
    expect((await new Engine().play({ kubernetes: '1.34', steps }))[1].untouched).toEqual([])
  })
})

test('a change to bookkeeping alone is unchanged', async () => {
  const steps = [apply(configMap('a')), { verb: 'apply', submitted: configMap('a') }]
  expect(effects(await play(steps))).toEqual(['created', 'unchanged'])
})

test('a long story is remembered whole, beside its variants', async () => {
  const engine = new Engine()
  const steps = Array.from({ length: 120 }, (_, index) => apply(configMap('a', `{a: v${index}}`)))
  const once = await engine.play({ kubernetes: '1.34', steps })
  await engine.play({ kubernetes: '1.33', steps })
  expect((await engine.play({ kubernetes: '1.34', steps })).at(-1)).toBe(once.at(-1))
})
