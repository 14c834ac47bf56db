import { describe, expect, it } from 'vitest'
import { Engine } from '../../../engine/engine.ts'
import { completions, hover } from '../index.ts'

const engine = new Engine()

/** `‸` marks the cursor. */
function at(ask, tail: string, kind = 'ValidatingAdmissionPolicy') {
  const marked = `apiVersion: admissionregistration.k8s.io/v1
kind: ${kind}
metadata: {name: p}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}
  variables:
    - name: pod
      expression: object.spec.template.spec
${tail}
`
  const before = marked.split('‸')[0].split('\n')
  const text = marked.replace('‸', '')
  const spot = { step: 0, text, line: before.length, column: before.at(-1).length + 1 }
  return ask(engine, { kubernetes: '1.36', steps: [{ verb: 'create', submitted: text }] }, spot)
}

const validation = (expression: string) => `  validations:\n    - expression: ${expression}`
const mutation = (expression: string) =>
  `  mutations:\n    - applyConfiguration:\n        expression: |\n          ${expression}`
const namesAt = async (...args) => (await at(completions, ...args))?.fields.map(({ name }) => name)

describe('completion inside an expression', () => {
  it.each([
    ['‸', 'oldObject'],
    ['object.spec.‸', 'replicas'],
    ['"object.spec.rep‸ > 1"', 'replicas'],
    [`"object.metadata.name == 'a.b' && oldObject.?spec.?‸"`, 'paused'],
    ['object.spec.template.spec.containers[0].‸', 'image'],
    ['variables.‸', 'pod'],
    ['variables.pod.containers.all(c, c.env.exists(e, e.‸', 'valueFrom'],
    ['variables.pod.?volumes.orValue([]).all(v, v.‸', 'hostPath'],
    ['variables.pod.containers.‸', 'exists'],
    ['object.metadata.name.‸', 'startsWith'],
    ['object.spec.?paused.‸', 'orValue'],
    ['request.userInfo.‸', 'groups'],
    ['namespaceObject.metadata.‸', 'labels'],
    ['params.‸', 'binaryData'],
    ['>-\n        true &&\n        object.status.‸', 'readyReplicas'],
  ])('offers at %s the name %s', async (expression, name) => {
    expect(await namesAt(validation(expression))).toContain(name)
  })

  it("offers an initialiser's fields and nested names", async () => {
    const namesIn = (expression: string) => namesAt(mutation(expression), 'MutatingAdmissionPolicy')
    expect(await namesIn('Object{spec: Object.spec{paused: f(1, 2), ‸}}')).toContain('replicas')
    expect(await namesIn('Object{spec: Object.spec.template.spec.containers.‸')).toContain('env')
    expect(await namesIn('Object{spec: ‸')).toContain('Object')
  })

  it('offers nothing in a string, and no initialiser in a validation', async () => {
    expect(await namesAt(validation(`"object.metadata.name == 'object.‸'"`))).toBeUndefined()
    expect(await namesAt(validation('ob‸'))).not.toContain('Object')
  })

  it('replaces the whole word under the cursor', async () => {
    const { range } = await at(completions, validation('object.spec.rep‸licas > 1'))
    expect([range.start.column, range.end.column]).toEqual([31, 39])
  })
})

it('says in a hover that a field vanishes when it is false, and that one is atomic', async () => {
  expect((await at(hover, validation('variables.pod.host‸Network'))).field).toMatchObject({
    type: 'boolean',
    owner: { type: 'v1.PodSpec' },
    facts: [expect.stringContaining('Absent when it is false')],
  })
  const atomic = await at(hover, mutation('Object{spec: Object.spec{sel‸ector: 1}}'), 'MutatingAdmissionPolicy')
  expect(atomic.field.facts).toEqual([expect.stringContaining('Atomic')])
})
