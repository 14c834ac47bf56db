import { expect, test } from 'vitest'
import { run } from '../../../index.ts'

const configuration = (bundle) => `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration,
  metadata: {name: a}, webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1],
  clientConfig: {${bundle} service: {name: a, namespace: a}}}]}`

test('only a write with an empty caBundle has the caveat about it', async () => {
  const patch = '[{op: add, path: /webhooks/0/clientConfig/caBundle, value: ""}]'
  const steps = [
    { verb: 'create', submitted: configuration('') },
    { verb: 'replace', submitted: configuration('caBundle: "",') },
    { verb: 'json-patch', submitted: patch },
  ]
  const { outcomes } = await run({ kubernetes: '1.36', steps })
  expect(outcomes.map(({ code }) => code)).toEqual([201, 200, 200])
  expect(outcomes.map(({ caveats }) => caveats.join().includes('caBundle'))).toEqual([false, true, true])
})
