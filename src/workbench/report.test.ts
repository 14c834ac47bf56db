import { expect, test } from 'vitest'
import { workbench } from '../workbench.ts'

const SERVICE = 'apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  ports:\n    - {name: a, port: 80}\n'
const created = (submitted, options = {}) => ({ verb: 'create', submitted, ...options })
const reportOf = (steps, rest = {}) =>
  workbench.report({ kubernetes: '1.34', steps, ...rest }, { step: steps.length - 1 }, false)
const writeOf = async (...steps) => (await reportOf(steps)).write

/** The text that each finding underlines. */
async function underlined(...steps) {
  const lines = steps.at(-1).submitted.split('\n')
  const { findings } = await writeOf(...steps)
  return findings.flatMap(({ places }) => places.map((at) => lines[at.line - 1].slice(at.column - 1, at.endColumn - 1)))
}

test.each([
  ['a bad value', [created(SERVICE.replace('80', '99999, targetPort: 1'))], ['port: 99999']],
  ['a missing field, at its parent', [created(`${SERVICE}  type: ExternalName\n`)], ['spec']],
  ['each unknown field', [created(`${SERVICE}  one: 1\n  two: 2\n`)], ['one: 1', 'two: 2']],
  ['a warning of an unknown field', [created(`${SERVICE}  a.b: 1\n`, { validate: 'warn' })], ['a.b: 1']],
  ['a warning that names a field', [created(`${SERVICE}  externalName: x\n`)], ['externalName: x']],
  [
    'a field that server-side apply names',
    [{ verb: 'server-side-apply', submitted: `${SERVICE}    - {name: b, port: 81, nope: 1}\n` }],
    ['nope: 1'],
  ],
  [
    'a field that another manager owns',
    [created(SERVICE), { verb: 'server-side-apply', submitted: SERVICE.replace('name: a', 'name: b') }],
    ['name: b'],
  ],
  ['an unknown kind', [created(SERVICE.replace('Service', 'Servise'))], ['kind: Servise']],
  ['a name that is taken', [created(SERVICE), created(SERVICE)], ['name: web']],
  [
    'an item of a List',
    [created('kind: List\napiVersion: v1\nitems:\n- {apiVersion: v1, kind: ConfigMap, metadata: {name: B}}')],
    ['name: B'],
  ],
  [
    'the operation of a JSON patch',
    [
      created(SERVICE),
      {
        verb: 'json-patch',
        submitted: '- {op: add, path: /spec/type, value: X}\n- {op: add, path: /spec/selector, value: {a: b}}',
      },
    ],
    ['{op: add, path: /spec/type, value: X}'],
  ],
])('underlines %s', async (_, steps, expected) => {
  expect(await underlined(...steps)).toEqual(expected)
})

const podWith = (line) => `apiVersion: v1
kind: PodTemplate
metadata: {name: web}
template:
  spec:
    containers:
      - {name: side, image: a}
      - name: web
        image: a
        ${line}
`

test.each([
  ['apply', 'resources: {limits: {memory: 512MB}}', 'memory: 512MB'],
  ['apply', 'imagePullPolcy: Always', 'imagePullPolcy: Always'],
  ['apply', 'ports: [{containerPort: "8080"}]', 'containerPort: "8080"'],
  ['merge-patch', 'ports: [{containerPort: "8080"}]', 'containerPort: "8080"'],
  ['strategic-patch', 'resources: {limits: {memory: 512MB}}', 'memory: 512MB'],
  ['strategic-patch', 'imagePullPolcy: Always', 'imagePullPolcy: Always'],
])("under %s, leads to the field that can't be decoded: %s", async (verb, line, expected) => {
  const existing = { verb: 'apply', submitted: podWith('') }
  // The merged list has the container in another place than this text has.
  const submitted = verb === 'strategic-patch' ? podWith(line).replace(/.*side.*\n/, '') : podWith(line)
  expect(await underlined(existing, { verb, submitted })).toEqual([expected])
})

const policyWith = (expression) => `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: p}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
  validations:
    - expression: ${expression}
`

test.each([
  ['object.a == objet.b', ['objet']],
  [String.raw`"object.a == \"x y\" &&\n objet.b"`, ['objet']],
  ["'object.a == ''x'' && objet.b'", ['objet']],
  ['|  # objet\n        object.a &&\n          objet.b && other.c', ['objet', 'other']],
  ['>-\n        object.a &&\n        objet.b', ['objet']],
  ['object.a ==', ['expression: object.a ==']],
])('leads a compile error to its word in %j', async (expression, expected) => {
  expect(await underlined(created(policyWith(expression)))).toEqual(expected)
})

test('tells whether the cluster holds a policy', async () => {
  expect((await reportOf([created(SERVICE)])).hasPolicies).toBe(false)
  expect((await reportOf([created(SERVICE)], { cluster: policyWith('"true"') })).hasPolicies).toBe(true)
})

test('says that a namespace is assumed only if the scenario never writes it', async () => {
  const inShop = created(SERVICE, { namespace: 'shop' })
  const namespace = '{apiVersion: v1, kind: Namespace, metadata: {name: shop}}'
  const notesOf = async (steps, rest) => (await reportOf(steps, rest)).troubles.notes.map(({ text }) => text)
  expect(await notesOf([inShop])).toEqual(['The namespace shop is assumed to exist.'])
  expect(await notesOf([created(namespace), inShop])).toEqual([])
  expect(await notesOf([inShop], { cluster: namespace })).toEqual([])
})

test('a command keeps what a link says in quotes, on one line', async () => {
  const target = { apiVersion: 'v1', kind: '--x', name: "a'; `b`\n\u001b[A" }
  const { command } = await writeOf({ verb: 'merge-patch', submitted: '{}', target, namespace: '$(c)' })
  expect(command).toBe("kubectl patch 'x/a'\\''; `b`  [A' --namespace='$(c)' --type=merge --patch-file submitted.yaml")
})

test('Markdown fences are longer than any in the text', async () => {
  const scenario = { kubernetes: '1.34', title: '`a`\n<b>', steps: [created('````\n<img>')] }
  const markdown = await workbench.markdown(scenario, 'https://example.com/#v1/x')
  expect(markdown).toContain('### `` `a` <b> ``')
  expect(markdown).toContain('`````yaml\n````\n<img>\n`````')
})
