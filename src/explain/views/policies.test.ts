import { describe, expect, it } from 'vitest'
import { Engine } from '../../engine/engine.ts'
import {
  configMap,
  deployment,
  documents,
  mutating,
  ruleFor,
  validating,
} from '../../server/admission/policies/examples.ts'
import { policiesView } from './policies.ts'
import { traceView } from './trace.ts'

const engine = new Engine()

async function viewOf(policies: object[], object = configMap()) {
  const scenario = {
    kubernetes: '1.36',
    cluster: documents(policies),
    steps: [{ verb: 'create' as const, submitted: JSON.stringify(object) }],
  }
  const [played] = await engine.play(scenario)
  return policiesView(scenario, played, played.writes[0])
}

async function readingsOf(expression: string, spec = {}) {
  const containers = [
    { name: 'app', image: 'registry.example/web:1' },
    { name: 'proxy', image: 'proxy:1' },
    { name: 'log', image: 'registry.example/log:1' },
  ]
  const [view] = await viewOf(
    validating('p', expression, { ...ruleFor('deployments'), ...spec }),
    deployment({ containers }, 50),
  )
  return view.runs[0].expressions
    .at(0)
    .readings.map(({ source, value, field }) => [source, value, field].filter(Boolean).join(' → '))
}

describe('the reason for a policy that was skipped', () => {
  it.each([
    [validating('p', 'false').slice(0, 1), 'no binding names it'],
    [validating('p', 'false', ruleFor('pods')), 'It is for `pods`, not `configmaps`.'],
    [validating('p', 'false', ruleFor('configmaps', { operations: ['UPDATE'] })), 'this write is a `CREATE`'],
    [validating('p', 'false', ruleFor('configmaps', { apiGroups: ['apps'] })), 'the API group `apps`'],
    [
      validating('p', 'false', {}, { matchResources: { namespaceSelector: { matchLabels: { tier: 'prod' } } } }),
      'wants `tier=prod`, and the namespace has `kubernetes.io/metadata.name=default`',
    ],
    [
      validating('p', 'false', { matchConditions: [{ name: 'big', expression: 'size(object.data) > 5' }] }),
      '`big` is false',
    ],
  ])('is the first that holds: %#', async (policies, reason) => {
    expect(await viewOf(policies)).toMatchObject([{ outcome: 'skipped', reason: expect.stringContaining(reason) }])
  })

  it('may be that the write never got there', async () => {
    const [view] = await viewOf(validating('p', 'false'), configMap({ 'not a key': '' }))
    expect(view.reason).toContain('refused before')
  })
})

describe('the values that made an expression false', () => {
  it('are those of the clause that decided', async () => {
    expect(await readingsOf("object.metadata.name == 'web' && object.spec.replicas <= 5")).toEqual([
      'object.spec.replicas <= 5 → false',
      'object.spec.replicas → 50',
    ])
  })

  it('are those of the item that failed, also through a variable', async () => {
    const variables = [{ name: 'all', expression: 'object.spec.template.spec.containers' }]
    for (const expression of [
      "variables.all.all(c, c.image.contains('/'))",
      "!variables.all.exists(c, !c.image.contains('/'))",
    ])
      expect(await readingsOf(expression, { variables })).toContain(
        'c.image → "proxy:1" → spec.template.spec.containers[1].image',
      )
  })

  it('are those of the first item that raised an error', async () => {
    const [reading] = await readingsOf('object.spec.template.spec.containers.all(c, c.stdin)')
    expect(reading).toBe('c.stdin → absent → spec.template.spec.containers[0].stdin')
  })
})

it('lists the gravest first, with each value, cost and place', async () => {
  const views = await viewOf([
    ...validating('fine', 'true'),
    ...mutating('label', "Object{data: {'c': 'd'}}"),
    ...validating('strict', 'variables.count < 2', { variables: [{ name: 'count', expression: 'size(object.data)' }] }),
  ])
  expect(views.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
    'strict denied',
    'label changed',
    'fine passed',
  ])
  expect(views[0].runs[0].expressions).toMatchObject([
    { label: 'validations[0]', value: 'false', isFailure: true, message: 'failed expression: variables.count < 2' },
    { label: 'variables.count', value: '2', cost: 3, written: { step: 'cluster', line: 10 } },
  ])
})

it('gives a mutation its own stage in the Trace, and names a policy as the end', async () => {
  const cluster = documents([...mutating('label', "Object{data: {'c': 'd'}}"), ...validating('strict', 'false')])
  const steps = [{ verb: 'create' as const, submitted: JSON.stringify(configMap()) }]
  const [{ writes }] = await engine.play({ kubernetes: '1.36', cluster, steps })
  const { stages, end } = traceView(writes[0])
  expect(stages.find(({ title }) => title === 'Policy label')).toMatchObject({ stage: 'admission', count: 1 })
  expect(end.title).toBe('Refused by a policy')
})
