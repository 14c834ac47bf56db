import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readDocuments } from '../../yaml/documents.ts'
import { upgrade } from '../upgrade/index.ts'
import { Bundle, readInput } from './documents.ts'
import { review } from './index.ts'

const file = (...documents) => `${documents.join('\n---\n')}\n`
const configMap = (name, data = 'a: b', metadata = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}data:\n  ${data}`
const secret = (body) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n${body}`
const deployment = ({ image = 'web:1', app = 'web' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: ${app}}}
  template:
    metadata: {labels: {app: ${app}}}
    spec: {containers: [{name: app, image: '${image}'}]}`
const KEEP = '  annotations: {helm.sh/resource-policy: keep}\n'
const HOOK = '  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-succeeded}\n'
const check = (old, fresh, options = {}) => review({ kubernetes: '1.34', old, new: fresh, ...options })
const summary = ({ objects }) =>
  objects.map(({ name, effect, untouched, waits }) =>
    [name, untouched ?? effect, waits && 'waits'].filter(Boolean).join(' '),
  )

describe('review', () => {
  test.each(['apply', 'server-side-apply', 'raw-apply', 'helm', 'helm3'])(
    'by %s lists each object, worst first',
    async (verb) => {
      const old = file(configMap('same'), configMap('gone'), deployment())
      const result = await check(old, file(configMap('same'), deployment({ image: 'web:2' }), configMap('new')), {
        verb,
      })
      expect(summary(result)).toEqual(['gone removed', 'new created', 'web changed', 'same unchanged'])
      expect(result.objects[0]).toMatchObject({ file: 'old', line: 8 })
      expect(result.objects[2]).toMatchObject({
        rolls: true,
        changes: [{ field: 'spec.template.spec.containers[app].image', before: 'web:1', after: 'web:2' }],
      })
    },
  )

  test('a refusal has the file and line of its field, and removals wait on it', async () => {
    const fresh = [{ name: 'web.yaml', text: `# the shop\n\n${deployment({ app: 'shop' })}` }]
    const result = await check(file(deployment(), configMap('gone')), fresh, { verb: 'helm' })
    expect(summary(result)).toEqual(['web refused', 'gone waiting waits'])
    expect(result.objects[0]).toMatchObject({
      file: 'web.yaml',
      line: 7,
      message: expect.stringContaining('immutable'),
    })
    expect(result.objects[0].hints).not.toEqual([])
  })

  test('goes on where Helm stops', async () => {
    const old = file(configMap('a'), configMap('gone'), configMap('kept', 'a: b', KEEP), deployment())
    const fresh = file(
      configMap('Bad'),
      configMap('Worse'),
      configMap('a'),
      deployment({ image: 'web:2' }),
      configMap('job', 'a: b', HOOK),
    )
    expect(summary(await check(old, fresh, { verb: 'helm' }))).toEqual([
      'Bad refused',
      'Worse refused',
      'gone waiting waits',
      'web changed waits',
      'kept kept',
      'job hook',
      'a unchanged',
    ])
  })

  test.each(['server-side-apply', 'helm'])(
    'by %s names what the old side lacks, and reviews the rest',
    async (verb) => {
      const old = file('a: [', configMap('Bad'), '{apiVersion: v9, kind: Pod, metadata: {name: p}}', configMap('a'))
      const result = await check(old, configMap('a', 'a: c'), { verb })
      expect(summary(result)).toEqual(['a changed'])
      expect(result.notes.map(({ sort, line }) => `${sort} ${line}`).sort()).toEqual([
        'left-out 1',
        'left-out 10',
        'left-out 3',
      ])
    },
  )

  test('an object whose new text cannot be read is not called removed', async () => {
    const result = await check(
      file(configMap('a'), configMap('b'), configMap('c')),
      file(configMap('a', '\tx: y'), configMap('b')),
    )
    expect(summary(result)).toEqual(['refused', 'c waiting waits', 'b unchanged'])
  })

  test.each(['server-side-apply', 'helm'])('by %s takes an empty side', async (verb) => {
    expect(summary(await check('', configMap('a'), { verb }))).toEqual(['a created'])
    expect(summary(await check(configMap('a'), '', { verb }))).toEqual(['a removed'])
    expect(summary(await check('', '', { verb }))).toEqual([])
  })

  test('skips the files that make manifests, but no manifest of such a name', async () => {
    const files = [
      { name: 'base/kustomization.yaml', text: 'resources: [a.yaml]' },
      { name: 'Chart.yaml', text: 'apiVersion: v2\nname: shop' },
      { name: 'values-prod.yaml', text: 'kind: Deployment' },
      { name: 'values.yaml', text: configMap('values') },
    ]
    const result = await check('', files)
    expect(summary(result)).toEqual(['values created'])
    expect(result.notes.map((note) => note.file)).toEqual(['base/kustomization.yaml', 'Chart.yaml', 'values-prod.yaml'])
  })

  test('assumes a kind that has no CRD, and says so', async () => {
    const { objects, counts } = await check('', '{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}')
    expect(objects).toMatchObject([
      { effect: 'created', unchecked: true, caveats: [expect.stringContaining('No CRD')] },
    ])
    expect(counts.unchecked).toBe(1)
  })

  test.each([
    ['stringData: {password: second-hunter}', 'second-hunter'],
    ['data: {password: c2Vjb25kLWh1bnRlcgo=}', 'c2Vjb25k|second-hunter'],
    ['data: {password: second-hunter!}', 'second-hunter'],
    ['stringData: {password: 86753091}', '8675'],
    ['stringData: {password: 0777123}', '777123|261715'],
    ['stringdata: {password: second-hunter}', 'second-hunter'],
    ['stringData:\n  password: *second-hunter', 'second-hunter'],
    ['stringData:\n  password: {{second-hunter}}', 'second-hunter'],
    ['type: kubernetes.io/tls\nstringData: {password: second-hunter}', 'second-hunter'],
  ])("never gives a Secret's values away: %s", async (body, leak) => {
    const old = secret('stringData: {password: first-hunter}')
    for (const verb of ['apply', 'server-side-apply', 'helm3'])
      for (const result of [await check(old, secret(body), { verb }), await check(secret(body), old, { verb })]) {
        expect(result.objects).not.toEqual([])
        expect(JSON.stringify(result)).not.toMatch(new RegExp(`${leak}|first-hunter|Zmlyc3Qt|c2Vjb25k`))
      }
  })

  test.each(['server-side-apply', 'helm'])("by %s passes over the cluster's copy of an old object", async (verb) => {
    const list = JSON.stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: ['b', 'c'].map((name) => readDocuments(configMap(name))[0].value),
    })
    const cluster = file(configMap('a'), list, configMap('Bad'))
    const result = await check(
      file(configMap('a'), configMap('b')),
      file(configMap('a', 'a: c'), configMap('b', 'a: c')),
      { verb, cluster },
    )
    expect(summary(result)).toEqual(['a changed', 'b changed'])
    expect(result.notes).toMatchObject([{ file: 'cluster', line: 10 }])
  })

  test('refuses an option that its verb lacks', async () => {
    await expect(check('', '', { verb: 'helm3', force: true })).rejects.toThrow('takes no force')
  })
})

test('a bundle holds the same documents at the same lines, however the files are cut', () => {
  const piece = fc.constantFrom(
    'kind: A\n',
    '---\n',
    '# note\n',
    '\n',
    '{"kind": "B"}\n',
    '--- # more\n',
    'kind: C\r\n',
    'kind: D',
  )
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (texts) => {
      const { readable } = readInput(
        texts.map((one, index) => ({ name: `${index}.yaml`, text: one })),
        '',
      )
      const bundle = new Bundle(readable)
      const found = readDocuments(bundle.text).map(({ value, line }, index) => ({
        value,
        ...bundle.placeOf(index, line),
      }))
      expect(found).toEqual(readable.map(({ file, document: { value, line } }) => ({ value, file, line })))
    }),
    { seed: 16, numRuns: 500 },
  )
})

describe('upgrade', () => {
  const budget =
    '{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: budget}, spec: {minAvailable: 1}}'
  const endpoints = '{apiVersion: v1, kind: Endpoints, metadata: {name: points}}'
  const service = (spec = '') =>
    `{apiVersion: v1, kind: Service, metadata: {name: svc}, spec: {type: NodePort, ports: [{port: 80}], ${spec}}}`
  const job =
    '{apiVersion: batch/v1, kind: Job, metadata: {name: job}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: b}]}}}}'
  const found = async (manifests, from, to, options = {}) =>
    (await upgrade({ manifests, from, to, ...options })).objects.flatMap(({ name, differences }) =>
      differences.map(({ sort, field, since }) => [name, sort, field, since].filter(Boolean).join(' ')),
    )

  test.each(['apply', 'helm'])('by %s lists only what fares differently, with the first release', async (verb) => {
    expect(await found(file(configMap('a'), endpoints, budget), '1.24', '1.33', { verb })).toEqual([
      'budget refused 1.25',
      'points warned 1.33',
    ])
  })

  test('tells a new default from a dropped field', async () => {
    expect(
      await found(service('topologyKeys: ["*"]'), '1.21', '1.22', { featureGates: { ServiceTopology: true } }),
    ).toEqual(['svc dropped spec.topologyKeys 1.22', 'svc defaulted spec.internalTrafficPolicy 1.22'])
  })

  test('takes nothing that is left to chance for a difference', async () => {
    expect(await found(file(budget.replace('v1beta1', 'v1'), service(), deployment()), '1.33', '1.34')).toEqual([])
    expect(await found(job, '1.33', '1.34')).toEqual([])
  })

  test('names apart what it could not compare', async () => {
    const manifests = file(configMap('Bad'), '{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}', 'a: [')
    const { objects, unchecked, notes } = await upgrade({ manifests, from: '1.33', to: '1.34' })
    expect([objects, unchecked.map(({ name }) => name), notes.length]).toEqual([[], ['Bad', 'w'], 1])
  })
})
