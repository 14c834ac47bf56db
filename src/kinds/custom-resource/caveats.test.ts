import { expect, test } from 'vitest'
import { run } from '../../index.ts'

const version = (name, field) => ({
  name,
  served: true,
  storage: name === 'v1',
  schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
  subresources: { scale: { specReplicasPath: `.spec.${field}`, statusReplicasPath: '.status.replicas' } },
})
const definition = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'kites.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { plural: 'kites', kind: 'Kite' },
    versions: [version('v1', 'replicas'), version('v2', 'size')],
  },
}
const kite = { apiVersion: 'example.com/v1', kind: 'Kite', metadata: { name: 'a' }, spec: { replicas: 2, size: 2 } }
const scaling = (apiVersion) => ({
  submitted: 'spec: {replicas: 3}',
  subresource: 'scale',
  target: { apiVersion, kind: 'Kite', name: 'a' },
})

test.each([
  ['a whole float', { submitted: '{"spec": {"size": 2.0}}' }, [expect.stringContaining('2.0 counts as 2')]],
  ['a fraction, and a text that looks like a whole float', { submitted: '{"spec": {"size": 2.05, "a": "2.0"}}' }, []],
  ['scale in a version with another path', scaling('example.com/v2'), [expect.stringContaining('another field')]],
  ["scale in its owner's version", scaling('example.com/v1'), []],
])('the caveats of a patch with %s', async (_, patch, caveats) => {
  const creates = [definition, kite].map((object) => ({ verb: 'create', submitted: JSON.stringify(object) }))
  const { outcomes } = await run({ kubernetes: '1.34', steps: [...creates, { verb: 'merge-patch', ...patch }] })
  expect(outcomes.at(-1)).toMatchObject({ code: 200, caveats })
})
