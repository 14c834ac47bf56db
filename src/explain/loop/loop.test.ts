import path from 'node:path'
import { expect, test } from 'vitest'
import { readCases } from '../../../e2e/parity/judge/case-files.ts'
import { pathText } from '../../values/path.ts'
import { reconcile } from '../../index.ts'

const stories = readCases(path.join(import.meta.dirname, '../../../e2e/parity/cases/stories.jsonl.gz'))
const manifestOf = (id) => stories.find((one) => one.id.startsWith(id)).scenario.steps[0].submitted
const OPERATOR = manifestOf('hot-loop/put-again')
const deployment = (container = '', spec = '') =>
  `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {${spec} selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:1", ${container}}]}}}}`
const find = (desired, compare, rest) => reconcile({ kubernetes: '1.34', desired, compare, ...rest })
const blamed = ({ fields }) => fields.map(({ path: at }) => pathText(at.slice(-2)))

test("the operator's Deployment loops under whole, storing nothing, and settles after defaults", async () => {
  const whole = await find(OPERATOR, 'whole')
  expect(whole.verdict).toBe('loops')
  expect(
    whole.rounds
      .slice(1)
      .flat()
      .map(({ sent, stored }) => [sent, stored]),
  ).toEqual(Array(4).fill([true, false]))
  expect(blamed(whole)).toContain('spec.dnsPolicy')
  expect(whole.remedies.map(({ change }) => change.compare)).toContain('defaulted')
  expect((await find(whole.rewritten, 'whole')).verdict).toBe('settles')
  expect(await find(OPERATOR, 'defaulted')).toMatchObject({ verdict: 'settles', fields: [] })
})

test('cpu: 0.5 loops under only-set, and is rewritten', async () => {
  const found = await find(deployment('resources: {limits: {cpu: 0.5}}'), 'only-set')
  expect([found.verdict, blamed(found)]).toEqual(['loops', ['limits.cpu']])
  expect(found.rewritten).toContain('cpu: 500m')
  expect(found.rewritten).not.toContain('dnsPolicy')
})

test('what is allocated is no default', async () => {
  const service = '{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}'
  expect(blamed(await find(service, 'defaulted'))).toContain('spec.clusterIP')
  expect((await find(service, 'only-set')).verdict).toBe('settles')
})

test('tolerations matched by their key overwrite each other', async () => {
  const matchBy = [{ list: 'spec.template.spec.tolerations', key: 'key' }]
  const found = await find(manifestOf('hot-loop/toleration'), 'defaulted', { matchBy })
  expect([found.verdict, blamed(found)]).toEqual(['loops', ['tolerations[1]']])
})

test('a trusted value never lands', async () => {
  const withHost = (host) => deployment(`env: [{name: HOST, value: ${host}}]`)
  const steps = [{ verb: 'create', submitted: withHost('old') }]
  const trustLive = ['spec.template.spec.containers[name=app].env[name=HOST]']
  const found = await find(withHost('new'), 'defaulted', { steps, trustLive })
  expect([found.verdict, blamed(found)]).toEqual(['never-lands', ['[0].value']])
  expect((await find(withHost('new'), 'defaulted', { steps })).verdict).toBe('settles')
})

test('a field that the server drops never lands', async () => {
  expect(await find(deployment('imagePullPolcy: Never'), 'defaulted')).toMatchObject({ verdict: 'never-lands' })
})

test('an unchanged server-side apply writes on 1.24 and not on 1.25', async () => {
  const on = async (kubernetes) => (await find(OPERATOR, 'none', { kubernetes, write: 'server-side-apply' })).verdict
  expect([await on('1.24'), await on('1.25')]).toEqual(['loops', 'settles'])
})

test('a controller that names replicas fights the autoscaler', async () => {
  const rival = { type: 'autoscaler', replicas: 5 }
  const found = await find(deployment('', 'replicas: 2,'), 'only-set', { rival })
  expect([found.verdict, blamed(found)]).toEqual(['loops', ['spec.replicas']])
  expect(found.rounds.at(-1).map(({ stored }) => stored)).toEqual([true, true])
  expect(found.rewritten).not.toContain('replicas')
})

test('two operators fight only over a field that both set', async () => {
  const against = (container) =>
    find(deployment('workingDir: /a'), 'only-set', { rival: { type: 'operator', desired: deployment(container) } })
  expect(blamed(await against('workingDir: /b'))).toEqual(['[0].workingDir'])
  expect((await against('tty: true')).verdict).toBe('settles')
})

test('servers of two releases rewrite a condition once with the guard, and for ever without', async () => {
  const share = (guard) =>
    find(manifestOf('crd-condition/per-version-paths-1.17'), 'only-set', {
      kubernetes: '1.17',
      rival: { type: 'api-server', kubernetes: '1.16', guard },
    })
  const [guarded, unguarded] = [await share(true), await share(false)]
  const rewrites = ({ rounds }) => rounds.flat().filter(({ writer, stored }) => stored && writer !== 'controller')
  expect([guarded.verdict, rewrites(guarded).length]).toEqual(['settles', 1])
  expect([unguarded.verdict, rewrites(unguarded).length]).toEqual(['loops', 9])
  expect(new Set(rewrites(unguarded).map(({ generation }) => generation))).toEqual(new Set([1]))
})

test('earlier documents are applied first', async () => {
  const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ovens.example.com}, spec: {group: example.com, scope: Namespaced,
    names: {kind: Oven, plural: ovens}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {heat: {type: integer, default: 180}}}}}]}}`
  const desired = `# ovens\n${crd}\n---\napiVersion: example.com/v1\nkind: Oven\nmetadata: {name: a}\n`
  const found = await find(desired, 'whole')
  expect(blamed(found)).toEqual(['heat'])
  expect(found.rewritten).toContain('# ovens')
  expect((await find(desired, 'defaulted')).verdict).toBe('settles')
})

test('a faulty manifest is a verdict, and faulty settings are an error', async () => {
  expect(blamed(await find(deployment('', 'replicas: -1,'), 'whole'))).toEqual(['spec.replicas'])
  for (const text of ['', 'a: [', deployment('', 'replicas: x,')])
    expect((await find(text, 'defaulted')).verdict).toBe('refused')
  await expect(find(deployment(), 'some')).rejects.toThrow("The loop's compare must be one of")
  await expect(find(deployment(), 'whole', { trustLive: ['spec['] })).rejects.toThrow("isn't a path")
})
