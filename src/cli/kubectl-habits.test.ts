// What people type at kubectl, typed at our command.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { Readable } from 'node:stream'
import { afterAll, describe, expect, test } from 'vitest'
import { fromLink, run } from '../index.ts'
import { cli } from './cli.ts'
import { harmless } from './terminal-text.ts'

const object = (kind, name, rest = '', metadata = '') =>
  `apiVersion: v1\nkind: ${kind}\nmetadata: {name: ${name}${metadata}}\n${rest}\n`
const configMap = (name, value = 'fast', metadata = '') => object('ConfigMap', name, `data: {mode: ${value}}`, metadata)
const secret = (word) =>
  object('Secret', 'login', `stringData: {user: someone, word: ${word}}`, `, annotations: {copy: was ${word}}`)
const manyKeys = (changed) =>
  object(
    'ConfigMap',
    'big',
    `data:\n${Array.from({ length: 6000 }, (_, at) => `  k${at}: ${changed && at % 4 === 0 ? 'new' : 'old'}`).join('\n')}`,
    ', uid: a',
  )
const scenario = (step, more = {}) =>
  JSON.stringify({ kubernetes: '1.34', steps: [{ verb: 'create', submitted: configMap('a'), ...step }], ...more })

const FILES = {
  'web.yaml': `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}`,
  'a.yaml': configMap('a', 'fast', ', labels: {tier: front}'),
  'b.yaml': configMap('b'),
  'edited.yaml': configMap('a', 'slow', ', uid: one'),
  'live.yaml': configMap('a', 'fast', ', uid: one'),
  'applied.yaml': configMap(
    'old',
    'fast',
    ", uid: two, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}",
  ),
  'slow.yaml': configMap('a', 'slow', ', labels: {tier: front}'),
  'fixed.yaml': `${configMap('a')}immutable: true\n`,
  'mixed.yaml': `${configMap('a')}---\n${configMap('b', 'fast', ', namespace: shop')}`,
  'secret.yaml': secret('first-word'),
  'new-secret.yaml': secret('second-word'),
  'big.yaml': manyKeys(false),
  'new-big.yaml': manyKeys(true),
  'account.yaml': object('ServiceAccount', 'app'),
  'gadget.yaml': 'apiVersion: x.example/v1\nkind: Gadget\nmetadata: {name: g}',
  'restricted.yaml': object('Namespace', 'default', '', ', labels: {pod-security.kubernetes.io/enforce: restricted}'),
  'holds.json': scenario({ assert: ["object.data.mode == 'fast'"] }),
  'fails.json': scenario({ assert: ['code == 200'] }),
  'task.json': scenario({
    submitted: '',
    assert: ['code == 201'],
    task: { goal: 'Create it', solution: { submitted: configMap('a') } },
  }),
  'slip.json': scenario({ expected: 'refused' }, { title: 'one\nok forged' }),
  'fenced.yaml': '```yaml\nkubernetes: "1.34"\nsteps: []\n```\n',
}
const folder = mkdtempSync(join(tmpdir(), 'kube-whatif-'))
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text)
afterAll(() => rmSync(folder, { recursive: true }))

/** `@name` stands for a file. */
async function call(line) {
  const printed = { out: '', err: '' }
  const to = (stream) => (text) => (printed[stream] += text.replaceAll(folder + sep, '').replace(/\n?$/, '\n'))
  const args = line.split(' ').map((word) => word.replaceAll('@', folder + sep))
  return {
    exit: await cli(args, { out: to('out'), err: to('err'), stdin: Readable.from([]), pageFolder: folder }),
    ...printed,
  }
}

describe('it is accepted', () => {
  test.each([
    ['scale deploy/web --replicas=5 --existing @web.yaml', 'deployment.apps/web scaled'],
    ['-n dev get cm -o name --existing @a.yaml', 'configmap/a'],
    ['kubectl create cm a --from-literal x=1 -o jsonpath={.data.x}', '1'],
    ['run probe --image=nginx --kubernetes 1.30 -- sleep --link', 'pod/probe created'],
    ['delete cm a --existing @a.yaml', 'configmap "a" deleted from default namespace'],
    ['delete -f @a.yaml --ignore-not-found', ''],
    ['edit cm a --existing @live.yaml --edited @edited.yaml', 'configmap/a edited'],
    ['-n dev apply -f @a.yaml --existing @mixed.yaml -o jsonpath={.metadata.namespace}', 'dev'],
    ['apply -f @a.yaml,@b.yaml -l tier=front', 'configmap/a created'],
    ['apply -f @a.yaml --server-side --server-side=false', 'configmap/a created'],
    ['apply -f @a.yaml --dry-run=server', 'configmap/a created (server dry run)'],
    ['apply -f @slow.yaml --existing @fixed.yaml --force', 'configmap/a configured'],
    ['apply -f @a.yaml --existing @a.yaml --existing @b.yaml --prune', 'configmap/a unchanged\nconfigmap/b pruned'],
    ['apply -f @a.yaml --existing @a.yaml,@b.yaml --prune -l tier=front', 'configmap/a unchanged'],
    ['apply -f @b.yaml --existing @live.yaml --prune --all', 'configmap/b created'],
    ['apply -f @a.yaml --existing @account.yaml --prune --all', 'configmap/a created'],
    [
      'apply -f @a.yaml --existing @account.yaml --prune --all --prune-allowlist core/v1/ServiceAccount',
      'configmap/a created\nserviceaccount/app pruned',
    ],
    ['apply -f @a.yaml --verb helm -o jsonpath={.metadata.managedFields[0].manager}', 'helm'],
    ['apply -f @gadget.yaml --unknown-kinds assume -o name', 'gadget.x.example/g'],
    ['patch deployments.v1.apps web --existing @web.yaml --type=JSON -p []', 'deployment.apps/web patched (no change)'],
    ['patch deploy/web --existing @web.yaml --dry-run=client -p {"x":1} -o jsonpath={.x}', '1'],
  ])('%s', async (line, out) => {
    const { exit, out: printed } = await call(line)
    expect({ exit, printed: printed.trimEnd() }).toEqual({ exit: 0, printed: out })
  })
})

test.each([
  ['apply -f @a.yaml --existing @b.yaml --prune --all', /^Deprecated: .*\nWarning: v1 Endpoints is deprecated.*\n?$/],
  ['apply -f @a.yaml --existing @b.yaml --prune', /caveat: kubectl refuses --prune without --all/],
  ['apply -f @a.yaml --existing @b.yaml --prune --server-side', /caveat: kubectl refuses --prune beside/],
  ['apply -f @a.yaml --cluster @applied.yaml --prune --all', /caveat: kubectl would also prune configmap\/old/],
])('%s says where kubectl would do otherwise', async (line, err) =>
  expect(await call(line)).toMatchObject({ exit: 0, err: expect.stringMatching(err) }),
)

test.each([
  ['get cm ghost', 1, /configmaps "ghost" not found/],
  ['run a --image=nginx --cluster @restricted.yaml', 1, /violates PodSecurity/],
  ['apply -k @', 2, /kubectl kustomize DIR \| kube-whatif apply -f -/],
  ['apply -f @a.yaml --context prod', 2, /--existing/],
  ['--context prod get pods', 2, /--existing/],
  ['logs web', 2, /isn't modelled/],
  ['get cm -o go-template={{.}}', 2, /isn't modelled/],
  ['scale deploy/web --replica=5', 2, /unknown flag: --replica/],
  ['apply -f @a.yaml --verb helm --prune', 2, /--prune doesn't work with the verb helm/],
  ['diff -f @slow.yaml --existing @fixed.yaml', 2, /immutable/],
])('%s exits with %d', async (line, exit, err) =>
  expect(await call(line)).toEqual({ exit, out: '', err: expect.stringMatching(err) }),
)

test('a link carries the flags that the step has no key for', async () => {
  const link = (await call('create -f @a.yaml --save-config --as someone --link')).out.trim().split('\n').at(-1)
  const opened = await fromLink(link)
  expect(opened.steps[0]).toMatchObject({ flags: ['--save-config'], as: 'someone' })
  expect(Object.keys((await run(opened)).outcomes[0].object.metadata.annotations)).toEqual([
    'kubectl.kubernetes.io/last-applied-configuration',
  ])
})

describe('a diff', () => {
  const changes = ({ out }) => out.split('\n').filter((line) => /^[-+] /.test(line))

  test('exits with 1 on a difference, and with 0 on none', async () => {
    const different = await call('diff -f @slow.yaml --existing @a.yaml')
    expect([different.exit, changes(different)]).toEqual([1, ['-  mode: fast', '+  mode: slow']])
    expect(await call('diff -f @a.yaml --existing @a.yaml --existing-verb create')).toMatchObject({ exit: 0, out: '' })
  })

  test('shows what a command changes', async () => {
    expect(changes(await call('scale deploy/web --replicas=5 --existing @web.yaml -o diff'))).toContain(
      '+  replicas: 5',
    )
  })

  test("hides every copy of a Secret's values, unless asked", async () => {
    const line = 'apply -f @new-secret.yaml --existing @secret.yaml -o diff --explain'
    const hidden = await call(line)
    expect(changes(hidden)).toEqual(expect.arrayContaining(["-  word: '*** (before)'", "+  word: '*** (after)'"]))
    for (const value of ['first-word', 'second-word', 'someone'])
      for (const spelling of [value, btoa(value)]) expect(hidden.out + hidden.err).not.toContain(spelling)
    expect((await call(`${line} --show-secrets`)).out).toContain(btoa('second-word'))
  })

  test('of 1,500 keys in 6,000 has only those', async () => {
    const lines = changes(await call('replace -f @new-big.yaml --existing @big.yaml -o diff'))
    expect(lines.filter((line) => /k\d/.test(line))).toHaveLength(3000)
  })
})

describe('run', () => {
  test.each([
    ['holds.json', 0, /^ok/],
    ['task.json', 0, /^ok/],
    ['fails.json', 1, /^FAILED[^]*assertion failed: code == 200/],
  ])('checks the assertions of %s', async (file, exit, out) => {
    expect(await call(`run @${file}`)).toMatchObject({ exit, out: expect.stringMatching(out) })
  })

  test('names an unknown key, and keeps a title on its line', async () => {
    const { out, err } = await call('run @slip.json')
    expect(err).toContain('steps[0].expected is unknown')
    expect(out.match(/^ok/gm)).toHaveLength(1)
  })

  test('says why a file is no scenario', async () => {
    expect(await call('run @fenced.yaml')).toMatchObject({
      exit: 2,
      err: expect.stringMatching(/fenced.yaml:1.*note: .*fence/),
    })
  })
})

test('no character that a terminal acts on reaches it', () => {
  expect(harmless('a\u202Eb\x1b[2J\r\u2066\n\té')).toBe('a\\u202eb\\u001b[2J\\u000d\\u2066\n\té')
})
