// Wherever the short cut gives entries, the full reading gives the same.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { usualManifests } from './load-manifests.ts'
import { readManifests } from './manifests.ts'

const SOUND = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n'
const TEXTS = [
  SOUND,
  SOUND.replaceAll('\n', '\r\n'),
  SOUND.trimEnd(),
  `# about it\n\n${SOUND}`,
  `\uFEFF${SOUND}`,
  `${SOUND}  name: b\n`,
  `${SOUND}  labels: 1\n`,
  `${SOUND}note: \uD800\n`,
  `${SOUND}items:\n- kind: Pod\n`,
  'apiVersion: v1\nkind: List\n',
  'apiVersion: a/b/c\nkind: Pod\n',
  'apiVersion: 1\nkind: Pod\n',
  'apiVersion: v1\nkind: ""\n',
  '{"apiVersion": "v1", "kind": "Pod"}\n',
  '# nothing\n',
  '',
]
const text = fc.oneof(fc.constant(SOUND), fc.constantFrom(...TEXTS))
const separator = fc.constantFrom('---\n', '---\n', '--- # next\n', '--- odd\n', '')
const step = fc.record({
  verb: fc.constantFrom('apply', 'create', 'delete', 'store', 'put'),
  validate: fc.constantFrom('strict', 'warn', 'ignore'),
  submitted: fc.array(fc.tuple(separator, text), { maxLength: 3 }).map((parts) => parts.flat().join('')),
})

test('on sound and faulty documents in a row', () => {
  const taken = fc.sample(step, { seed: 1, numRuns: 3000 }).filter(({ submitted }) => usualManifests(submitted))
  expect(taken.length).toBeGreaterThan(300)
  for (const one of taken) expect(usualManifests(one.submitted)).toEqual(readManifests(one))
})
