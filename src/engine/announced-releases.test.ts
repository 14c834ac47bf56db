// No server stands behind these expectations: each is what upstream's changelog or API definitions state.
import { expect, test } from 'vitest'
import { run, type Outcome, type Scenario } from '../index.ts'
import { Schemas } from '../schema/schemas.ts'
import { servableIn } from '../schema/resources.ts'

async function create(kubernetes: string, manifest: object, flags: Partial<Scenario> = {}): Promise<Outcome> {
  const submitted = JSON.stringify({ metadata: { name: 'web' }, ...manifest })
  const { outcomes } = await run({ kubernetes, ...flags, steps: [{ verb: 'create', submitted }] })
  return outcomes[0]!
}

const pod = (spec: object) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  spec: { containers: [{ name: 'app', image: 'nginx:1' }], ...spec },
})

test.each(['1.37', '1.38'])('a write on %s has one caveat, whether it is accepted or refused', async (release) => {
  const outcomes = [await create(release, pod({})), await create(release, pod({ containers: [] }))]
  expect(outcomes.map(({ code }) => code)).toEqual([201, 422])
  for (const { caveats } of outcomes)
    expect(caveats).toEqual([expect.stringContaining(`No server of Kubernetes ${release}`)])
})

test.each([37, 38])('every kind of 1.%i has its whole schema', async (minor) => {
  const schemas = new Schemas(minor)
  for (const { type } of servableIn(minor)) expect((await schemas.load(type)).form).toBe('object')
})

test('a field that is new in 1.37 is unknown before, dropped under its gate, and kept with it', async () => {
  const manifest = pod({ volumes: [{ name: 'scratch', emptyDir: { mode: 448 } }] })
  const emptyDir = ['spec', 'volumes', 0, 'emptyDir']
  expect((await create('1.36', manifest)).code).toBe(400)
  expect((await create('1.37', manifest)).object).toHaveProperty(emptyDir, {})
  const { object } = await create('1.38', manifest, { featureGates: { EmptyDirVolumeMode: true } })
  expect(object).toHaveProperty(emptyDir, { mode: 448 })
})

test("from 1.37 a Pod's own limits are filled in from its containers'", async () => {
  const containers = [{ name: 'app', image: 'nginx:1', resources: { limits: { cpu: '2', memory: '1Gi' } } }]
  const manifest = pod({ resources: { requests: { cpu: '3' } }, containers })
  expect((await create('1.36', manifest)).object).toHaveProperty('spec.resources', { requests: { cpu: '3' } })
  const both = { cpu: '3', memory: '1Gi' }
  expect((await create('1.37', manifest)).object).toHaveProperty('spec.resources', { limits: both, requests: both })
})

test('from 1.37 an autoscaler has a generation', async () => {
  const spec = { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, maxReplicas: 3 }
  const manifest = { apiVersion: 'autoscaling/v2', kind: 'HorizontalPodAutoscaler', spec }
  expect((await create('1.36', manifest)).object).not.toHaveProperty('metadata.generation')
  expect((await create('1.37', manifest)).object).toHaveProperty('metadata.generation', 1)
})

test('API versions and gates come and go', async () => {
  const bundle = { apiVersion: 'certificates.k8s.io/v1', kind: 'ClusterTrustBundle', spec: { trustBundle: 'x' } }
  expect([(await create('1.36', bundle)).code, (await create('1.37', bundle)).code]).toEqual([0, 201])
  const flags = { featureGates: { EnvFiles: false } }
  expect((await create('1.37', pod({}), flags)).code).toBe(201)
  await expect(create('1.38', pod({}), flags)).rejects.toThrow('feature is locked to true')
})
