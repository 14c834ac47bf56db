import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Field } from '../../../errors/field.ts'
import { Release } from '../../../releases/release.ts'
import { checkRules, compileRules } from './index.ts'

const release = new Release('1.34')
const properties = {
  text: { type: 'string', maxLength: 100 },
  list: { type: 'array', maxItems: 5, items: { type: 'integer' } },
}
const schemaWith = (...rules) => ({
  type: 'object',
  properties,
  'x-kubernetes-validations': rules.map((rule) => ({ rule })),
})

function gather(work) {
  const [field, caveats] = [Field.root(release), []]
  work(field, (text) => caveats.push(text))
  return { details: field.errors.map(({ detail }) => detail), caveats }
}

const define = (rule) => gather((field, caveat) => checkRules(schemaWith(rule), field, { compiles: true, caveat }))
const validate = (rules, value = { text: 'a', list: [1, 2] }) =>
  gather((field, caveat) => compileRules(schemaWith(...rules), release)(value, field, { caveat, warn: caveat }))

describe('a rule that we cannot judge gets a caveat and no verdict', () => {
  test.each([
    ['a protobuf message', 'google.protobuf.Duration{seconds: 1} > duration("0s")'],
    ['deep nesting', `${'('.repeat(300)}true${')'.repeat(300)}`],
    ['a tree that doubles', `self.?text${'.optMap(x, x)'.repeat(40)}.hasValue()`],
    ['a type that doubles', `[1]${'.map(x, {x: x})'.repeat(40)}.size() == 1`],
  ])('%s', (_, rule) => {
    expect(define(rule)).toEqual({ details: [], caveats: [expect.stringContaining('unchecked')] })
  })

  test.each([
    ['a value that doubles', `[1]${'.map(x, [x, x])'.repeat(40)}.all(x, x == x)`, 'a'],
    ['a text that is squared', "self.text.replace('', self.text) == ''", 'a'.repeat(100_000)],
  ])('%s, while the next rule still runs', (_, rule, text) => {
    expect(validate([rule, 'false'], { text })).toEqual({
      details: ['failed rule: false'],
      caveats: [expect.stringContaining('too long')],
    })
  })
})

test('a pattern that makes a backtracking engine hang is simply false', () => {
  const { details } = validate(["self.text.matches('^(a+)+$')"], { text: `${'a'.repeat(5000)}!` })
  expect(details).toEqual(["failed rule: self.text.matches('^(a+)+$')"])
})

test('names that JavaScript objects inherit are nothing special', () => {
  expect(define('self.constructor == toString(prototype)').details[0]).toMatch(
    /undefined field 'constructor'[^]*'toString'[^]*'prototype'/,
  )
  expect(validate(["{'__proto__': 1}.__proto__ == 1 && !('constructor' in {'a': 1})"]).details).toEqual([])
})

test('a schema without rules has no validator', () => {
  expect(compileRules({ type: 'object', properties }, release)).toBeUndefined()
})

test('any run of tokens is refused with a place, or runs', () => {
  const words = String.raw`self self .text .list .?text . , ( ) ( ) [ ] { } ? : ! - + == < in && || 1 .5 2u 0x1 'a' b'é' r'\' " \ has( .all(x, x size( dyn( null true if // é = ${'`'}`
  const token = fc.constantFrom(...words.split(' '), ' ', '\t')
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 8 }), (tokens) => {
      const rule = `[${tokens.join('')}] != []`
      const { details } = define(rule)
      const verdict = details[0] ?? validate([rule]).caveats[0] ?? 'runs'
      expect(verdict).toMatch(/^compilation failed: ERROR: <input>:1:\d+: |^estimated rule cost|^runs$/)
    }),
    { seed: 4, numRuns: 3000 },
  )
})
