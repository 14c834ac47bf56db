import fc from 'fast-check'
import { expect, test } from 'vitest'
import { partsOfMessage, withoutDumps } from './dumps.ts'

const LONG = 'x'.repeat(200)

test.each([
  [`patch: Invalid value: "map[a:{\\"b\\":\\"${LONG}\\"}]": unrecognized type`, ': unrecognized type'],
  [`spec.template: Invalid value: {"a":"}${LONG}"}: field is immutable`, ': field is immutable'],
  [`spec.ports: Invalid value: []core.Port{core.Port{Name:"${LONG}"}}: too many`, ': too many'],
  [`error when applying patch:\n{"a":"${LONG}"}\nto:`, '\nto:'],
])('folds the dump and keeps what follows (%#)', (message, ending) => {
  expect(partsOfMessage(message).map(({ isDump }) => isDump)).toEqual([false, true, false])
  expect(withoutDumps(message).endsWith(`…${ending}`)).toBe(true)
})

test('leaves short values and long sentences alone', () => {
  const message = `[a: Invalid value: "b": ${LONG}, c: Invalid value: {"d":1}: ${LONG}]`
  expect(withoutDumps(message)).toBe(message)
})

test('loses no character of any message', () => {
  const piece = fc.constantFrom('value: ', '"', '\\', '{', '}', '[', ']', '\n', 'core.X', LONG)
  const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const parts = partsOfMessage(pieces.join(''))
    expect(parts.map(({ text }) => text).join('')).toBe(pieces.join(''))
  })
  fc.assert(property, { seed: 1 })
})
