import { expect, test } from 'vitest'
import { readCases } from '../../../e2e/parity/judge/case-files.ts'
import { run } from '../../index.ts'
import { guessExistingVerb } from '../../explain/existing.ts'
import { readManifests } from './manifests.ts'

/** Where our words aren't kubectl's. The list may only shrink. */
const KNOWN = {
  'replace has its own way to say that a List is empty': ['manifest/list-empty-replace'],
  'the same value is quoted in another spelling': ['value/7', 'value/16', 'value/50', 'value/92'],
  '`0b-1`, `[?a]`, `{? }`, `[!!str, a]` and an escaped line break before an empty line are read otherwise': [
    'value/5',
    'value/24',
    'value/72',
    'value/95',
    'value/116',
  ],
  'the syntax error has other words, or names another line': ['slip/98', 'slip/141', 'slip/184'],
}

// Most of these cases lack a kind, so kubectl's answer quotes the JSON that it made of the text.
test('where kubectl gives up, it is in the very words that were recorded', async () => {
  const listed = Object.values(KNOWN).flat()
  const differing = []
  for (const file of ['reading', 'input'])
    for (const { id, scenario, expected, terminal } of readCases(`e2e/parity/cases/${file}.jsonl.gz`)) {
      if (expected.at(-1).code !== 0) continue
      const ours = (await run(scenario)).outcomes.at(-1).terminal
      if (ours !== terminal.at(-1)) differing.push(listed.includes(id) ? id : `${id}: ${ours}`)
    }
  expect(differing.sort()).toEqual(listed.sort())
})

const configMap = (name, more = '') => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${more}`
const between = (text, options) =>
  readManifests({ verb: 'create', submitted: `${configMap('a')}---\n${text}---\n${configMap('b')}`, ...options }).map(
    ({ manifest, problem }) => manifest?.metadata.name ?? `${problem.line}:${problem.column}`,
  )

test('kubectl stops at a syntax error or a failed check, and goes on after an object that it cannot decode', () => {
  expect(between('a: b: c\n')).toEqual(['a', '6:5'])
  expect(between('apiVersion: v1\n')).toEqual(['a', '6:1'])
  expect(between('apiVersion: v1\n', { validate: 'ignore' })).toEqual(['a', '6:1', 'b'])
  expect(between(configMap('m', '  labels: {n: 1}\n'))).toEqual(['a', '10:15', 'b'])
  expect(between('a: b: c\n', { separately: true })).toEqual(['a', '6:5', 'b'])
})

test("a List's items know their own lines", () => {
  const submitted = 'apiVersion: v1\nkind: ConfigMapList\nitems:\n- metadata: {name: a}\n\n- metadata: {name: b}\n'
  expect(readManifests({ verb: 'create', submitted })[1]).toMatchObject({
    source: { document: 0, line: 6, path: ['items', 1] },
    manifest: { apiVersion: 'v1', kind: 'ConfigMap' },
  })
})

test.each([
  [configMap('a'), 'apply'],
  [configMap('a', '  ownerReferences: [{uid: x}]\n  resourceVersion: ""\n'), 'apply'],
  [configMap('a', '  uid: x\n'), 'store'],
  ['{"kind": "List", "items": [{"metadata": {"resourceVersion": "5"}}]}', 'store'],
])('%j got there by %s', (text, verb) => expect(guessExistingVerb(text)).toBe(verb))
