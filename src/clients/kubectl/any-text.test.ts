// Whatever the text, `run` gives outcomes and never throws. FUZZ_SEED and FUZZ_RUNS set a longer hunt.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { caseFiles, readCases } from '../../../e2e/parity/judge/case-files.ts'
import { jsonText } from '../../values/go-text.ts'
import { run } from '../../index.ts'
import { VALIDATIONS, VERBS } from '../../scenario/scenario.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { locate } from '../../yaml/locate.ts'
import { pathAt } from '../../yaml/path-at.ts'
import { findMishaps } from '../../explain/mishaps/index.ts'

const SETTINGS = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 60) }
const scenarios = caseFiles(['e2e/parity/cases']).flatMap((file) => readCases(file).map(({ scenario }) => scenario))
const scenario = fc.noBias(fc.nat(scenarios.length - 1)).map((at) => scenarios[at])

const CHARACTERS = ' \t\n\r:-?,[]{}#&*!|>\'"%@`\\\0\u00a0\u2028\uFEFF\ud800“”'.split('')
const WORDS = [
  ': ',
  '- ',
  '\n  ',
  '---\n',
  '...\n',
  '&a ',
  '*a',
  '<<: ',
  '!!binary ',
  '{{ x }}',
  '```\n',
  'a',
  '__proto__',
  '1e999',
]
const PIECES = [...CHARACTERS, ...WORDS]
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }).map((pieces) => pieces.join(''))
const place = fc.noBias(fc.nat())
const slips = fc.array(fc.tuple(place, fc.nat(4), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 3 })
const withSlips = (text, edits) =>
  edits.reduce(
    (old, [at, cut, piece]) => old.slice(0, at % (old.length + 1)) + piece + old.slice((at % (old.length + 1)) + cut),
    text,
  )

const ODD_VALUES = [
  null,
  '',
  'x',
  -1,
  0,
  1.5,
  2n ** 63n - 1n,
  1e300,
  true,
  [],
  [null],
  [[]],
  [{}],
  {},
  { a: null },
  { $patch: 'x' },
  JSON.parse('{"__proto__":{"a":1}}'),
  { constructor: 'a', toString: 1 },
]
const swaps = fc.array(fc.tuple(place, fc.constantFrom(...ODD_VALUES)), { minLength: 1, maxLength: 2 })
const slotsOf = (value) =>
  typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : []

/** Still readable, so that it gets past kubectl and into the patches, the kinds' rules and CEL. */
function withOddValues(text, edits) {
  const value = readDocuments(text)[0]?.value
  const slots = slotsOf(value)
  for (const [at, odd] of slots.length > 0 ? edits : []) slots[at % slots.length][0][slots[at % slots.length][1]] = odd
  return jsonText(value)
}

/** What is missing from the outcomes: a step, or the part that a code calls for. */
async function gapsIn({ steps, ...settings }, at, change) {
  const changed = steps.map((step, index) => (index === at % steps.length ? { ...step, ...change(step) } : step))
  const { outcomes } = await run({ ...settings, steps: changed })
  const silent = [...steps.keys()].filter((index) => !outcomes.some(({ step }) => step === index))
  const partial = outcomes.filter(({ step, code, problem, status, object, caveats }) => {
    if (code === 0) return !problem
    if (code >= 400) return !status
    // A read or a dry run only prints, and a Helm hook has only its caveat.
    const { verb, flags } = changed[step]
    if (verb === 'kubectl' || flags) return false
    return object === undefined && !(verb.startsWith('helm') && caveats.length > 0)
  })
  return [...silent, ...partial]
}

test.each([
  [
    'noise under any verb',
    fc.record({ verb: fc.constantFrom(...VERBS), validate: fc.constantFrom(...VALIDATIONS), submitted: noise }),
    (_, options) => options,
  ],
  ['slips of the finger', slips, ({ submitted }, edits) => ({ submitted: withSlips(submitted, edits) })],
  [
    'odd values, under its own verb or another',
    fc.tuple(swaps, fc.option(fc.constantFrom(...VERBS), { freq: 2 })),
    (step, [edits, verb]) => ({ verb: verb ?? step.verb, submitted: withOddValues(step.submitted, edits) }),
  ],
])('a recorded scenario with %s', async (_, changes, changed) => {
  await fc.assert(
    fc.asyncProperty(scenario, place, changes, async (one, at, change) => {
      expect(await gapsIn(one, at, (step) => changed(step, change))).toEqual([])
    }),
    SETTINGS,
  )
})

test('every place that is reported lies in the text', () => {
  const holds = (text, line, column) => {
    const places = [
      ...readDocuments(text).flatMap((document) => document.problem ?? []),
      ...findMishaps({ verb: 'apply', submitted: text }),
      locate(text, 0, ['a', 0])?.value.start,
      pathAt(text, line, column)?.range.start,
    ]
    return places.every(
      (found) => !found || (found.line >= 1 && found.line <= text.split('\n').length && found.column >= 1),
    )
  }
  const small = fc.integer({ min: 1, max: 5 })
  fc.assert(
    fc.property(noise, small, small, (...args) => {
      expect(holds(...args)).toBe(true)
    }),
    { ...SETTINGS, numRuns: 50 * SETTINGS.numRuns },
  )
})
