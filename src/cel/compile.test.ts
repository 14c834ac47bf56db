import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Release } from '../releases/release.ts'
import { DYN, INT, Mapping, STRING, compile, define, fromJson, objectType, toJson } from './index.ts'

const release = new Release('1.34')
const environment = { release, variables: new Map([['object', DYN]]) }
const object = { spec: { replicas: 3, ratio: 0.5, names: ['a', 'bb'] } }

const run = (source, added = {}, bindings = { object: fromJson(object) }, options = {}) =>
  compile(source, { ...environment, ...added }).run(new Map(Object.entries(bindings)), options)

test('JSON goes in and comes out, and whole numbers are ints', () => {
  const { value } = run("{'n': dyn(object.spec.replicas / 2), 'half': object.spec.ratio, 'all': object.spec.names}")
  expect(toJson(value)).toEqual({ n: 1, half: 0.5, all: ['a', 'bb'] })
  expect(toJson(run("[duration('1s')]").value)).toBeUndefined()
})

test('an issue has its line and its column in code points', () => {
  expect(compile("true &&\n'😀' == nothing", environment).issues).toMatchObject([{ line: 2, column: 8, offset: 16 }])
})

test('a new expression lacks the libraries that came with this release', () => {
  expect(run('[2, 1].sort()').value).toEqual([1n, 2n])
  expect(compile('[2, 1].sort()', { ...environment, isNew: true }).text).toContain("undeclared reference to 'sort'")
})

test('the type of the result is judged before a constant is worked out', () => {
  const acceptsResult = ({ name }) => name === 'bool'
  expect(compile("int('x')", { ...environment, acceptsResult }).kind).toBe('wrong-type')
  expect(compile("int('x') == 1", { ...environment, acceptsResult }).kind).toBe('unplannable')
})

test('an environment adds functions and dotted variables', () => {
  const functions = [define('text.twice(string): string', (text) => text + text, { cost: () => 7 })]
  const variables = new Map([['request.name', STRING]])
  expect(run('text.twice(request.name)', { functions, variables }, { 'request.name': 'a' })).toMatchObject({
    value: 'aa',
    cost: 8,
  })
})

test("a variable's field is computed only if it is read", () => {
  const read = []
  class Lazy extends Mapping {
    get(name) {
      read.push(name)
      return 1n
    }
  }
  const variables = new Map([['variables', objectType('variables', { get: () => INT })]])
  expect(run('variables.a == 1 || variables.b == 1', { variables }, { variables: new Lazy() }).value).toBe(true)
  expect(read).toEqual(['a'])
})

describe('a struct literal', () => {
  const patch = objectType(
    'Patch',
    new Map([
      ['op', STRING],
      ['value', DYN],
    ]),
  )
  const structType = (name) => (name === 'Patch' ? patch : undefined)

  test('keeps its type, and leaves out an optional field that has no value', () => {
    const { value } = run("Patch{op: 'add', ?value: object.?status}", { structType })
    expect([value.typeName, toJson(value)]).toEqual(['Patch', { op: 'add' }])
  })

  test('has its fields checked', () => {
    expect(compile('Patch{op: 1, to: 2}', { ...environment, structType }).issues.map(({ message }) => message)).toEqual(
      ["expected type of field 'op' is 'string' but provided type is 'int'", "undefined field 'to'"],
    )
  })
})

test('an observer sees the value of each part that was written', () => {
  const source = 'object.spec.names.all(name, size(name) < 2)'
  const seen = []
  const observe = ({ start, end, isSynthetic }, value) => isSynthetic || seen.push([source.slice(start, end), value])
  run(source, {}, undefined, { observe })
  expect(seen.slice(-5)).toEqual([
    ['name', 'bb'],
    ['size(name)', 2n],
    ['2', 2n],
    ['size(name) < 2', false],
    [source, false],
  ])
})

test("without strict costs a call to Kubernetes' libraries costs 1", () => {
  const source = `'${'a'.repeat(100)}'.upperAscii()`
  expect([run(source).cost, run(source, { strictCosts: false }).cost]).toEqual([10, 1])
})

test('any text survives being written as a literal', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(run(JSON.stringify(text)).value).toBe(text)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('arithmetic binds as it does in JavaScript', () => {
  const term = fc.tuple(fc.constantFrom('+', '-', '*'), fc.integer({ min: 0, max: 9 }))
  fc.assert(
    fc.property(fc.array(term, { maxLength: 8 }), (terms) => {
      const source = `1${terms.flat().join('')}`
      const products = source
        .split(/(?=[+-])/)
        .map((part) => part.split('*').reduce((all, one) => all * BigInt(one), 1n))
      expect(run(source).value).toBe(products.reduce((sum, product) => sum + product))
    }),
    { seed: 1, numRuns: 300 },
  )
})
