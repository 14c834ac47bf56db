import { describe, expect, test } from 'vitest'
import { workbench } from '../workbench.ts'
import { spansOf } from './release-spans.ts'

const configMap = (name, value = 'a') =>
  `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {key: ${value}}}`
const deployment = (container) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          ${container}`
const render = (...documents) => documents.join('\n---\n')
const step = (verb, submitted, options = {}) => ({ verb, submitted, ...options })
const story = (...steps) => ({ kubernetes: '1.34', steps })
const reportOf = (scenario, choice = {}) =>
  workbench.report(scenario, { step: scenario.steps.length - 1, ...choice }, false)

const OLD = render(configMap('same'), configMap('edited'), configMap('gone'), deployment('image: a'))
const NEW = [configMap('same'), configMap('edited', 'b'), configMap('new'), deployment('image: b')]
const bump = (...documents) => story(step('helm', OLD), step('helm', render(...documents)))

describe('a step with several objects', () => {
  test('is counted as a whole, and listed worst first', async () => {
    expect((await reportOf(bump(...NEW))).change.phrases).toEqual([
      '1 removed',
      '1 created',
      '2 changed, 1 rolls',
      '1 unchanged',
    ])
    const { rows } = await workbench.overview(bump(...NEW), { step: 1 })
    expect(rows.map(({ subject, line, details }) => [subject, line, ...details])).toEqual([
      ['ConfigMap/gone', undefined],
      ['ConfigMap/new', 5],
      ['Deployment/web', 7, '~ spec.template.spec.containers[web].image: a → b'],
      ['ConfigMap/edited', 3, '~ data.key: a → b'],
      ['ConfigMap/same', 1],
    ])
  })

  test('lists a removal that waits on a refusal', async () => {
    const { rows } = await workbench.overview(bump(...NEW, configMap('Bad')), { step: 1 })
    expect(rows.slice(0, 2)).toMatchObject([
      { subject: 'ConfigMap/Bad', effect: 'refused' },
      { subject: 'ConfigMap/gone', untouched: 'waiting' },
    ])
  })

  test("keeps the pick on its object, and still tells of another's refusal", async () => {
    const { key } = (await reportOf(bump(...NEW))).objects.find(({ subject }) => subject === 'ConfigMap/edited')
    const report = await reportOf(story(step('apply', render(configMap('Bad'), ...NEW))), { object: key })
    expect(report.write.verdict.subject).toBe('ConfigMap/edited')
    expect(report.change.counts.refused).toBe(1)
    expect(report.troubles.objects[0].findings[0]).toMatchObject({ sort: 'error', places: [{ line: 1 }] })
    expect((await reportOf(bump(configMap('same'), configMap('Bad')), { object: 'none' })).write.verdict.accepted).toBe(
      false,
    )
  })

  test("counts the objects that aren't stored as asked, whichever is picked", async () => {
    const dns = (ports) => `{apiVersion: v1, kind: Service, metadata: {name: dns}, spec: {ports: [${ports}]}}`
    const both = dns('{name: t, port: 53}, {name: u, port: 53, protocol: UDP}')
    const scenario = story(step('apply', dns('{name: t, port: 53}')), step('apply', render(configMap('new'), both)))
    expect(await reportOf(scenario, { document: 0 })).toMatchObject({ departing: 1, write: { departures: [] } })
  })

  test('tells a second document of the same object from the first', async () => {
    const scenario = story(step('apply', render(configMap('twice'), configMap('twice', 'b'))))
    const [first, second] = (await reportOf(scenario)).steps[0].verdicts
    expect(first.key).not.toBe(second.key)
    expect((await reportOf(scenario, { object: second.key })).write.document).toBe(1)
  })

  test('has hints for each refused object, and for those of Existing', async () => {
    const typo = deployment('image: a\n          imagePullPolcy: Always')
    const scenario = story(step('apply', typo), step('apply', render(configMap('Bad'), typo)))
    const { objects } = await workbench.advice(scenario, { step: 1, document: 0 })
    const withOffer = objects.filter(({ hints }) => hints.some(({ message }) => message.includes('imagePullPolicy')))
    expect(withOffer.map((advice) => advice.step)).toEqual([1, 0])
  })
})

test("a refusal that its step expects isn't the next step's error", async () => {
  const after = async (options) =>
    reportOf(story(step('apply', configMap('Bad'), options), step('apply', configMap('a'))))
  for (const expected of ['refused', 422]) {
    const { steps, troubles } = await after({ expect: expected })
    expect([steps[0].hasUnexpectedRefusal, troubles.inExisting]).toEqual([false, []])
  }
  for (const options of [{}, { expect: 400 }]) expect((await after(options)).troubles.inExisting).toHaveLength(1)
})

test('an empty text is no error, unless it is a render that removes everything', async () => {
  const { steps, troubles } = await reportOf(story(step('apply', '\n')))
  expect([steps[0].isBlank, steps[0].findings, troubles.errors]).toEqual([true, [], 0])
  expect((await reportOf(bump(''))).change.phrases).toEqual(['4 removed'])
})

describe('side by side', () => {
  const GATE = 'AllowServiceLBStatusOnNonLB'
  const service = (extra = '') =>
    `{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}], ${extra}}}`
  const status = step('merge-patch', 'status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}', { subresource: 'status' })
  const compare = (scenario, left, right) =>
    workbench.sideBySide(scenario, { step: scenario.steps.length - 1, document: 0 }, [left, right], false)

  test("a side with a locked gate doesn't start, and one that takes a set-aside gate has it", async () => {
    const scenario = { ...story(step('create', service()), status), view: { setAside: { scenario: { [GATE]: true } } } }
    const { left, right } = await compare(scenario, { kubernetes: '1.29' }, { featureGates: { [GATE]: true } })
    expect(left).toMatchObject({ write: { verdict: { code: 200 } }, notes: [`${GATE}=true is in force again.`] })
    expect(right).toEqual({ problem: expect.stringContaining('feature is locked to false'), notes: [] })
  })

  test('two releases list what fares differently, with the release where it changes', async () => {
    const scenario = story(step('apply', render(configMap('same'), service('trafficDistribution: PreferSameZone'))))
    const { differences } = await compare(scenario, { kubernetes: '1.32' }, { kubernetes: '1.35' })
    expect(differences).toMatchObject([
      { subject: 'Service/web', lines: [{ change: 'no longer refused', releases: 'from 1.34' }] },
    ])
    expect(differences[0].lines[0].message).toContain('Unsupported value: "PreferSameZone"')
  })
})

test("a span of releases doesn't claim those in a gap", () => {
  expect(spansOf(['1.17', '1.21', '1.22.0', '1.22', '1.23', '1.25', '1.29', '1.30'])).toBe(
    '1.17, 1.21–1.23, 1.25, 1.29–1.30',
  )
})
