import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { pathText } from '../values/path.ts'
import { effectOf } from './effect.ts'
import { lineDiff } from './line-diff.ts'
import { droppedOf } from './dropped.ts'
import { marksOf } from './marks.ts'

const engine = new Engine()
const service = (spec) => `{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {${spec}}}`
const deployment = (container, spec = '') =>
  `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {${spec} selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, ${container}}]}}}}`
const story = (...steps) => ({
  kubernetes: '1.34',
  steps: steps.map(([verb, submitted, more]) => ({ verb, submitted, ...more })),
})
const lastWrite = async (...steps) => (await engine.play(story(...steps))).at(-1).writes[0]
const origins = (write) => Object.fromEntries(marksOf(write).map(({ path, origin }) => [pathText(path), origin]))
const NODE_PORT = service('type: NodePort, ports: [{name: a, port: 80}]')

describe('marks', () => {
  test('tell kept from newly allocated and defaulted', async () => {
    const write = await lastWrite(['create', NODE_PORT], ['replace', NODE_PORT.replace('[', '[{name: b, port: 81}, ')])
    expect(origins(write)).toMatchObject({
      'spec.ports[0].nodePort': 'allocated',
      'spec.ports[1].nodePort': 'kept',
      'spec.clusterIP': 'kept',
      'spec.ports[0].protocol': 'defaulted',
      'metadata.resourceVersion': 'server',
    })
    expect(origins(write)).not.toHaveProperty(['spec.type'])
  })

  test('tell rewritten from added by admission', async () => {
    const pod =
      '{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 0.5}}}]}}'
    expect(origins(await lastWrite(['create', pod]))).toMatchObject({
      'spec.containers[0].resources.limits.cpu': 'rewritten',
      'spec.tolerations': 'admission',
    })
  })

  test('list a released port', async () => {
    const write = await lastWrite(['apply', NODE_PORT], ['apply', NODE_PORT.replace('NodePort', 'ClusterIP')])
    expect(await droppedOf(write)).toContainEqual(
      expect.objectContaining({ path: ['spec', 'ports', 0, 'nodePort'], fate: 'released' }),
    )
  })
})

test.each([
  ['replace', deployment('image: a'), 'unchanged', false],
  ['apply', deployment('image: a'), 'only-last-applied', false],
  ['server-side-apply', deployment('image: a'), 'only-managed-fields', false],
  ['replace', deployment('image: a', 'replicas: 3,'), 'changed', false],
  ['replace', deployment('image: b'), 'changed', true],
  ['replace', deployment('image: b', 'paused: true,'), 'changed', false],
])('the effect of %s is told apart (%#)', async (verb, text, storage, roll) => {
  expect(effectOf(await lastWrite(['create', deployment('image: a')], [verb, text]))).toMatchObject({
    storage,
    pods: { roll },
    departures: [],
  })
})

test('a line diff holds both texts, and keeps as many lines as can be kept', () => {
  const longestCommon = (one, other) =>
    one
      .reduce(
        (last, line) =>
          other.reduce(
            (row, item, at) => [...row, item === line ? last[at] + 1 : Math.max(row[at], last[at + 1])],
            [0],
          ),
        Array(other.length + 1).fill(0),
      )
      .at(-1)
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 12 })
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const diff = lineDiff(before.join('\n'), after.join('\n'))
      const side = (key) => diff.filter((line) => line[key]).map((line) => [line[key], line.text])
      expect(side('before')).toEqual(before.map((text, at) => [at + 1, text]))
      expect(side('after')).toEqual(after.map((text, at) => [at + 1, text]))
      expect(diff.filter(({ change }) => change === 'same')).toHaveLength(longestCommon(before, after))
    }),
    { seed: 6, numRuns: 300 },
  )
})
