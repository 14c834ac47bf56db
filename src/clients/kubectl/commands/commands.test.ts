// What no recording can hold: our own words, the editor, several objects, and completion.
import { describe, expect, test } from 'vitest'
import { Engine } from '../../../engine/engine.ts'
import { run } from '../../../index.ts'
import { completeCommand } from '../../../workbench/command-completion.ts'

const OBJECTS = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {mode: fast}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: two}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: far, namespace: shop}}
`
const scenarioOf = (submitted, options = {}) => ({
  kubernetes: '1.34',
  steps: [
    { verb: 'create', submitted: OBJECTS },
    { verb: 'kubectl', submitted, ...options },
  ],
})
const outcomesOf = async (...given) => (await run(scenarioOf(...given))).outcomes.filter(({ step }) => step === 1)

describe('what kubectl has and we lack is named, at its word', () => {
  test.each([
    ['kubectl logs web', 'kubectl logs', 9],
    ['kubectl rollout undo deploy/web', 'kubectl rollout undo', 17],
    ['kubectl get pods -w', 'The flag --watch', 18],
    ['kubectl --context prod get pods', 'The flag --context', 9],
    ['kubectl apply -f - <<EOF', 'kubectl apply', 9],
    ['kubectl get cm | wc -l', "The shell's |", 16],
    ['kubectl delete cm $(cat names)', 'A command within a command', 19],
  ])('%s', async (line, subject, column) => {
    const [outcome, another] = await outcomesOf(line)
    expect(another).toBeUndefined()
    expect(outcome).toMatchObject({
      code: 0,
      problem: { line: 1, column },
      caveats: [expect.stringContaining(`${subject} isn't modelled`)],
    })
  })
})

test.each([
  ['$ kubectl get cm \\\n  -o name # all of them', 'configmap/one\nconfigmap/two'],
  ['k -n shop get cm -oname', 'configmap/far'],
  [
    'kubectl gett cm',
    expect.stringMatching(/^error: unknown command "gett" for "kubectl"\n\nDid you mean this\?\n\tget/),
  ],
  ['kubectl get cm\nkubectl delete cm one', expect.stringContaining('a step is one command')],
  ["kubectl label cm one 'a=b", "error: the quote ' is never closed"],
  [
    "KUBECTL_KYAML=true kubectl create cm a --from-literal=on='x\n y' --dry-run=client -o kyaml",
    '---\n{\n  kind: "ConfigMap",\n  apiVersion: "v1",\n  metadata: {\n    name: "a",\n  },\n  data: {\n    "on": "\\\n       x\\n\\\n      \\ y\\\n      ",\n  },\n}',
  ],
])('%j', async (line, terminal) => expect((await outcomesOf(line))[0].terminal).toEqual(terminal))

test('a variable stays as it is written, with a caveat', async () => {
  const [{ object, caveats }] = await outcomesOf('kubectl annotate cm one "by=$USER"')
  expect(object.metadata.annotations.by).toBe('$USER')
  expect(caveats).toEqual([expect.stringContaining('$USER')])
})

test('each object of a command has an outcome of its own', async () => {
  const outcomes = await outcomesOf('kubectl label cm one ghost two a=b')
  expect(outcomes.map(({ code, effect }) => [code, effect])).toEqual([
    [200, 'changed'],
    [404, 'refused'],
    [200, 'changed'],
  ])
})

test("the step's namespace holds unless the line names one", async () => {
  const names = async (line) => (await outcomesOf(line, { namespace: 'shop' }))[0].terminal
  expect(await names('kubectl get cm -o name')).toBe('configmap/far')
  expect(await names('kubectl get cm one -o name -n default')).toBe('configmap/one')
})

describe('edit', () => {
  async function edited(change) {
    const [, { writes }] = await new Engine().play(scenarioOf('kubectl edit cm one'))
    const [, saved] = await new Engine().play(scenarioOf('kubectl edit cm one', { edited: change(writes[0].editable) }))
    return saved.writes[0]
  }

  test('sends the difference as kubectl-edit', async () => {
    const { sent, terminal } = await edited((text) => text.replace('fast', 'slow'))
    expect(sent.map(({ request }) => request)).toMatchObject([
      { format: 'strategic', fieldManager: 'kubectl-edit', body: { data: { mode: 'slow' } } },
    ])
    expect(terminal).toBe('configmap/one edited')
  })

  test.each([
    [(text) => `# a note\n${text}`, 200, 'Edit cancelled, no changes made.'],
    [() => '', 0, 'invalid object to validate'],
    [(text) => text.replace('fast', '"fast"'), 200, 'Edit cancelled, no changes made.'],
    [(text) => text.replace('name: one', 'name: other'), 0, 'At least one of apiVersion, kind and name was changed'],
    [(text) => text.replace('mode:', 'a b:'), 422, 'error: configmaps "one" is invalid'],
  ])('stores nothing in case %#', async (change, code, words) => {
    expect(await edited(change)).toMatchObject({ code, terminal: expect.stringContaining(words), stored: false })
  })
})

describe('completion', () => {
  const engine = new Engine()
  test.each([
    ['kubectl sc^', 'scale', 'kubectl scale'],
    ['kubectl set ^', 'image', 'kubectl set image'],
    ['kubectl get cm,dep^', 'deploy', 'kubectl get cm,deploy'],
    ['kubectl scale deploy/w^ --replicas=1', 'web', 'kubectl scale deploy/web --replicas=1'],
    ['kubectl get cm ^ -n shop', 'far', 'kubectl get cm far -n shop'],
    ['kubectl get cm -n ^', 'shop', 'kubectl get cm -n shop'],
    ['kubectl scale --re^', '--replicas=', 'kubectl scale --replicas='],
    ['kubectl run a --dry-run=^', 'server', 'kubectl run a --dry-run=server'],
    ['kubectl set image deploy web ^', 'app=', 'kubectl set image deploy web app='],
  ])('%s', async (marked, label, completed) => {
    const line = marked.replace('^', '')
    const { from, to, items } = await completeCommand(engine, scenarioOf(line), 1, line, marked.indexOf('^'))
    expect(items.map((item) => item.label)).toContain(label)
    expect(line.slice(0, from) + label + line.slice(to)).toBe(completed)
  })
})
