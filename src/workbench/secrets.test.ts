import { expect, test } from 'vitest'
import { withoutSecrets } from './secrets.ts'

const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\n'
const OTHER = '# mine\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata: {a: kept}\n'
const applied = (submitted) => ({ verb: 'apply', submitted })
const blanked = (steps, rest = {}) => withoutSecrets({ kubernetes: '1.34', steps, ...rest })

test.each([
  ['data', [applied(`${HEAD}data: {a: hunter2}`)]],
  ['a misspelt stringData, and a comment', [applied(`${HEAD}stringdata: {a: hunter2} # hunter2`)]],
  ['a List', [applied('{"kind":"List","items":[{"kind":"Secret","data":{"a":"hunter2"}}]}')]],
  ['a SecretList', [applied('kind: SecretList\nitems:\n- data: {a: hunter2}')]],
  [
    "kubectl's annotation",
    [
      applied(
        `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"a":"hunter2"}}'`,
      ),
    ],
  ],
  ["a text that doesn't parse", [applied(`${HEAD}data: {a: hunter2`)]],
  ['a text behind a bad separator', [applied(`${OTHER}--- oops\n${HEAD}data: {a: hunter2}`)]],
  ['a merge patch', [applied(HEAD), { verb: 'merge-patch', submitted: 'stringData: {a: hunter2}' }]],
  [
    'a JSON patch',
    [
      {
        verb: 'json-patch',
        target: { apiVersion: 'v1', kind: 'Secret', name: 's' },
        submitted: '[{"op":"add","path":"/data/a","value":"hunter2"}]',
      },
    ],
  ],
])('blanks a value in %s', (_, steps) => {
  const result = blanked(steps)
  expect(result?.steps).toHaveLength(steps.length)
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test("blanks a second writer's manifest", () => {
  const loop = { rival: { type: 'operator', desired: `${HEAD}data: {a: hunter2}` } }
  expect(blanked([applied(OTHER)], { loop })?.loop.rival.desired).toContain('a: ""')
})

test('leaves other documents as they were written', () => {
  expect(blanked([applied(`${OTHER}---\n${HEAD}data: {a: x}`)])?.steps[0].submitted).toContain(OTHER)
  expect(blanked([applied(OTHER), applied(HEAD)])).toBeUndefined()
})
