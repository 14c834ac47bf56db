import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withValue, parts } from '../explain/differences.ts'
import { Trace } from '../provenance/trace.ts'
import { decode } from './decode.ts'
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

test.each(Object.entries(SAMPLES))('comparing only what was altered in a %s misses no change', async (type, sample) => {
  const shape = await new Schemas(34).load(type)
  const paths = [...parts(sample)].map(([path]) => path).filter((path) => path.length > 0)
  const edits = fc.array(fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...VALUES)), { maxLength: 3 })
  fc.assert(
    fc.property(edits, (chosen) => {
      const json = chosen.reduce((edited, [path, value]) => withValue(edited, path, value), sample)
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
