import { describe, expect, it } from 'vitest'
import { run } from '../../index.ts'

const CONFIG_MAPS = { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }

async function caveatsUnder(fields: object, kind = 'ValidatingWebhookConfiguration', data: object = { a: 'b' }) {
  const webhook = {
    name: 'guard.example.com',
    clientConfig: { url: 'https://example.com' },
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
    rules: [CONFIG_MAPS],
    ...fields,
  }
  const manifests = [
    { apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata: { name: 'guards' }, webhooks: [webhook] },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings', labels: { app: 'web' } }, data },
  ]
  const steps = manifests.map((manifest) => ({ verb: 'create' as const, submitted: JSON.stringify(manifest) }))
  const [configured, written] = (await run({ kubernetes: '1.36', steps })).outcomes
  expect(configured).toMatchObject({ code: 201, caveats: [] })
  return written.caveats
}

const condition = (expression: string) => ({ matchConditions: [{ name: 'only', expression }] })

describe('a webhook', () => {
  it.each([
    ['its rule', {}],
    ['its selectors', { objectSelector: { matchLabels: { app: 'web' } } }],
    ['its condition', condition("object.data.a == 'b'")],
    ['a condition that fails', condition("object.data.missing == 'b'")],
  ])('is named for a write that matches %s', async (_, fields) => {
    expect(await caveatsUnder(fields)).toEqual([expect.stringMatching(/guard\.example\.com, of the \w+ guards/)])
  })

  it.each([
    ['it has no rules', { rules: [] }],
    ['the operation differs', { rules: [{ ...CONFIG_MAPS, operations: ['UPDATE'] }] }],
    ['the resource differs', { rules: [{ ...CONFIG_MAPS, resources: ['secrets'] }] }],
    ['the object is not selected', { objectSelector: { matchLabels: { app: 'db' } } }],
    [
      'the namespace is not selected',
      { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'shop' } } },
    ],
    ['a condition is false', condition("object.data.a == 'c'")],
    ['a failing condition is ignored', { ...condition("object.data.missing == 'b'"), failurePolicy: 'Ignore' }],
  ])('leaves no caveat if %s', async (_, fields) => {
    expect(await caveatsUnder(fields)).toEqual([])
  })

  it('is reached by an invalid object only if it mutates', async () => {
    const invalid = { 'not a key': 'b' }
    expect(await caveatsUnder({}, 'ValidatingWebhookConfiguration', invalid)).toEqual([])
    expect(await caveatsUnder({}, 'MutatingWebhookConfiguration', invalid)).toEqual([
      expect.stringContaining('might change or refuse'),
    ])
  })
})
