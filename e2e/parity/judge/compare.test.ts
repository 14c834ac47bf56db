import path from 'node:path'
import { expect, test } from 'vitest'
import { readCases } from './case-files.ts'
import { judge } from './compare.ts'
import { normalize } from './normalize.ts'

const recorded = readCases(path.join(import.meta.dirname, '../cases/generated/service.jsonl.gz')).find(
  ({ expected }) => expected[0].code === 201,
)

function withFirstOutcome(change) {
  const copy = structuredClone(recorded)
  change(copy.expected[0])
  return judge(copy)
}

test('notices a changed field, a missing one and a missing warning', async () => {
  expect((await judge(recorded)).differences).toEqual([])
  const { differences, isWrong } = await withFirstOutcome(({ object, warnings }) => {
    object.spec.type = 'Other'
    delete object.metadata.namespace
    warnings.push('look out')
  })
  expect(differences.map((line) => line.split(':')[0])).toEqual([
    'step[0].object.metadata.namespace',
    'step[0].object.spec.type',
    expect.stringContaining('step[0].warnings'),
  ])
  expect(isWrong).toBe(false)
})

test('accepting what the server refused is a wrong verdict', async () => {
  expect((await withFirstOutcome((outcome) => (outcome.code = 422))).isWrong).toBe(true)
})

test('an allocated port may be any, but must stay where it stayed', () => {
  const withPorts = (...ports) =>
    normalize(
      { steps: [] },
      ports.map((nodePort) => ({
        code: 200,
        warnings: [],
        object: { kind: 'Service', spec: { ports: [{ nodePort }] } },
      })),
    )
  expect(withPorts(30001, 30001)).toEqual(withPorts(31000, 31000))
  expect(withPorts(30001, 30001)).not.toEqual(withPorts(31000, 31001))
})
