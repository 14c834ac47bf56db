// What recorded cases can't show: several documents in a step, upgrades, faulty scenarios, and the caches.
import { describe, expect, test } from 'vitest'
import { run } from '../index.ts'
import { Engine } from './engine.ts'

const service = (name, spec = {}, metadata = {}) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name, ...metadata },
    spec: { ports: [{ port: 80 }], ...spec },
  })
const nodePort = (name) => service(name, { type: 'NodePort', ports: [{ port: 80, nodePort: 30080 }] })
const file = (...documents) => `# several\n${documents.join('\n---\n')}`
const play = async (steps, more = {}) => (await run({ kubernetes: '1.34', steps, ...more })).outcomes
const create = (submitted, more = {}) => ({ verb: 'create', submitted, ...more })
const codes = (outcomes) => outcomes.map(({ code }) => code)

describe('several documents', () => {
  test('one call goes on after a refusal', async () => {
    const outcomes = await play([create(file(nodePort('a'), nodePort('b'), service('c')))])
    expect(outcomes.map(({ step, document, code }) => [step, document, code])).toEqual([
      [0, 0, 201],
      [0, 1, 422],
      [0, 2, 201],
    ])
  })

  test('one call stops at a YAML error, and separate calls go on', async () => {
    const text = file(service('a'), 'a: [', service('c'))
    expect(codes(await play([create(text)]))).toEqual([201, 0])
    expect(codes(await play([create(text, { separately: true })]))).toEqual([201, 0, 201])
  })

  test('a namespace that the file creates further down is not there yet', async () => {
    const namespace = JSON.stringify({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } })
    const inShop = service('a', {}, { namespace: 'shop' })
    expect(codes(await play([create(file(inShop, namespace))]))).toEqual([404, 201])
    expect(codes(await play([create(file(namespace, inShop))]))).toEqual([201, 201])
    expect(codes(await play([create(inShop)]))).toEqual([201])
  })
})

describe('what is left to chance', () => {
  test('is the same in every engine, whatever comes later', async () => {
    const first = create(service('a', { type: 'LoadBalancer' }))
    const [alone] = await new Engine().play({ kubernetes: '1.34', steps: [first] })
    const [followed] = await new Engine().play({ kubernetes: '1.34', steps: [first, create(service('b'))] })
    expect(followed.writes[0].current).toEqual(alone.writes[0].current)
  })

  test('an address does not move while the rest of the manifest is edited', async () => {
    const [[plain], [edited]] = [
      await play([create(service('a'))]),
      await play([create(service('a', { selector: { app: 'a' } }))]),
    ]
    expect(edited.object.spec.clusterIP).toBe(plain.object.spec.clusterIP)
  })

  test('the clock moves a minute a step, from the latest time in a paste', async () => {
    const pasted = { verb: 'store', submitted: service('old', {}, { creationTimestamp: '2031-05-06T07:00:00Z' }) }
    const times = (outcomes) => outcomes.map(({ object }) => object.metadata.creationTimestamp)
    expect(times(await play([create(service('a')), create(service('b'))]))).toEqual([
      '2026-01-01T09:00:01Z',
      '2026-01-01T09:01:01Z',
    ])
    expect(times(await play([pasted, create(service('b'))]))).toEqual(['2031-05-06T07:00:00Z', '2031-05-06T07:01:00Z'])
  })
})

describe('a pasted Service', () => {
  const pasted = {
    verb: 'store',
    submitted: service('a', { type: 'NodePort', clusterIP: '172.20.4.9', ports: [{ port: 80, nodePort: 8080 }] }),
  }
  const neighbour = create(service('b', { clusterIP: '172.20.4.10' }))

  test('implies the ranges of its cluster', async () => {
    const outcomes = await play([pasted, neighbour, create(service('c', { clusterIP: '172.20.4.9' }))])
    expect(codes(outcomes)).toEqual([200, 201, 422])
    expect(outcomes[2].status.message).toContain('already allocated')
  })

  test('leaves the ranges that the scenario states', async () => {
    expect(codes(await play([pasted, neighbour], { serviceCIDRs: ['10.96.0.0/12'] }))).toEqual([200, 422])
  })
})

describe('an upgrade', () => {
  const replace = { verb: 'replace', submitted: service('a') }

  test('holds for the later steps', async () => {
    const steps = [create(service('a')), replace, { ...replace, kubernetes: '1.22' }, replace]
    expect(codes(await play(steps, { kubernetes: '1.21' }))).toEqual([201, 422, 200, 200])
  })

  test('keeps a gated field that the stored object uses, and drops it from a new one', async () => {
    const close = (name) => service(name, { trafficDistribution: 'PreferClose' })
    const steps = [
      create(close('a')),
      { verb: 'replace', submitted: close('a'), featureGates: { ServiceTrafficDistribution: false } },
      create(close('b')),
    ]
    const outcomes = await play(steps, { kubernetes: '1.31' })
    expect(outcomes.map(({ object }) => object.spec.trafficDistribution)).toEqual([
      'PreferClose',
      'PreferClose',
      undefined,
    ])
  })

  test('sets aside a gate that the new release has locked', async () => {
    const steps = [create(service('a')), { ...replace, kubernetes: '1.33' }]
    expect(
      codes(await play(steps, { kubernetes: '1.31', featureGates: { AllowServiceLBStatusOnNonLB: true } })),
    ).toEqual([201, 200])
  })
})

test('1.22.0 carries over a nodePort that another port has taken, and says that no server was compared', async () => {
  const ports = (web, admin) =>
    service('a', {
      type: 'NodePort',
      ports: [
        { name: 'web', port: 80, nodePort: web },
        { name: 'admin', port: 81, nodePort: admin },
      ],
    })
  const steps = [create(ports(30010, 30011)), { verb: 'replace', submitted: ports(30011) }]
  const [[, faulty], [, fixed]] = [
    await play(steps, { kubernetes: '1.22.0' }),
    await play(steps, { kubernetes: '1.22' }),
  ]
  expect(faulty.status.message).toContain('Duplicate value: 30011')
  expect(faulty.caveats).toEqual([expect.stringContaining('No server of Kubernetes 1.22.0')])
  expect(fixed).toMatchObject({ code: 200, caveats: [] })
})

test.each([
  [{ kubernetes: '1.28' }, "Kubernetes 1.28 isn't available. The nearest release is 1.29."],
  [{ kubernetes: 'latest' }, "Kubernetes latest isn't available. The nearest release is"],
  [{ featureGates: { Nonsense: true } }, 'unrecognized feature gate: Nonsense'],
  [
    { featureGates: { AllowServiceLBStatusOnNonLB: true } },
    'cannot set feature gate AllowServiceLBStatusOnNonLB to true, feature is locked to false',
  ],
  [{ serviceCIDRs: ['10.0.0.0'] }, 'serviceCIDRs must be one range'],
  [{ steps: [{ verb: 'edit', submitted: '' }] }, 'steps[0].verb must be one of'],
])('a faulty scenario is rejected: %j', async (fault, message) => {
  await expect(play([], fault)).rejects.toThrow(message)
})

describe('the caches', () => {
  test('an unchanged earlier step is not played again', async () => {
    const engine = new Engine()
    const moments = (name) => engine.play({ kubernetes: '1.34', steps: [create(service('a')), create(service(name))] })
    const [one, other] = [await moments('b'), await moments('c')]
    expect(other[0]).toBe(one[0])
    expect(other[1].cluster.get('Service', 'b', 'default')).toBeUndefined()
  })

  test('changing an outcome changes no later run', async () => {
    const [first] = await play([create(service('a'))])
    first.object.spec.type = 'Changed'
    expect((await play([create(service('a'))]))[0].object.spec.type).toBe('ClusterIP')
  })
})

test('a kind without rules of its own is never a quiet success', async () => {
  const [outcome] = await play([
    create('{"apiVersion":"storage.k8s.io/v1","kind":"CSINode","metadata":{"name":"disk"},"spec":{}}'),
  ])
  expect(outcome).toMatchObject({ code: 201, caveats: [expect.stringContaining("aren't modelled")] })
})
