// Wherever the short cut gives a value, the full reader gives the same one.
import fc from 'fast-check'
import { dump } from 'js-yaml'
import { expect, test } from 'vitest'
import { construct } from './construct.ts'
import { Budget } from './limits.ts'
import { parseAsKubectl } from './syntax.ts'
import { readUsual } from './usual.ts'

const RUNS = Number(process.env.YAML_RUNS ?? 4000)

const byShortCut = (text) => readUsual(text, new Budget())

function expectAgreement(text) {
  const value = byShortCut(text)
  if (value === undefined) return
  expect(construct(parseAsKubectl(text), new Budget())).toEqual({ value })
}

const PIECES = [
  ['a', 'b c', 'yes', 'null', '~', '1', '010', '1.0', '1e3', '-0', '.inf', '9007199254740993', 'é', '\u00a0', 'a:b'],
  [':', ': ', '#', ' #', '"', "'", '"x"', "''", '\\', '-', '- ', '?', '[', ']', '{}', '[a, b]', ',', '%', '@', '`'],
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
  flowLevel: fc.constantFrom(-1, 2),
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

test('on any run of lines', () => {
  const line = fc
    .tuple(
      fc.constantFrom('', '', ' ', '  ', '  ', '    '),
      fc.constantFrom('', '- ', '-', 'a:', 'b: ', 'c: ', '- d: ', '"no": ', 'e: |'),
      words,
    )
    .map((parts) => `${parts.join('')}\n`)
  fc.assert(
    fc.property(fc.constantFrom('k:\n', 'k: |\n', 'k: v\n'), fc.array(line, { maxLength: 4 }), (first, lines) => {
      expectAgreement(first + lines.join(''))
    }),
    { seed: 3, numRuns: 2 * RUNS },
  )
})
