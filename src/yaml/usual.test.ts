// Wherever the short cut gives a value, the full reader gives the same one.
import fc from 'fast-check'
import { dump } from 'js-yaml'
import { expect, test } from 'vitest'
import { construct } from './construct.ts'
import { Budget } from './limits.ts'
import { readEntry } from './read-entry.ts'
import { parseAsKubectl } from './syntax.ts'
import { readUsual } from './usual.ts'

const RUNS = Number(process.env.YAML_RUNS ?? 4000)

const byShortCut = (text) => readUsual(text, new Budget(), readEntry)

function expectAgreement(text) {
  const value = byShortCut(text)
  if (value === undefined) return
  expect(construct(parseAsKubectl(text), new Budget())).toEqual({ value })
}

const PIECES = [
  ['a', 'b c', 'yes', 'null', '~', '1', '010', '1.0', '1e3', '-0', '.inf', '9007199254740993', 'é', '\u00a0', 'a:b'],
  [':', ': ', '#', ' #', '"', "'", '"x"', "''", '\\', '-', '- ', '?', '[', ']', '{}', '[a, b]', ',', '%', '@', '`'],
  ['^', "'a\n  b'", '--a', '-1', '0.5', ' # c', '\\n', '\\"', '{a: b}', '{', '}', ', ', '"k": ', "'it''s'"],
  ['&x ', '*x', '!!str ', '<<', '|', '|-', '|+', '>', '|2', '---', '...', ' ', '  ', '\n', '\n\n', '\n  ', '\t'],
].flat()
const piece = fc.constantFrom(...PIECES)
const words = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''))
const key = fc.constantFrom('a', 'b', 'c', 'name', 'app.io/name', '__proto__', 'constructor')
const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, words, fc.integer(), fc.constant(null), tie('mapping'), tie('list')),
  list: fc.array(tie('value'), { maxLength: 3 }),
  mapping: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3 }),
}))
const style = fc.record({
  noArrayIndent: fc.boolean(),
  lineWidth: fc.constantFrom(-1, 4),
  flowLevel: fc.constantFrom(-1, 1, 2),
  quotingType: fc.constantFrom('"', "'"),
})
const manifest = fc.tuple(mapping, style).map(([value, options]) => dump(value, options))

test('on printed values, most of which it takes', () => {
  const texts = fc.sample(manifest, { seed: 1, numRuns: RUNS })
  texts.forEach(expectAgreement)
  expect(texts.filter(byShortCut).length).toBeGreaterThan(RUNS / 2)
})

test('on printed values with slips in them', () => {
  const slip = fc.record({ place: fc.nat(), removed: fc.nat(2), added: fc.oneof(piece, fc.constant('')) })
  const withSlip = (text, { place, removed, added }) =>
    text.slice(0, place % text.length) + added + text.slice((place % text.length) + removed)
  const damaged = fc.tuple(manifest, fc.array(slip, { minLength: 1, maxLength: 3 }))
  fc.assert(
    fc.property(damaged, ([text, slips]) => expectAgreement(slips.reduce(withSlip, text))),
    { seed: 2, numRuns: RUNS },
  )
})

test('on any run of flow tokens', () => {
  const token = fc.constantFrom(
    ...'[ ] { } , a b: 1 no ~ "c" "d": --e - 0.5 null <<: # a:b'.split(' '),
    ' ',
    ', ',
    ': ',
  )
  fc.assert(
    fc.property(fc.constantFrom('[]', '{}'), fc.array(token, { maxLength: 6 }), ([open, close], tokens) => {
      expectAgreement(`k: ${open}${tokens.join('')}${close}\n`)
    }),
    { seed: 4, numRuns: RUNS },
  )
})

test('it reads the commonest values without the full reader', () => {
  const text = `a: {} # none\nb: [sh, "-c", {x: 'it''s', z: 0.5}]\nc: # below\n- --port=:80\n- "1\\n"\n`
  expect(readUsual(text, new Budget())).toEqual({
    a: {},
    b: ['sh', '-c', { x: "it's", z: 0.5 }],
    c: ['--port=:80', '1\n'],
  })
})

test('on any run of lines', () => {
  const line = fc
    .tuple(
      fc.constantFrom('', '', ' ', '  ', '  ', '    '),
      fc.constantFrom('', '- ', '-', 'a:', 'b: ', 'c: ', '- d: ', '"no": ', 'e: |'),
      words,
    )
    .map((parts) => `${parts.join('')}\n`)
  fc.assert(
    fc.property(
      fc.constantFrom('k:\n', 'k: |\n', 'k: v\n', '- v\n', '- k: v\n'),
      fc.array(line, { maxLength: 4 }),
      (first, lines) => {
        expectAgreement(first + lines.join(''))
      },
    ),
    { seed: 3, numRuns: 2 * RUNS },
  )
})
