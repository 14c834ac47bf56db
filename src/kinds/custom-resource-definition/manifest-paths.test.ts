import { expect, test } from 'vitest'
import { run } from '../../index.ts'
import { pathsInMessage, v1Path } from './manifest-paths.ts'

const schema = { openAPIV3Schema: { type: 'object', properties: { spec: {} } } }
const definition = (spec) => ({
  apiVersion: 'apiextensions.k8s.io/v1beta1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'kites.example.com' },
  spec: { group: 'example.com', names: { plural: 'kites', kind: 'Kite' }, ...spec },
})
const perVersion = definition({
  versions: [
    { name: 'v1alpha1', served: true, storage: true },
    { name: 'v1', served: true, storage: false, schema },
  ],
})
const shared = definition({ version: 'v1', validation: schema })
const TYPE = ['openAPIV3Schema', 'properties', 'spec', 'type']

test.each([
  ['1.16', perVersion, 'spec.version[v1].schema', ['spec', 'versions', 1, 'schema']],
  ['1.17', perVersion, 'spec.versions[1].schema', ['spec', 'versions', 1, 'schema']],
  ['1.17', shared, 'spec.validation', ['spec', 'validation']],
  ['1.21', shared, 'spec.versions[0].schema', ['spec', 'validation']],
])('on %s a condition leads to the schema as it was written (%#)', async (kubernetes, manifest, named, place) => {
  const { outcomes } = await run({ kubernetes, steps: [{ verb: 'create', submitted: JSON.stringify(manifest) }] })
  const { message } = outcomes[0].object.status.conditions.find(({ type }) => type === 'NonStructuralSchema')
  const { start, end, path } = pathsInMessage(message, manifest).at(-1)
  expect(message.slice(start, end)).toBe(`${named}.openAPIV3Schema.properties[spec].type`)
  expect(path).toEqual([...place, ...TYPE])
})

test("a property's name may be a number or hold dots", () => {
  const [{ path }] = pathsInMessage('spec.validation.openAPIV3Schema.properties[0].anyOf[1].properties[a.b]: …', shared)
  expect(path.slice(3)).toEqual(['properties', '0', 'anyOf', 1, 'properties', 'a.b'])
})

test.each([
  ['spec validation openAPIV3Schema type', 'spec versions 0 schema openAPIV3Schema type'],
  ['spec additionalPrinterColumns 1 JSONPath', 'spec versions 0 additionalPrinterColumns 1 jsonPath'],
  ['spec version', 'spec versions 0 name'],
  ['spec conversion webhookClientConfig url', 'spec conversion webhook clientConfig url'],
  ['spec names kind', 'spec names kind'],
])('%s stands in a v1 manifest at %s', (named, written) => {
  expect(v1Path(named.split(' ')).join(' ')).toBe(written)
})
