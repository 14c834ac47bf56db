import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, sep } from 'node:path'
import { Readable } from 'node:stream'
import { afterAll, describe, expect, test } from 'vitest'
import { fromLink, run, toLink } from '../index.ts'
import { readYaml } from '../yaml/documents.ts'
import { cli } from './cli.ts'
import { FLAGS } from './flags.ts'

const configMap = (name, data = 'mode: fast', metadata = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}data:\n  ${data}\n`
const service = (port) => `apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  ports:\n  - port: ${port}\n`
const story = (...expects) => ({
  kubernetes: '1.34',
  steps: expects.map((expect) => ({ verb: 'create', submitted: configMap('a'), expect })),
})

const FILES = {
  'a.yaml': configMap('a'),
  'slow.yaml': configMap('a', 'mode: slow'),
  'live.yaml': configMap('a', 'mode: fast', '  uid: 7b0c6d0e-0000-4000-8000-000000000001\n  resourceVersion: "77"\n'),
  'extra.yaml': `${configMap('a')}extra: 1\n`,
  'elsewhere.yaml': configMap('a', 'mode: fast', '  namespace: shop\n'),
  'web.yaml': service(80),
  'bad-port.yaml': service(99999),
  'tab.yaml': configMap('a').replace('  mode', '\tmode'),
  'patch.yaml': 'data: {mode: slow}\n',
  'two.yaml': `${configMap('a')}---\n${configMap('b')}`,
  'folder/1.yaml': configMap('one'),
  'folder/2.json': JSON.stringify(readYaml(configMap('two')).value),
  'folder/3.yml': `# nothing yet\n`,
  'folder/notes.txt': 'not: [yaml',
  'folder/deeper/4.yaml': `\n\n${service(99999)}`,
  'broken/1.yaml': 'a: b: c\n',
  'broken/2.yaml': configMap('two'),
  'order/1.yaml': configMap('a', 'mode: fast', '  namespace: shop\n'),
  'order/2.yaml': 'apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n',
  'true.json': JSON.stringify(story('accepted', 409, 'refused')),
  'false.json': JSON.stringify(story(201, 'accepted')),
}
const folder = mkdtempSync(join(tmpdir(), 'kube-whatif-'))
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), text)
}
afterAll(() => rmSync(folder, { recursive: true }))

/** `@name` stands for a file. */
async function call(line, input = '') {
  const printed = { out: '', err: '' }
  const to = (stream) => (text) => (printed[stream] += text.replaceAll(folder + sep, '').replace(/\n?$/, '\n'))
  const args = line
    .split(' ')
    .filter(Boolean)
    .map((word) => word.replace('@', folder + sep))
  const stdin = Readable.from([Buffer.from(input)])
  return { exit: await cli(args, { out: to('out'), err: to('err'), stdin, pageFolder: folder }), ...printed }
}
const objectOf = async (line, input) => JSON.parse((await call(`${line} -o json`, input)).out)

describe('an accepted write exits with 0 and prints what kubectl would', () => {
  test.each([
    ['create -f @a.yaml', 'configmap/a created'],
    ['apply -f=@a.yaml --existing @a.yaml', 'configmap/a unchanged'],
    ['apply --filename=@slow.yaml --existing @a.yaml', 'configmap/a configured'],
    ['apply --server-side=true -f @a.yaml', 'configmap/a serverside-applied'],
    ['replace -f @slow.yaml --existing @live.yaml', 'configmap/a replaced'],
    ['delete -f @a.yaml --existing @a.yaml', 'configmap "a" deleted from default namespace'],
    ['patch -f @patch.yaml --existing @live.yaml', 'configmap/a patched'],
    ['patch -f @a.yaml -p {"data":{"mode":"fast"}}', 'configmap/a patched (no change)'],
    ['patch cm b --existing @two.yaml --type merge --patch-file @patch.yaml', 'configmap/b patched'],
    ['patch configmap/a --existing @two.yaml --type=json -p [{"op":"remove","path":"/data"}]', 'configmap/a patched'],
    ['create -f @extra.yaml --validate=false', 'configmap/a created'],
    ['create -f @folder', 'configmap/one created\nconfigmap/two created'],
    ['create -f @two.yaml -f @web.yaml -o name', 'configmap/a\nconfigmap/b\nservice/web'],
  ])('%s', async (line, out) => expect(await call(line)).toEqual({ exit: 0, out: `${out}\n`, err: '' }))
})

describe('a refusal exits with 1 and names the file and the line', () => {
  test.each([
    ['create -f @bad-port.yaml', /The Service "web" is invalid[^]* at bad-port.yaml:7\b/],
    ['create -f @extra.yaml --validate', /when creating "extra.yaml".*unknown field "extra"\n {2}at extra.yaml:7\b/],
    ['create -f @tab.yaml', /^tab.yaml:6:1: note: .*tab[^]*error parsing tab.yaml: [^]* at tab.yaml:6:1\n/],
    ['create -R -f @folder', / at folder.deeper.4.yaml:9\b/],
    ['create -f @a.yaml --existing @a.yaml', /AlreadyExists[^]* at a.yaml:/],
    ['replace -f @a.yaml', /NotFound/],
    ['apply -f @order', /namespaces "shop" not found[^]* at order.1.yaml:/],
    ['apply -n other -f @elsewhere.yaml', /does not match the namespace "other"/],
    ['patch cm/c --existing @two.yaml -f @patch.yaml', /configmaps "c" not found/],
    ['patch --type json --existing @a.yaml -f @patch.yaml', /note: .*a list of operations/],
  ])('%s', async (line, err) => expect(await call(line)).toMatchObject({ exit: 1, err: expect.stringMatching(err) }))

  test('and stops only its own file', async () => {
    expect(await call('apply -f @broken')).toMatchObject({ exit: 1, out: 'configmap/two created\n' })
  })
})

describe('a wrong call or an unreadable file exits with 2', () => {
  test.each([
    ['', /Usage/],
    ['aply', /unknown command "aply"/],
    ['apply', /must specify a file/],
    ['apply @a.yaml', /unexpected argument/],
    ['apply -f', /needs an argument: -f/],
    ['apply -f --explain', /needs an argument: -f/],
    ['create -f @a.yaml --server-side', /unknown flag: --server-side/],
    ['apply -f @a.yaml --force-conflicts', /only works with --server-side/],
    ['apply -f @missing.yaml', /cannot read "missing.yaml": it does not exist/],
    ['apply -f https://example.invalid/a.yaml', /fetches nothing/],
    ['apply -f - --existing -', /only once/],
    ['apply -f @a.yaml -o wide', /--output must be one of/],
    ['apply -f @a.yaml --validate=maybe', /--validate must be one of/],
    ['apply -f @a.yaml --kubernetes 1.3', /nearest release/],
    ['apply -f @a.yaml --feature-gates Nope=true', /unrecognized feature gate: Nope/],
    ['apply -f @a.yaml --feature-gates Nope', /NAME=true/],
    ['apply -f @web.yaml --existing @bad-port.yaml', /bad-port.yaml:7[^]*existing objects cannot/],
    ['patch --existing @a.yaml', /must specify --patch/],
    ['patch -f @patch.yaml', /give it with --existing/],
    ['patch -f @patch.yaml --existing @two.yaml', /one of configmap\/a, configmap\/b/],
    ['run', /must specify a scenario/],
    ['run @a.yaml', /a.yaml: The scenario's kubernetes is missing/],
    ['run #v1/AAAA', /cut off/],
    ['loop -f @a.yaml --compare all', /--compare must be one of/],
    ['serve --port 70000', /--port must be/],
    ['serve', /not built/],
  ])('%s', async (line, err) => expect(await call(line)).toEqual({ exit: 2, out: '', err: expect.stringMatching(err) }))
})

test('each ordinary spelling of a file gives the same object', async () => {
  const clean = configMap('a', 'text: |\n    é one\n    two\n  again: é')
  const wanted = await objectOf('apply -f -', clean)
  expect(wanted.data.text).toBe('é one\ntwo\n')
  const utf16 = () => Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`, 'utf16le')
  const json = JSON.stringify(readYaml(clean).value, null, '\t')
  for (const spelling of [
    `\uFEFF${clean}`,
    utf16(),
    utf16().swap16(),
    clean.replaceAll('\n', '\r\n'),
    clean.trimEnd(),
    `---\n${clean}---\n`,
    `---\n---\n# only a comment\n---\n# Source: chart/templates/cm.yaml\n${clean}...\n`,
    clean.replace(/^/gm, '    '),
    json,
    `\uFEFF${json}`,
    `{"apiVersion": "v1", "kind": "List", "items": [${json}]}`,
    '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {text: "é one\\ntwo\\n", again: é}}',
    clean.replace('again: é', '<<: {again: &e é}\n  again: *e'),
  ])
    expect(await objectOf('apply -f -', spelling)).toEqual(wanted)
})

test('-o yaml prints what --existing takes back, and hides managedFields unless asked', async () => {
  const { out } = await call('apply -f @two.yaml -o yaml')
  expect(out).toMatch(/^apiVersion: v1\nitems:\n/)
  expect(out).not.toContain('managedFields')
  expect((await call('apply -f @a.yaml --existing -', out)).out).toBe('configmap/a unchanged\n')
})

test('-o diff shows the change', async () => {
  const { out } = await call('replace -f @slow.yaml --existing @live.yaml -o diff')
  expect(out).toMatch(/^--- existing\/configmap\/a\n\+\+\+ result\/configmap\/a\n@@ -1,\d+ \+1,\d+ @@\n/)
  expect(out).toContain(' data:\n-  mode: fast\n+  mode: slow\n')
  expect((await call('apply -f @a.yaml --existing @a.yaml -o diff')).out).toBe('')
})

test('a conflict gives way to --force-conflicts, under --field-manager', async () => {
  const line = 'apply --server-side --field-manager mine -f @slow.yaml --existing @a.yaml --existing-verb create'
  expect(await call(line)).toMatchObject({ exit: 1, err: expect.stringContaining('conflict with "kubectl-create"') })
  const { metadata } = await objectOf(`${line} --force-conflicts --show-managed-fields`)
  expect(metadata.managedFields.map(({ manager }) => manager)).toContain('mine')
})

test('the flags of the cluster and of the request reach the server', async () => {
  const nodePort = `${service(80)}  type: NodePort\n`
  const made = await objectOf('create -f - -n shop --service-cidrs 10.9.0.0/24 --node-port-range 4000-4000', nodePort)
  expect(made).toMatchObject({
    metadata: { namespace: 'shop' },
    spec: { clusterIP: expect.stringMatching(/^10\.9\.0\./), ports: [{ nodePort: 4000 }] },
  })
  const status =
    'patch -f @web.yaml --subresource status -p {"status":{"loadBalancer":{"ingress":[{"hostname":"lb.example"}]}}} --kubernetes 1.30'
  expect((await call(status)).exit).toBe(1)
  expect((await call(`${status} --feature-gates AllowServiceLBStatusOnNonLB=true`)).exit).toBe(0)
})

test('warnings and caveats go to standard error', async () => {
  expect(await call('create -f @extra.yaml --validate=warn')).toMatchObject({
    exit: 0,
    err: expect.stringMatching(/^Warning: unknown field "extra"\n/),
  })
  expect(await call('create -f @a.yaml --kubernetes 1.16')).toMatchObject({
    out: 'configmap/a created\n',
    err: expect.stringMatching(/^a.yaml:1: caveat: /),
  })
})

test('--explain gives the reason for each field that the server set', async () => {
  expect((await call('create -f @web.yaml --explain')).out).toMatch(/defaulted spec.type = "ClusterIP": \w/)
})

test('--link holds the whole scenario', async () => {
  const { out } = await call('apply -f @slow.yaml --existing @live.yaml --link --page https://docs.example/play/')
  const link = out.trimEnd().split('\n').at(-1)
  expect(link).toMatch(/^https:\/\/docs.example\/play\/#v1\//)
  const scenario = await fromLink(link)
  expect(scenario.steps.map(({ verb }) => verb)).toEqual(['store', 'apply'])
  expect((await run(scenario)).outcomes[1].object.data).toEqual({ mode: 'slow' })
})

test('run checks the stated verdicts of files and links', async () => {
  const link = await toLink(story(201))
  expect(await call(`run @true.json ${link}`)).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/^ok true.json[^]*^ok link 2/m),
  })
  expect(await call('run @false.json @true.json')).toMatchObject({
    exit: 1,
    out: expect.stringMatching(/^FAILED false.json[^]*refused \(409\), but accepted was expected[^]*^ok/m),
  })
  expect((await call('run -', JSON.stringify(story(undefined, undefined)))).exit).toBe(1)
  expect((await objectOf('run @true.json')).outcomes.map(({ code }) => code)).toEqual([201, 409, 409])
})

test('loop exits with 0 only if the controller comes to rest', async () => {
  expect(await call('loop -f @web.yaml')).toMatchObject({
    exit: 1,
    out: expect.stringMatching(/^loops: [^]*^web.yaml:\d+: spec/m),
  })
  expect(await call('loop -f @web.yaml --compare only-set')).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/^settles: /),
  })
  expect((await objectOf('loop -f @a.yaml --compare only-set --rival @slow.yaml')).verdict).toBe('loops')
})

test('repair mends one mishap after another', async () => {
  const pasted = `\`\`\`yaml\n${configMap('a', 'mode: “fast”').replaceAll('  ', '\t')}\`\`\`\n`
  expect(await call('repair -f -', pasted)).toMatchObject({ exit: 0, out: configMap('a', 'mode: "fast"') })
  expect((await call('repair -f -', configMap('{{ .Values.name }}'))).exit).toBe(1)
})

test('the help names every command and every flag', async () => {
  const commands = [...(await call('--help')).out.matchAll(/^ {2}([a-z]+) {2}/gm)].map(([, name]) => name)
  expect(commands).toHaveLength(12)
  const helps = await Promise.all(commands.map(async (name) => (await call(`${name} --help`)).out))
  for (const flag of Object.keys(FLAGS)) expect(helps.join('') + '--help').toContain(`--${flag}`)
})
