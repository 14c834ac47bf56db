// The parsers of a command line, on any text.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLabelSelector, termHolds } from '../../../checks/selector-syntax.ts'
import { matches, selectorText } from '../../../checks/selector.ts'
import { Engine } from '../../../engine/engine.ts'
import { Evaluator } from '../../../values/jsonpath/evaluate.ts'
import { JsonPathError, parseTemplate } from '../../../values/jsonpath/parse.ts'
import { completeCommand } from '../../../workbench/command-completion.ts'
import { joinWords, splitWords } from './line/words.ts'
import { KUBECTL_RELEASE } from './pairs.ts'
import { KUBECTL } from './tree.ts'

const madeOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(''))

test('joined words are split into the same words', () => {
  const words = fc.array(madeOf(...Array.from('a \'"\\$`#|;>.*\né')), { maxLength: 5 })
  fc.assert(
    fc.property(words, (given) => {
      const { words: read, fault, caveats } = splitWords(joinWords(given))
      expect({ words: read.map(({ text }) => text), fault, caveats }).toEqual({
        words: given,
        fault: undefined,
        caveats: [],
      })
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a typed selector matches what the same selector in an object does', () => {
  const [key, value] = [fc.constantFrom('a', 'b', 'in'), fc.constantFrom('x', 'y', '')]
  const labels = fc.dictionary(key, value)
  const requirement = fc.oneof(
    fc.record({
      key,
      operator: fc.constantFrom('In', 'NotIn'),
      values: fc.array(value, { minLength: 1, maxLength: 3 }),
    }),
    fc.record({ key, operator: fc.constantFrom('Exists', 'DoesNotExist') }),
  )
  fc.assert(
    fc.property(
      fc.record({ matchLabels: labels, matchExpressions: fc.array(requirement, { maxLength: 2 }) }),
      labels,
      (selector, held) => {
        const terms = readLabelSelector(selectorText(selector), KUBECTL_RELEASE)
        expect(terms.every((term) => termHolds(term, held))).toBe(matches(selector, held))
      },
    ),
    { seed: 2, numRuns: 300 },
  )
})

test('a JSONPath gives a text or its own error', () => {
  const template = madeOf(
    '{',
    '{',
    '}',
    '}',
    '.',
    '..',
    'a',
    '*',
    '[',
    ']',
    '[?(',
    ')]',
    '@',
    '==',
    '"',
    "'",
    '0',
    '-1',
    ':',
    ',',
    '\\',
    'range ',
    '{end}',
  )
  fc.assert(
    fc.property(template, (text) => {
      const result = () => {
        try {
          return new Evaluator().text(parseTemplate(text), { a: [{ a: 1 }, 'x', null] })
        } catch (error) {
          return error instanceof JsonPathError ? error.message : error
        }
      }
      expect(result()).toBeTypeOf('string')
    }),
    { seed: 3, numRuns: 1000 },
  )
})

test.each([`{${'[0,0]'.repeat(40)}}`, '{range .*}'.repeat(200), `{${'...*'.repeat(30)}}`])(
  'a JSONPath that multiplies its work ends, case %#',
  (text) => {
    const nested = Array.from({ length: 60 }).reduce((inner) => [inner, 1], 1)
    expect(() => new Evaluator().text(parseTemplate(text), nested)).toThrow('more than kube-whatif works through')
  },
)

test('any line of known words has an outcome, and a completion', async () => {
  const leaves = (command, path) =>
    command.subcommands?.flatMap((sub) => leaves(sub, [...path, sub.name])) ?? (command.run ? [{ path, command }] : [])
  const value = fc.constantFrom(
    '',
    'a',
    '0',
    '-1',
    '80',
    'a=b',
    'a-',
    '__proto__=x',
    'constructor',
    '{}',
    'null',
    '[]',
    'a:b',
    'cm/a',
    '50%',
    'yaml',
    'client',
  )
  const subject = fc.constantFrom([], ['a'], ['cm', 'a'], ['deploy/a'], ['deploy', '--all'], ['all'], ['no', 'a'])
  const lines = fc.constantFrom(...leaves(KUBECTL, ['kubectl'])).chain(({ path, command }) => {
    const names = Object.keys(command.flags).filter((name) => command.flags[name].unmodelled === undefined)
    const given = (name) =>
      command.flags[name].type === 'boolean' ? fc.constant(`--${name}`) : value.map((text) => `--${name}=${text}`)
    const required = names.filter((name) => command.flags[name].required).map((name) => `--${name}=1`)
    return fc
      .tuple(subject, fc.array(fc.oneof(value, fc.constantFrom(...names).chain(given)), { maxLength: 3 }))
      .map(([objects, more]) => joinWords([...path, ...objects, ...required, ...more]))
  })
  const engine = new Engine()
  const before = ['create deploy a --image=a', 'create cm a'].map((submitted) => ({ verb: 'kubectl', submitted }))
  await fc.assert(
    fc.asyncProperty(lines, fc.nat(), async (submitted, at) => {
      const scenario = { kubernetes: '1.34', steps: [...before, { verb: 'kubectl', submitted }] }
      const { writes } = (await engine.play(scenario)).at(-1)
      expect(writes.length).toBeGreaterThan(0)
      for (const { code, problem, refusal } of writes)
        expect(Boolean(problem || refusal)).toBe(code === 0 || code >= 300)
      const offset = at % (submitted.length + 1)
      const { from, to } = await completeCommand(engine, scenario, 2, submitted, offset)
      expect(from <= offset && offset <= to).toBe(true)
    }),
    { seed: 4, numRuns: 400 },
  )
})
