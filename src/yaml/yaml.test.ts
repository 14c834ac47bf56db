import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { jsonText } from '../values/go-text.ts'
import { valueAt } from '../values/path.ts'
import { readDocuments, readYaml } from './documents.ts'
import { LIMITS } from './limits.ts'
import { locate } from './locate.ts'
import { pathAt } from './path-at.ts'
import { printLines, printYaml } from './print.ts'
import { readJson } from './read-json.ts'

const SETTINGS = { seed: 8, numRuns: 500 }
const WORDS = [
  'a',
  'word ',
  'y',
  'No',
  '~',
  '0644',
  '1e3',
  '2024-01-01',
  ': ',
  ' #',
  '- ',
  '\n',
  '\t',
  '"',
  "'",
  '\\',
  '[',
  '}',
  ',',
  '*',
  '|',
  '?',
  'é',
  '🎉',
  '---',
]
const text = fc.array(fc.constantFrom(...WORDS), { maxLength: 60, size: 'medium' }).map((words) => words.join(''))
const key = fc.oneof(fc.constantFrom(...WORDS, '__proto__', 'constructor'), text)
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, fc.constantFrom(null, true, 0, -7, 1.5, 1e-7, 1e21, 2n ** 63n - 1n, -(2n ** 63n))),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}))
const object = value.map((root) => ({ root }))

describe('for any value', () => {
  test('the printed YAML reads back the same', () => {
    fc.assert(
      fc.property(object, (one) => {
        expect(jsonText(readYaml(printYaml(one)).value)).toBe(jsonText(one))
      }),
      SETTINGS,
    )
  })

  test('the printed JSON reads back the same', () => {
    fc.assert(
      fc.property(value, (one) => {
        expect(jsonText(readJson(jsonText(one)).value)).toBe(jsonText(one))
      }),
      SETTINGS,
    )
  })

  test('a printed line lies where its path is found', () => {
    const holds = (one) =>
      printLines(one).every(({ path, text: line }, row) => {
        const { key: name, value: range, path: found } = locate(printYaml(one), 0, path)
        const isInside = (name ?? range).start.line <= row + 1 && (row + 1 <= range.end.line || line.trim() === '')
        return valueAt(one, path) !== undefined && found.length === path.length && isInside
      })
    fc.assert(
      fc.property(object, (one) => {
        expect(holds(one)).toBe(true)
      }),
      { ...SETTINGS, numRuns: 200 },
    )
  })
})

test('JSON is accepted exactly where JSON.parse accepts it', () => {
  const pieces = fc.constantFrom(
    '{',
    '}',
    '[',
    ']',
    '"a"',
    '"',
    ':',
    ',',
    '1',
    '0',
    '-',
    '.',
    'e',
    'true',
    'nul',
    '\\',
    '\\u00e9',
    ' ',
    '\n',
  )
  const isJson = (written) => {
    try {
      return JSON.parse(written) !== Infinity
    } catch {
      return false
    }
  }
  const agrees = (written) => {
    expect('value' in readJson(written)).toBe(isJson(written))
  }
  fc.assert(
    fc.property(
      fc.array(pieces, { maxLength: 6 }).map((all) => all.join('')),
      agrees,
    ),
    { ...SETTINGS, numRuns: 5000 },
  )
})

test('JSON names its repeated keys, and the last wins', () => {
  expect(readJson('{"a":[{"b":1,"b":2}]}')).toEqual({ value: { a: [{ b: 2 }] }, repeatedKeys: [['a', 0, 'b']] })
})

test('long text is folded, and keys are ordered, as kubectl does it', () => {
  expect(printYaml({ a10: `${'word '.repeat(20)}end`, a9: ['on', 'a: b', 'two\nlines'], _: {}, B: 1234567.5 })).toBe(
    `_: {}\nB: 1.2345675e+06\na9:\n- "on"\n- 'a: b'\n- |-\n  two\n  lines\na10: ${'word '.repeat(15)}word\n  word word word word end\n`,
  )
})

test('a problem has its true place in the whole text, whatever line kubectl names', () => {
  expect(readDocuments('a: b\r\n---\r\n# note\r\nc: "open\r\nd: e\r\n')[1]).toMatchObject({
    line: 4,
    problem: { message: expect.stringContaining('line 4: found unexpected end of stream'), line: 4, column: 4 },
  })
})

test('JSON documents may follow each other, and YAML may follow the first', () => {
  const read = (written) =>
    readDocuments(written).map(({ line, value: one, problem }) => [line, one ?? problem.message])
  expect(read('{"a":1}\n\n{"b":2}[3]')).toEqual([
    [1, { a: 1 }],
    [3, { b: 2 }],
    [3, [3]],
  ])
  expect(read('{"a":1}\n---\nb: 2\n---\nc: 3')).toEqual([
    [1, { a: 1 }],
    [3, { b: 2 }],
    [5, { c: 3 }],
  ])
  expect(read('{"a":1}{"b":2}\nc: 3').at(-1)[1]).toBe("invalid character 'c' looking for beginning of value")
})

test('aliases give copies, and `__proto__` is a key like any other', () => {
  const { value: read } = readYaml('a: &a {__proto__: {b: 1}}\nc: *a\nd: {<<: *a}')
  expect(read.c).not.toBe(read.a)
  expect(jsonText(read.d)).toBe('{"__proto__":{"b":1}}')
  expect(read.d.b).toBeUndefined()
})

test.each([
  ['levels', (count) => '['.repeat(count + 1) + ']'.repeat(count + 1), LIMITS.depth],
  ['levels', (count) => '{"a":'.repeat(count) + '1' + '}'.repeat(count), LIMITS.depth],
  ['documents', (count) => 'a\n---\n'.repeat(count), LIMITS.documents],
  ['keys and values', (count) => `{"a":[${'1,'.repeat(count - 4)}1]}`, LIMITS.nodes],
  ['characters', (count) => `{"a":"${'x'.repeat(count - 8)}"}`, LIMITS.characters],
])('the limit on %s is exact', (unit, make, limit) => {
  expect(readDocuments(make(limit)).some((document) => 'problem' in document)).toBe(false)
  expect(readDocuments(make(limit + 1)).map(({ problem }) => problem.message)).toEqual([expect.stringContaining(unit)])
})

describe('places', () => {
  const TEXT =
    '# first\n---\nkind: Pod\nbase: &base\n  mode: 0644 # octal\nspec:\n  list:\n  - name: a\n    <<: *base\n    args: [x, {b: c}]\n    text: |\n      no: key\n  - \n'
  const spans = ({ start, end }) => `${start.line}:${start.column}-${end.line}:${end.column}`

  test.each([
    [['base', 'mode'], '5:3-5:7', '5:9-5:13', 2],
    [['spec', 'list', 0, 'mode'], '5:3-5:7', '5:9-5:13', 4],
    [['spec', 'list', 0, 'args', 1, 'b'], '10:16-10:17', '10:19-10:20', 6],
    [['spec', 'list', 0, 'image'], undefined, '8:5-12:14', 3],
    [['spec', 'list', 7], '7:3-7:7', '8:3-12:14', 2],
  ])('locate %j', (path, keyAt, valueAt, depth) => {
    const found = locate(TEXT, 0, path)
    expect([found.key && spans(found.key), spans(found.value), found.path.length]).toEqual([keyAt, valueAt, depth])
  })

  test.each([
    [TEXT, 8, 6, 'key', ['spec', 'list', 0, 'name']],
    [TEXT, 8, 11, 'value', ['spec', 'list', 0, 'name']],
    [TEXT, 10, 19, 'value', ['spec', 'list', 0, 'args', 1, 'b']],
    [TEXT, 12, 8, 'value', ['spec', 'list', 0, 'text']],
    [TEXT, 13, 5, 'key', ['spec', 'list', 1, '']],
    ['kind: Pod\nspec:\n  a: b\n  repl\n  c: [', 4, 7, 'key', ['spec', 'repl']],
    ['kind: Pod\nspec:\n  a:\n    b: c\n  ', 5, 3, 'key', ['spec', '']],
    ['{\n  "kind": "Pod",\n  "spec": {"a": 1}\n}', 3, 13, 'key', ['spec', 'a']],
  ])('pathAt %#', (written, line, column, on, path) => {
    expect(pathAt(written, line, column)).toMatchObject({ document: 0, kind: 'Pod', on, path })
  })

  test('pathAt finds nothing in a comment, and knows the other keys', () => {
    expect(pathAt(TEXT, 5, 18)).toBeUndefined()
    expect(pathAt(TEXT, 10, 6).siblings).toEqual(['name', '<<', 'text'])
  })
})
