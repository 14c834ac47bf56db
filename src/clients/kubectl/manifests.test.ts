import { expect, test } from 'vitest'
import { readCases } from '../../../e2e/parity/judge/case-files.ts'
import knownDifferences from '../../../e2e/parity/known-differences.json'
import { run } from '../../index.ts'
import { guessExistingVerb } from '../../explain/existing.ts'
import { readManifests } from './manifests.ts'

// Most of these cases lack a kind, so kubectl's answer quotes the JSON that it made of the text.
test('where kubectl gives up, it is in the very words that were recorded', async () => {
  // replace prints nothing for an empty List, where we give a reason.
  const listed = [...Object.keys(knownDifferences['reading.jsonl.gz']), 'manifest/list-empty-replace']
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
