import fc from 'fast-check'
import { dump } from 'js-yaml'
import { expect, test } from 'vitest'
import { run } from '../index.ts'
import { readYaml } from './documents.ts'
import { locate } from './locate.ts'

test('an empty item stays in its own list', () => {
  const { list } = fc.letrec((tie) => ({
    item: fc.oneof({ maxDepth: 4 }, fc.constantFrom(null, 'a', 'b\n-\n'), tie('list'), fc.record({ k: tie('list') })),
    list: fc.array(tie('item'), { minLength: 1, maxLength: 3 }),
  }))
  const property = fc.property(list, fc.constantFrom('', ' ', ' # c'), (value, rest) => {
    const text = dump({ value }, { noRefs: true }).replaceAll('- null', `-${rest}`)
    expect(readYaml(text)).toEqual({ value: { value } })
  })
  fc.assert(property, { seed: 3, numRuns: 500 })
})

test('places after an empty item are those of the text as it was written', () => {
  const text = '- args:\n  -\n- args:\n  -\n- name: b\n'
  expect(locate(text, 0, [2, 'name']).value).toEqual({ start: { line: 5, column: 9 }, end: { line: 5, column: 10 } })
})

test.each([
  ['v: [?{a: b}]', 1],
  ['v: -0.0', 1],
  ['v: 18446744073709551615', 1],
  ['v: !!binary /w==', 1],
  ['v: {{a: 1, 2: b}: 1}', 1],
  ['v: {{ .Values.name }}', 0],
  ['v: a: b', 0],
  ['v: 1', 0],
])('kubectl gives up on %j, with %d caveats', async (submitted, count) => {
  const { outcomes } = await run({ kubernetes: '1.34', steps: [{ verb: 'create', validate: 'ignore', submitted }] })
  expect(outcomes[0].code).toBe(0)
  expect(outcomes[0].caveats).toHaveLength(count)
})
