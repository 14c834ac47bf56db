import { expect, it } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { documents, mutating, ruleFor, validating } from '../server/admission/policies/examples.ts'
import { placesReadByPolicy } from './policy-places.ts'

const engine = new Engine()
const TEXT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 50
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: registry.example/app:1
        - name: proxy
          image: proxy:latest
`

async function underlined(policy: object[]) {
  const steps = [{ verb: 'create', submitted: TEXT }]
  const [{ writes }] = await engine.play({ kubernetes: '1.36', cluster: documents(policy), steps })
  const [write] = writes
  return placesReadByPolicy(write, TEXT, write.refusal?.message ?? write.warnings[0]).map(
    ({ line, column, endColumn }) => TEXT.split('\n')[line - 1].slice(column - 1, endColumn - 1),
  )
}

const variables = [
  { name: 'replicas', expression: 'object.spec.replicas' },
  { name: 'isSmall', expression: 'variables.replicas < 5' },
  { name: 'containers', expression: 'object.spec.template.spec.containers' },
]
const spec = { ...ruleFor('deployments'), variables }

it.each([
  ["object.metadata.name != '' && object.spec.replicas <= 5", ['replicas: 50']],
  ['size(object.metadata.name) > 5 || variables.isSmall', ['name: web', 'replicas: 50']],
  ["variables.containers.all(c, !c.image.endsWith(':latest'))", ['image: proxy:latest']],
  ["variables.containers.exists(c, c.name == 'logger')", ['containers']],
  ['has(object.metadata.labels)', ['metadata']],
  ["object.metadata.labels.team != ''", ['metadata']],
  ["request.userInfo.username == 'kim'", []],
])('underlines what decided %s', async (expression, expected) => {
  expect(await underlined(validating('a', expression, spec))).toEqual(expected)
  expect(await underlined(validating('a', expression, spec, { validationActions: ['Warn'] }))).toEqual(expected)
})

it('underlines the read on which a mutation failed', async () => {
  const expression = 'Object{spec: Object.spec{replicas: object.spec.template.spec.priority}}'
  expect(await underlined(mutating('a', expression, spec))).toEqual(['spec'])
})
