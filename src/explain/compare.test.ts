import { describe, expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { compareReleases, compareVerbs, gatesThatMatter } from './compare.ts'
import { rivalOf } from './other-verbs.ts'
import { varied, variedWithNotes } from './variant.ts'

const engine = new Engine()
const SECOND = { step: 1 }
const GATE = 'AllowServiceLBStatusOnNonLB'
const service = (spec) => `{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {${spec}}}`
const NODE_PORT = service('type: NodePort, ports: [{port: 80}]')
const CONFIG_MAP = '{apiVersion: v1, kind: ConfigMap, metadata: {name: one}}'
const step = (verb, submitted, options = {}) => ({ verb, submitted, ...options })
const story = (...steps) => ({ kubernetes: '1.34', steps })
const LB_STATUS = story(
  step('create', NODE_PORT),
  step('merge-patch', 'status: {loadBalancer: {ingress: [{hostname: a.example}]}}', { subresource: 'status' }),
)
const codesOf = async (scenario) =>
  Object.fromEntries(
    (await compareVerbs(engine, scenario, { step: scenario.steps.length - 1 })).map(({ verb, code }) => [verb, code]),
  )

describe('verbs', () => {
  test('find the one under which the UDP port never arrives', async () => {
    const tcp = '{name: t, port: 53, protocol: TCP}'
    const scenario = story(
      step('apply', service(`ports: [${tcp}]`)),
      step('apply', service(`ports: [${tcp}, {name: u, port: 53, protocol: UDP}]`)),
    )
    const verdicts = await compareVerbs(engine, scenario, SECOND)
    expect(verdicts.filter(({ departs }) => departs).map(({ verb }) => verb)).toEqual(['apply'])
    expect(await codesOf(scenario)).toMatchObject({ create: 409, replace: 200, 'server-side-apply': 200 })
  })

  test('Helm 3 reverts a hand edit, and Helm 4 conflicts', async () => {
    const render = '{apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {a: chart}}'
    const scenario = story(step('helm', render), step('merge-patch', 'data: {a: hand}'), step('helm', render))
    expect(await codesOf(scenario)).toMatchObject({ helm: 409, helm3: 200, 'raw-apply': 409 })
  })

  test('a write to a subresource is compared only with verbs that can reach it', async () => {
    const status = step('server-side-apply', NODE_PORT, { subresource: 'status' })
    expect(Object.keys(await codesOf(story(step('create', NODE_PORT), status)))).toEqual([
      'replace',
      'server-side-apply',
      'raw-apply',
    ])
    expect(rivalOf(status)).toBe('replace')
    expect(rivalOf({ ...status, verb: 'replace' })).toBe('server-side-apply')
  })

  test('a verb is refused if any of the objects is', async () => {
    const scenario = story(step('create', NODE_PORT), step('apply', `${CONFIG_MAP}\n---\n${NODE_PORT}`))
    const [create] = await compareVerbs(engine, scenario, SECOND)
    expect(create).toMatchObject({ verb: 'create', accepted: false, refused: 1, code: 409 })
    expect(create.object).toContain('web')
  })
})

describe('releases', () => {
  test('are grouped at the one where any object starts to pass', async () => {
    const both = `${CONFIG_MAP}\n---\n${NODE_PORT}`
    const groups = await compareReleases(engine, story(step('create', both), step('replace', both)), SECOND)
    const passing = groups.find(({ accepted }) => accepted)
    expect([passing.releases[0], passing.change]).toEqual(['1.22.0', 'Service/web: accepted'])
    expect(groups.find(({ releases }) => releases.includes('1.29')).releases).toContain('1.34')
  })

  test('that have a caveat stand apart from those that have none', async () => {
    const scenario = story(step('create', CONFIG_MAP), step('kubectl', 'kubectl get configmaps'))
    const groups = await compareReleases(engine, scenario, SECOND)
    const hasCaveat = (name) => groups.find(({ releases }) => releases.includes(name)).hasCaveat
    expect(['1.21', '1.36'].map(hasCaveat)).toEqual([true, false])
  })

  test('bring back a gate that is set aside, where they take it', async () => {
    const scenario = { ...LB_STATUS, view: { setAside: { scenario: { [GATE]: true } } } }
    const groups = await compareReleases(engine, scenario, SECOND)
    const isAccepted = (name) => groups.find(({ releases }) => releases.includes(name)).accepted
    expect(['1.29', '1.31', '1.32'].map(isAccepted)).toEqual([true, true, false])
  })
})

test('finds the one gate that matters', async () => {
  expect(await gatesThatMatter(engine, { ...LB_STATUS, kubernetes: '1.29' }, SECOND)).toMatchObject([
    { gate: GATE, value: true, accepted: true },
  ])
})

describe('a variant', () => {
  test('changes a release where it was set, and sets aside the gates that it lacks', () => {
    const upgrade = { kubernetes: '1.30', featureGates: { [GATE]: true } }
    const scenario = { ...story(step('create', ''), step('apply', '', upgrade)), kubernetes: '1.29' }
    const later = varied(scenario, 1, { kubernetes: '1.34' })
    expect([later.kubernetes, later.steps[1].kubernetes, later.steps[1].featureGates]).toEqual([
      '1.29',
      '1.34',
      undefined,
    ])
    expect(scenario.steps[1]).toMatchObject(upgrade)
    expect(varied(later, 1, { kubernetes: '1.30' })).toEqual(scenario)
  })

  test('sets aside an API that the release lacks', () => {
    const scenario = { ...story(step('create', '')), runtimeConfig: { 'resource.k8s.io/v1beta2': true } }
    const older = varied(scenario, 0, { kubernetes: '1.25' })
    expect(older.runtimeConfig).toBeUndefined()
    expect(varied(older, 0, { kubernetes: '1.34' })).toEqual(scenario)
  })

  test('switches the gates that depend on its own, and says so', async () => {
    const given = { ...story(step('create', CONFIG_MAP)), kubernetes: '1.35' }
    const { scenario, notes } = variedWithNotes(given, 0, { featureGates: { UserNamespacesSupport: false } })
    expect(notes).toContain("ProcMountType=false is set too: 1.35 wouldn't start otherwise.")
    expect((await engine.play(scenario))[0].writes[0].code).toBe(201)
  })

  test("sheds the options that its verb doesn't take", () => {
    const scenario = story(step('server-side-apply', '', { force: true, namespace: 'shop' }))
    expect(varied(scenario, 0, { step: { verb: 'apply' } }).steps).toEqual([step('apply', '', { namespace: 'shop' })])
  })
})
