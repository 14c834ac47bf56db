import fc from 'fast-check'
import { expect, test } from 'vitest'
import { outcomeOf } from '../explain/outcome.ts'
import { Engine } from './engine.ts'

const object = (kind, name, rest, apiVersion = 'v1') =>
  `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: ${name}}, ${rest}}`
const nodePort = (name, port) =>
  object('Service', name, `spec: {type: NodePort, ports: [{port: 80, nodePort: ${port}}]}`)
const definition = (most) =>
  object(
    'CustomResourceDefinition',
    'ovens.bake.example',
    `spec: {group: bake.example, scope: Namespaced, names: {kind: Oven, plural: ovens}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {heat: {type: integer, maximum: ${most}}}}}}]}`,
    'apiextensions.k8s.io/v1',
  )

/** Each line is one document's choices. Most of them change what becomes of a later document. */
const CHOICES = [
  ['1', '2', 'lots'].map((cpu) =>
    object('LimitRange', 'limits', `spec: {limits: [{type: Container, default: {cpu: ${cpu}}}]}`),
  ),
  [100, 300].map(definition),
  [30080, 30081].map((port) => nodePort('a', port)),
  ['a: b', 'a: c', 'a: 1'].map((data) => object('ConfigMap', 'settings', `data: {${data}}`)),
  [nodePort('b', 30080), '# nothing'],
  ['a', 'b'].map((name) => object('Pod', name, 'spec: {containers: [{name: app, image: web}]}')),
  [object('Oven', 'left', 'heat: 200', 'bake.example/v1')],
]

const results = async (engine, scenario) =>
  (await engine.play(scenario)).flatMap(({ writes }) => writes.map((write) => outcomeOf(write, [])))

test('after any edits, a story that is remembered ends as a new one does', async () => {
  const engine = new Engine()
  // Another text of the cluster starts another story, of which the engine remembers nothing.
  let stories = 0
  const anew = (scenario) => ({ ...scenario, cluster: `# ${stories++}` })
  const edit = fc.record({ step: fc.nat(1), document: fc.nat(CHOICES.length - 1), choice: fc.nat(5) })
  const verb = fc.constantFrom('server-side-apply', 'apply', 'helm', 'helm3')
  await fc.assert(
    fc.asyncProperty(verb, fc.array(edit, { minLength: 8, maxLength: 12 }), async (verb, edits) => {
      const texts = [0, 1].map(() => CHOICES.map(([first]) => first))
      for (const { step, document, choice } of edits) {
        texts[step][document] = CHOICES[document][choice % CHOICES[document].length]
        const steps = texts.map((documents) => ({ verb, submitted: `---\n${documents.join('\n---\n')}` }))
        const scenario = { kubernetes: '1.34', unknownKinds: 'assume', steps }
        expect(await results(engine, scenario)).toEqual(await results(engine, anew(scenario)))
      }
    }),
    { seed: 20, numRuns: 6, endOnFailure: true },
  )
})

test('a keystroke in the first object leaves the responses to the others as they were', async () => {
  const engine = new Engine()
  const responses = async (value) => {
    const documents = ['a', 'b', 'c', 'd'].map((name) =>
      object('ConfigMap', name, `data: {a: ${name === 'a' ? value : 'x'}}`),
    )
    const [{ writes }] = await engine.play({
      kubernetes: '1.34',
      steps: [{ verb: 'create', submitted: `---\n${documents.join('\n---\n')}` }],
    })
    return writes.map(({ sent }) => sent[0].response)
  }
  await responses('w')
  const [before, after] = [await responses('we'), await responses('web')]
  expect(after.map((response, index) => response === before[index])).toEqual([false, true, true, true])
})
