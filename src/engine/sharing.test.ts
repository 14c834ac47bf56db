// Texts, stored objects and traces share their parts, so nothing may change one in place.
import { expect, test } from 'vitest'
import { plainCopy } from '../values/json.ts'
import { Engine } from './engine.ts'

const SCHEMA = '/spec/versions/0/schema/openAPIV3Schema'
const DEFINITION = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kites.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Kite, plural: kites}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: []
          properties:
            spec: {type: object, properties: {tail: {type: string, default: long}}}
`
const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "app:1", args: [], ports: [{containerPort: 80}]}]
`
const operation = (op, path, value) => ({ verb: 'json-patch', submitted: JSON.stringify([{ op, path, value }]) })

const STEPS = [
  { verb: 'server-side-apply', submitted: DEFINITION },
  operation('replace', `${SCHEMA}/properties/spec/properties/tail/default`, 'short'),
  operation('remove', '/metadata/managedFields/0/fieldsV1/f:spec/f:group'),
  { verb: 'apply', submitted: DEPLOYMENT },
  { verb: 'strategic-patch', submitted: 'spec: {template: {spec: {containers: [{name: app, ports: null}]}}}' },
  { verb: 'kubectl', submitted: 'kubectl scale deployment web --replicas 3' },
  { verb: 'server-side-apply', force: true, submitted: DEPLOYMENT },
  { verb: 'replace', submitted: DEPLOYMENT.replace('app:1', 'app:2') },
  { verb: 'delete', submitted: DEFINITION },
]

const partsOf = ({ submitted, existing, current, trace }) => ({ submitted, existing, current, trace })

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return
  Object.values(Object.freeze(value)).forEach(freeze)
}

test('no step changes what an earlier one has handed out', async () => {
  const engine = new Engine()
  for (let count = 1; count <= STEPS.length; count++) {
    const [write] = (await engine.play({ kubernetes: '1.36', steps: STEPS.slice(0, count) })).at(-1).writes
    expect(write).toMatchObject({ accepted: true })
    freeze(partsOf(write))
  }
})

test('an engine that skips traces gives the same objects', async () => {
  const writesOf = async (options) =>
    (await new Engine(options).play({ kubernetes: '1.36', steps: STEPS })).map(({ writes }) => writes[0])
  const [traced, untraced] = [await writesOf({}), await writesOf({ skipsTraces: true })]
  expect(traced[0].trace).not.toEqual([])
  expect(untraced.map((write) => plainCopy(partsOf(write)))).toEqual(
    traced.map((write) => plainCopy({ ...partsOf(write), trace: [] })),
  )
})
