import { describe, expect, test } from 'vitest'
import { readDocuments } from '../../yaml/documents.ts'
import { findMishaps } from './index.ts'

const CLEAN = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n  mode: "fast"\n'
const values = (text) => readDocuments(text).map((document) => document.value ?? document.problem)
const find = (submitted, verb = 'apply') => findMishaps({ verb, submitted })

describe('names the cause at its line, and the repair gives the clean file', () => {
  test.each([
    ['tabs', CLEAN.replaceAll('  ', '\t'), /tab/, 4],
    ['one tab', CLEAN.replace('  mode', '\tmode'), /tab/, 6],
    ['non-breaking spaces', CLEAN.replaceAll('  ', '\u00a0\u00a0'), /non-breaking/, 4],
    ['spaces of both sorts', CLEAN.replaceAll('  ', '\u00a0 '), /non-breaking/, 4],
    ['a non-breaking space after a colon', CLEAN.replace('kind: ', 'kind:\u00a0'), /non-breaking/, 2],
    ['a zero-width space', CLEAN.replace('settings', 'settings\u200b'), /U\+200B/, 4],
    ['curly quotes', CLEAN.replace('"fast"', '“fast”'), /curly/, 6],
    ['single curly quotes', CLEAN.replace('"fast"', '‘fast’ # why'), /curly/, 6],
    ['a fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`, /fence/, 1],
    ['a fence in prose', `Try this:\n\n\`\`\`\n${CLEAN}\`\`\`\nGood luck.`, /fence/, 3],
    ['a chat answer', `Save:\n\`\`\`yaml\n${CLEAN}\`\`\`\nRun:\n\`\`\`bash\nkubectl apply -f a\n\`\`\`\n`, /fence/, 2],
    ['an answer with output', `\`\`\`\n${CLEAN}\`\`\`\n\`\`\`\nconfigmap/settings created\n\`\`\``, /fence/, 1],
    ['an answer that is cut off', `\`\`\`sh\n$ ls\n\`\`\`\n\`\`\`YAML\n${CLEAN}`, /fence/, 1],
    [
      'a fence in a list',
      `1. Save this:\n${`\`\`\`yaml\n${CLEAN}\`\`\``.replace(/^/gm, '   ')}\n2. Apply it.`,
      /fence/,
      2,
    ],
    ['a here-document in a fence', `\`\`\`bash\nkubectl apply -f - <<EOF\n${CLEAN}EOF\n\`\`\``, /fence/, 1],
    ['a closing fence', `${CLEAN}\`\`\``, /fence/, 7],
    ['a prompt', `$ kubectl get cm settings -o yaml\n${CLEAN}$ `, /shell/, 1],
    ['a long prompt', `me@laptop:~/work$ cat cm.yaml\n${CLEAN}`, /shell/, 1],
    ['PowerShell', `PS C:\\work> kubectl get cm -o yaml\n${CLEAN}`.replaceAll('\n', '\r\n'), /shell/, 1],
    ['a here-document', `cat <<'EOF' | kubectl apply -f -\n${CLEAN}EOF\n`, /shell/, 1],
    ['a first line that lost its indentation', CLEAN.replaceAll('\n', '\n    '), /first line/, 1],
    ['a first line that alone is indented', `  ${CLEAN}`, /first line/, 1],
  ])('%s', (_, text, message, line) => {
    const [mishap, ...others] = find(text)
    expect(others).toEqual([])
    expect(mishap).toMatchObject({ message: expect.stringMatching(message), line })
    expect(values(mishap.repair.submitted)).toEqual(values(CLEAN))
  })
})

test('a missing separator is put back', () => {
  const [mishap] = find(CLEAN + CLEAN)
  expect(mishap).toMatchObject({ line: 7, repair: { submitted: `${CLEAN}---\n${CLEAN}` } })
})

test('bare carriage returns are named where they hide a document', () => {
  const both = `${CLEAN}---\n${CLEAN}`
  const text = both.replaceAll('\n', '\r')
  expect(values(text)).toHaveLength(1)
  expect(find(text)).toMatchObject([{ message: expect.stringMatching(/carriage return/), repair: { submitted: both } }])
  expect(find(both.replaceAll('\n', '\r\n'))).toEqual([])
})

test('a byte that was not UTF-8 is named, and has no repair', () => {
  expect(find(`${CLEAN}  city: Z\uFFFDrich`)).toEqual([
    { message: expect.stringMatching(/UTF-8/), line: 7, column: 10 },
  ])
})

test('the tabs of a Makefile survive the repair', () => {
  const [{ repair }] = find(`${CLEAN.replace('  name', '\tname')}  make: |\n    all:\n    \ttrue\n`)
  expect(values(repair.submitted)[0].data.make).toBe('all:\n\ttrue\n')
})

test('no repair where the width of a tab decides the meaning', () => {
  expect(find('a:\n  b:\n\tc: d\nkind: X\n')).toEqual([expect.objectContaining({ line: 3, repair: undefined })])
})

test.each([
  ['  host: {{ .Values.host }}', 9],
  ['  {{- if .Values.debug }}', 3],
  ['  image: "app:{{ .Chart.AppVersion }}"', 15],
])('a template has no repair: %s', (line, column) => {
  expect(find(CLEAN + line)).toEqual([{ message: expect.stringMatching(/template/), line: 7, column }])
})

test.each([
  ['apply', '- {op: remove, path: /a}', 'json-patch'],
  ['merge-patch', '[{"op": "remove", "path": "/a"}]', 'json-patch'],
  ['json-patch', '{"op": "remove", "path": "/a"}', 'json-patch'],
  ['json-patch', 'spec: {replicas: 2}', 'strategic-patch'],
  ['merge-patch', 'spec: {ports: [{port: 80, $patch: delete}]}', 'strategic-patch'],
  ['apply', 'spec: {replicas: 2}', 'strategic-patch'],
  ['apply', 'kubectl scale deploy/web --replicas=2\n', 'kubectl'],
  ['merge-patch', '# up\n$ kubectl scale deploy/web \\\n  --replicas=2', 'kubectl'],
  ['kubectl', CLEAN, 'apply'],
])('%s with %s should be %s', (verb, text, wanted) => {
  const [{ repair }] = find(text, verb)
  expect(repair.verb).toBe(wanted)
  expect(find(repair.submitted ?? text, wanted)).toEqual([])
})

test.each([
  '  readme: |\n    ```sh\n    $ kubectl get pods\n    ```\n    {{ .Values.a }} “quoted”\u00a0',
  '  summary: Instance {{ $labels.instance }} is down',
  '  title: "{{ .Labels.name }} said: “no”"',
  '  said: it’s “fine” by me, 10\u00a0km',
  '  tabbed:\tvalue\t# “comment”',
  '# $ kubectl apply -f {{ .Values.file }}',
  'kind: ConfigMap',
])('silent on what is meant: %s', (line) => {
  expect(find(`\uFEFF${CLEAN}${line}\n`)).toEqual([])
})
