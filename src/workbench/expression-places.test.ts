import { expect, it } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { placesInExpression } from './expression-places.ts'

const engine = new Engine()

async function underlined(key: string, scalar: string) {
  const text = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: p}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  ${key === 'validations' ? '' : 'validations: [{expression: "true"}]'}
  ${key}:
    - ${key === 'validations' ? 'message' : 'name'}: a
      expression: ${scalar}
`
  const [{ writes }] = await engine.play({ kubernetes: '1.36', steps: [{ verb: 'create', submitted: text }] })
  const [{ path, detail }] = writes[0].refusal.errors
  return placesInExpression(writes[0], text, path, detail).map(({ line, column, endColumn }) =>
    text.split('\n')[line - 1].slice(column - 1, endColumn - 1),
  )
}

it.each([
  'true && nope',
  `"'a\\\\\\\\' == \\"b\\"\\n&& nope"`,
  `'''a'' == ''é😀'' && nope'`,
  '|\n        true &&\n          nope',
  '>- # a comment\n        true\n        && nope',
  'true\n        && nope',
])('finds the unknown name in %j', async (scalar) => {
  expect(await underlined('validations', scalar)).toEqual(['nope'])
  expect(await underlined('matchConditions', scalar)).toEqual(['nope'])
})

it('gives a place for each issue, and none for an error that has no column', async () => {
  expect(await underlined('validations', 'one || request.two')).toEqual(['one', '.'])
  expect(await underlined('validations', '"1"')).toEqual([])
})
