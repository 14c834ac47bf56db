import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Engine } from '../../engine/engine.ts'
import { checkScenario } from '../../scenario/check.ts'
import { findSecrets } from './index.ts'

const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\n'
const SECRET = `${HEAD}stringData:\n  password: hunter2\n`
const OTHER = '# mine\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata: {a: kept}\n'
const deployment = (container = '') =>
  `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "web:1", ${container}}]}}}}\n`
const ANY_SPELLING = /hunter2|aHVudGVyM/

const engine = new Engine()
const applied = (submitted, rest) => ({ verb: 'apply', submitted, ...rest })
const command = (submitted) => ({ verb: 'kubectl', submitted })
const find = (steps, rest = {}) => findSecrets(engine, { kubernetes: '1.34', steps, ...rest })

async function expectBlanked(steps, rest) {
  const { blanked, remaining } = await find(steps, rest)
  expect(checkScenario(blanked).steps).toHaveLength(steps.length)
  expect(JSON.stringify(blanked)).not.toMatch(ANY_SPELLING)
  expect(remaining).toEqual([])
}

describe('blanks a value', () => {
  test.each([
    ['under data', `${HEAD}data: {a: aHVudGVyMg==}`],
    ['under a misspelt stringData, and in a comment', `${HEAD}stringdata: {a: hunter2} # hunter2`],
    ['in a List', '{"kind":"List","items":[{"kind":"Secret","data":{"a":"hunter2"}}]}'],
    ['in a SecretList', 'kind: SecretList\nitems:\n- data: {a: hunter2}'],
    ['under metadata', `${HEAD}  stringData:\n    a: hunter2\n`],
    ['under labels', `${HEAD}  labels:\n    stringData:\n      a: hunter2\n`],
    ['that is unindented', `${HEAD}stringData:\npassword: hunter2\n`],
    ['under spec.data', `${HEAD}spec:\n  data: {a: hunter2}`],
    ['with no space after its colon', `${HEAD}stringData: {a:hunter2}`],
    ['of Kind: Secret', SECRET.replace('kind', 'Kind').replace('stringData', 'data')],
    ['of kind: Secrets', SECRET.replace('Secret', 'Secrets').replace('stringData', 'data')],
    ['of a misspelt kind', SECRET.replace('Secret', 'Secert').replace('stringData', 'data')],
    ['with no kind', SECRET.replace('kind: Secret\n', '').replace('stringData', 'data')],
    ['with no kind, under metadata', 'apiVersion: v1\nmetadata:\n  data: {a: hunter2}'],
    ["with no kind, in a text that doesn't parse", 'apiVersion: v1\ndata: {a: hunter2'],
    ['behind a stray separator', `${HEAD}stringData:\n---\na: hunter2`],
    ['in a comment after an empty value', `${HEAD}data:\n  a: "" # hunter2`],
    ['in a comment that has no data key', `#kind: Secret\n#password: hunter2\n${OTHER}`],
    ['in what a terminal showed', `$ kubectl get secret s -o jsonpath='{.data}'\n{"a":"aHVudGVyMg=="}`],
    ['in a text that YAML takes for one word', 'kind=Secret,data":hunter2'],
    ['in a JSON patch that was sent as a manifest', '[{op: add, path: /data/a, value: hunter2}]'],
    ['in a kustomization', 'kind: Kustomization\nsecretGenerator: [{name: s, literals: [a=hunter2]}]'],
    ['with nothing but stringData', 'stringData: {a: hunter2}'],
    ['that is commented out with its Secret', `${OTHER}---\n${SECRET.replace(/^(?=.)/gm, '# ')}`],
    ['that is commented out in its Secret', `${HEAD}data:\n  # old: aHVudGVyMg==\n`],
    ['that a repeated key hides', `${HEAD}stringData: {a: hunter2}\nstringData: {a: ""}`],
    ['that a missing separator hides', `${HEAD}data: {a: hunter2}\n${OTHER.replace('a: kept', '')}`],
    ["in a text that doesn't parse", `${HEAD}data: {a: hunter2`],
    ['behind a bad separator', `${OTHER}--- oops\n${HEAD}data: {a: hunter2}`],
    ['behind a bare carriage return', `${OTHER}---\n${SECRET}`.replaceAll('\n', '\r')],
    ['in a fence', `\`\`\`yaml\n${SECRET}\`\`\``],
    ['in a manifest inside a ConfigMap', `${OTHER.replace(' {a: kept}', '')}  m: |\n${SECRET.replace(/^/gm, '    ')}`],
    ['in a command that was pasted as a manifest', 'kubectl create secret generic s --from-literal=a=hunter2'],
    [
      "in kubectl's annotation",
      `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"a":"hunter2"}}'`,
    ],
    ["in kapp's annotation", `${HEAD}  annotations:\n    kapp.k14s.io/original: '{"data":{"a":"aHVudGVyMg=="}}'`],
    ["in OpenShift's annotation", `${HEAD}  annotations:\n    openshift.io/token-secret.value: hunter2`],
  ])('%s', (_, text) => expectBlanked([applied(text)]))

  test.each([
    'kubectl create secret generic s --from-literal=a=hunter2',
    'kubectl -n dev create secret generic s \\\n  --from-literal \'a=my hunter2\' --from-literal=b="hunter2 too"',
    'kubectl create secret docker-registry s --docker-username=me --docker-password hunter2',
    `kubectl patch secret/s -p '{"data": {"a": "aHVudGVyMg=="}}'`,
    `kubectl patch secrets s --type=json --patch="[{\\"op\\":\\"add\\",\\"path\\":\\"/data/a\\",\\"value\\":\\"hunter2\\"}]"`,
    'kubectl get pods --token=hunter2',
    'create secret generic cm\n  —from-literals=a=hunter2',
    'kubectl create secret generic s --from-literal=a hunter2',
    "kubectl create secret generic s --from-literal='a=my hunter2",
    `${HEAD}\nstringData:\n\n  a: hunter2`,
  ])('in %s', (line) => expectBlanked([command(line)]))

  test.each([
    ['a merge patch', [applied(HEAD), { verb: 'merge-patch', submitted: 'data: {a: hunter2}' }]],
    [
      'a patch of a refused Secret',
      [applied(OTHER), applied(`${HEAD}typo: ""`), { verb: 'merge-patch', submitted: 'data: {a: hunter2}' }],
    ],
    ['a JSON patch', [applied(HEAD), { verb: 'json-patch', submitted: '[{op: add, path: /data/a, value: hunter2}]' }]],
    ['a note', [applied(OTHER, { note: `Try:\n\n\`\`\`yaml\n${SECRET}\`\`\`\n\nThen look.` })]],
    ['a note with no fence', [applied(OTHER, { note: `Try:\n\n${SECRET}\nThen look.` })]],
    ["a note's code", [applied(OTHER, { note: 'Add `stringData: {a: hunter2}` to it.' })]],
    ["a note's command", [applied(OTHER, { note: 'Run `kubectl create secret generic s --from-literal=a=hunter2`.' })]],
    ['a solution', [applied('', { task: { goal: 'Go', solution: { submitted: SECRET } } })]],
    [
      'a solution that is a command',
      [
        applied('', {
          task: { goal: 'Go', solution: command('kubectl create secret generic s --from-literal a=hunter2') },
        }),
      ],
    ],
  ])('in %s', (_, steps) => expectBlanked(steps))

  test('in the cluster', () => expectBlanked([applied(OTHER)], { cluster: SECRET }))
  test("in a second writer's manifest", () =>
    expectBlanked([applied(OTHER)], { loop: { rival: { type: 'operator', desired: SECRET } } }))
})

describe('blanks a copy of a value', () => {
  test.each([
    ['an annotation', applied(OTHER.replace('name: c', 'name: c, annotations: {x: "was hunter2"}'))],
    ['a URL', applied(deployment('env: [{name: DB, value: "pg://me:hunter2@db"}]'))],
    ['base64', applied(OTHER.replace('kept', 'aHVudGVyMg=='))],
    ['an escaped text', applied(OTHER.replace('kept', '"\\x68unter2"'))],
    ['a comment', applied(`# hunter2\n---\n${OTHER}`)],
    ['a check', applied(OTHER, { assert: ['object.data.password == "aHVudGVyMg=="'] })],
    ['a tip', applied(OTHER, { task: { goal: 'Set it to hunter2', tip: 'It is hunter2.' } })],
    ['a command', command('kubectl set env deploy/web DB=hunter2')],
  ])('in %s', (_, step) => expectBlanked([step, applied(SECRET)], { title: 'About hunter2' }))

  test('that stands inside a longer value', () =>
    expectBlanked([
      applied(`${HEAD}data: {.dockerconfigjson: ${btoa('{"auths":{"r":{"password":"hunter2"}}}')}}`),
      applied(OTHER.replace('kept', 'hunter2')),
    ]))

  test('whatever its characters are', async () => {
    const value = fc.string({ unit: fc.constantFrom(...Array.from('Qz7 #:"\'\\<&é{')), minLength: 2, maxLength: 90 })
    await fc.assert(
      fc.asyncProperty(value, async (middle) => {
        const written = JSON.stringify(`QQ7${middle}7QQ`)
        const steps = [applied(`${HEAD}stringData: {a: ${written}}`), applied(OTHER.replace('kept', () => written))]
        const { blanked, changedSteps } = await find(steps)
        expect(JSON.stringify(blanked)).not.toMatch(/QQ7|7QQ/)
        expect(changedSteps).toEqual([])
      }),
      { seed: 7, numRuns: 40 },
    )
  })
})

test('leaves other documents, and patches of other kinds, as they were written', async () => {
  const patches = [
    { verb: 'json-patch', submitted: '[{op: replace, path: /spec/replicas, value: 3}]' },
    { verb: 'merge-patch', submitted: 'data: {a: b}', target: { apiVersion: 'v1', kind: 'ConfigMap', name: 'c' } },
  ]
  const { blanked, places, changedSteps } = await find([
    applied(`${OTHER}---\n${SECRET}---\n${deployment()}`),
    ...patches,
  ])
  expect(blanked.steps[0].submitted).toContain(OTHER)
  expect(blanked.steps.slice(1)).toEqual(patches)
  expect({ places, changedSteps }).toEqual({ places: ['step 1'], changedSteps: [] })
})

test('names where a short value remains, and the steps whose verdict changes', async () => {
  const immutable = (value) => applied(`${HEAD}immutable: true\nstringData: {user: ${value}}`)
  const found = await find([immutable('admin'), immutable('other'), applied(OTHER.replace('kept', 'admin'))])
  expect(found).toMatchObject({ remaining: ['step 3'], changedSteps: [1] })
})

test('warns of a Secret that has nothing to blank', async () => {
  expect(await find([applied(HEAD)])).toEqual({ places: ['step 1'], remaining: [], changedSteps: [] })
})

test('finds one in a scenario that cannot be played', () => expectBlanked([applied(SECRET)], { kubernetes: '0.1' }))

test.each([
  ['a ConfigMap', applied(OTHER)],
  ['a reference', applied('{apiVersion: x.io/v1, kind: Gateway, spec: {refs: [{kind: Secret, name: s}]}}')],
  ['a note on the subject', applied(OTHER, { note: 'A `kind: Secret` takes `stringData`.\n\nIts `data:` is base64.' })],
  ['a variable', command('kubectl create secret generic s --from-literal=a=$PASSWORD')],
  ['a command on a ConfigMap', command('kubectl create configmap secret-names --from-literal=a=b')],
])('is silent on %s', async (_, step) => expect(await find([step])).toBeUndefined())
