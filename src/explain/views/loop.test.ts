import { expect, test } from 'vitest'
import { Engine } from '../../engine/engine.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { loopView } from './loop.ts'

const engine = new Engine()
const configMap = (name, value = 'one') =>
  `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {a: ${value}}}`
const SERVICE = '{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, ports: [{port: 80}]}}'
const LIST = `# head\napiVersion: v1\nkind: List\nitems:\n- ${configMap('a')}\n- ${SERVICE}\n- ${configMap('b')}\n`
const applied = (submitted, rest) => ({ verb: 'apply', submitted, ...rest })

const view = (steps, document = 0, settings = {}, rest = {}) =>
  loopView(
    engine,
    { kubernetes: '1.34', steps, ...rest },
    { step: steps.length - 1, document },
    { compare: 'whole', ...settings },
  )

test('runs the picked item of a List, and rewrites that alone, without what is allocated', async () => {
  const tail = `--- # tail\n${configMap('c')}\n`
  const { found } = await view([applied(LIST + tail)], 1)
  expect(found).toMatchObject({ verdict: 'loops', object: 'Service/web in default' })
  const { desired, trustLive } = found.remedies.find(({ change }) => change.desired).change
  expect(readDocuments(desired)[0].value.items.map(({ metadata }) => metadata.name)).toEqual(['a', 'web', 'b'])
  expect(desired.startsWith('# head\n') && desired.endsWith(tail)).toBe(true)
  expect(desired).toContain('sessionAffinity: None')
  expect(desired).not.toMatch(/clusterIP|nodePort/)
  expect(found.rewritten).toBeUndefined()
  expect((await view([applied(desired)], 1, { trustLive })).found.verdict).toBe('settles')
})

test("writes in the step's namespace", async () => {
  const { found } = await view([
    applied(configMap('a'), { namespace: 'dev' }),
    applied(configMap('a'), { namespace: 'dev' }),
  ])
  expect(found).toMatchObject({ object: 'ConfigMap/a in dev', summary: 'There is nothing to write.' })
})

test("sees the scenario's cluster", async () => {
  const { found } = await view([applied(configMap('a'))], 0, {}, { cluster: configMap('a') })
  expect(found.summary).toBe('There is nothing to write.')
})

test.each([
  [{ verb: 'delete' }, /deletes/],
  [{ verb: 'replace', subresource: 'status' }, /subresource status/],
  [{ verb: 'merge-patch' }, /patch/],
])('runs no %o as a manifest', async (step, reason) => {
  expect(await view([applied(SERVICE), applied(SERVICE, step)])).toEqual({ unfit: expect.stringMatching(reason) })
})

test("tells of the step's own refusal", async () => {
  const steps = [applied(configMap('a')), { verb: 'create', submitted: configMap('a') }]
  expect(await view(steps)).toMatchObject({ found: { verdict: 'settles' }, refusedWith: 409 })
})

test("writes with a controller's apply", async () => {
  const { found } = await view([applied(configMap('a')), applied(configMap('a', 'two'))], 0, { write: 'raw-apply' })
  expect(found.verdict).toBe('settles')
  expect(found.rounds[0]).toMatchObject([{ sent: true, stored: true, code: 200 }])
})

test.each(['stringData: {a: hunter2}', 'data: {a: hunter2}', 'stringData: {a: hunter2, b: 1}'])(
  'quotes no value of a Secret with %s',
  async (data) => {
    const secret = (rest) => applied(`{apiVersion: v1, kind: Secret, metadata: {name: s}, ${rest}}`)
    for (const write of ['update', 'apply', 'raw-apply']) {
      const { found } = await view([secret('stringData: {a: hunter2, z: z}'), secret(data)], 0, { write })
      expect(found.verdict).not.toBe('settles')
      expect(JSON.stringify([found.summary, found.fields, found.rounds])).not.toMatch(/hunter2|aHVudGVyM/)
    }
  },
)
