import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withValue, parts } from '../explain/differences.ts'
import { Trace } from '../provenance/trace.ts'
import { decode } from './decode.ts'
import { survivesStorage, throughStorage } from './encode.ts'
import { Schemas } from './schemas.ts'

const container = {
  name: 'web',
  args: ['--quiet'],
  ports: [{ containerPort: 80 }],
  env: [{ name: 'A', value: 'b' }],
  resources: { limits: { cpu: '500m' } },
  livenessProbe: { httpGet: { port: 80 } },
  securityContext: { privileged: false },
}
const metadata = {
  name: 'web',
  labels: { app: 'web' },
  creationTimestamp: '2026-01-01T00:00:00Z',
  managedFields: [{ manager: 'one', fieldsV1: { 'f:spec': {} } }],
}
const schema = { type: 'array', items: { type: 'string' }, additionalProperties: true, default: { a: [1] } }

const SAMPLES = {
  'core:v1.Pod': { metadata, spec: { containers: [container], hostNetwork: true }, status: {} },
  'core:v1.Secret': { metadata, data: { key: 'YQ==' } },
  'apiextensions:v1.CustomResourceDefinition': {
    metadata,
    spec: { versions: [{ name: 'v1', schema: { openAPIV3Schema: { properties: { list: schema } } } }] },
  },
}

const VALUES = [
  undefined,
  null,
  '',
  0,
  false,
  '0.5',
  1000,
  'YQ',
  '2026-01-01T01:00:00+01:00',
  [],
  [null],
  {},
  { odd: 1 },
]

function edited(sample) {
  const paths = [...parts(sample)].map(([path]) => path).filter((path) => path.length > 0)
  return fc
    .array(fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...VALUES)), { maxLength: 3 })
    .map((edits) => edits.reduce((json, [path, value]) => withValue(json, path, value), sample))
}

test.each(Object.entries(SAMPLES))('comparing only what was altered in a %s misses no change', async (type, sample) => {
  const shape = await new Schemas(34).load(type)
  fc.assert(
    fc.property(edited(sample), (json) => {
      const [short, whole] = [true, false].map((isTold) => {
        const { value, altered } = decode(json, shape)
        const trace = new Trace()
        trace.startFrom(json)
        trace.recordDecoding(json, value, isTold ? altered : undefined)
        return { entries: trace.entries, latest: trace.latest }
      })
      expect(short).toEqual(whole)
    }),
    { seed: 20, numRuns: 1000 },
  )
})

test('an object that is said to survive storage comes back as it is', async () => {
  const shape = await new Schemas(34).load('core:v1.Pod')
  const pod = decode(SAMPLES['core:v1.Pod'], shape).value
  expect(survivesStorage(pod, shape)).toBe(true)
  fc.assert(
    fc.property(edited(SAMPLES['core:v1.Pod']), fc.boolean(), (json, isDecoded) => {
      // A rule may put anything into a decoded object.
      const object = isDecoded ? decode(json, shape).value : withValue(pod, ['spec'], json.spec)
      fc.pre(survivesStorage(object, shape))
      expect(throughStorage(object, shape)).toStrictEqual(object)
    }),
    { seed: 20, numRuns: 500 },
  )
})
