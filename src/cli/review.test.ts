import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, sep } from 'node:path'
import { Readable } from 'node:stream'
import { afterAll, describe, expect, test } from 'vitest'
import { cli } from './cli.ts'
import { asMarkdown } from './review/markdown.ts'

const configMap = (name, data = 'mode: fast', version = 1) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n  labels: {chart: shop-${version}}\ndata:\n  ${data}\n`
const service = (port) => `apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  ports:\n  - port: ${port}\n`
const three = (version) => ['a', 'b', 'c'].map((name) => configMap(name, 'mode: fast', version)).join('---\n')

const FILES = {
  'old/settings.yaml': configMap('settings', 'conf: |\n    one\n    two\n    three'),
  'old/legacy.yaml': configMap('legacy'),
  'old/web/service.yaml': service(80),
  'new/settings.yaml': configMap('settings', 'conf: |\n    one\n    two\n    four'),
  'new/web/service.yaml': service(80),
  'new/kustomization.yaml': 'resources: [settings.yaml]\n',
  'bad, really.yaml': service(99999),
  'v1.yaml': three(1),
  'v2.yaml': three(2),
  'points.yaml': 'apiVersion: v1\nkind: Endpoints\nmetadata:\n  name: web\n',
  'budget.yaml': 'apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata:\n  name: web\n',
  'widget.yaml': 'apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: w\n',
}
const folder = mkdtempSync(join(tmpdir(), 'kube-whatif-'))
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), text)
}
afterAll(() => rmSync(folder, { recursive: true }))

/** `@name` stands for a file, and `_` in it for a space. */
async function call(line) {
  const printed = { out: '', err: '' }
  const to = (stream) => (text) => (printed[stream] += text.replaceAll(folder + sep, ''))
  const args = line.split(' ').map((word) => word.replace('_', ' ').replace('@', folder + sep))
  return {
    exit: await cli(args, { out: to('out'), err: to('err'), stdin: Readable.from([]), pageFolder: folder }),
    ...printed,
  }
}

describe('review', () => {
  test('opens with the counts, and shows the lines that changed', async () => {
    const { exit, out } = await call('review @old @new --verb helm --kubernetes 1.34')
    expect(exit).toBe(0)
    expect(out).toMatchInlineSnapshot(`
      "1 removed · 1 changed · 1 unchanged
      By helm upgrade (Helm 4) on Kubernetes 1.34.

      Removed
        ConfigMap default/legacy  old/legacy.yaml:1

      Changed
        ConfigMap default/settings  new/settings.yaml:1
          ~ data.conf:
              two
          -   three
          +   four

      Skipped
        new/kustomization.yaml
          Skipped, as it is a kustomization: give the output of \`kustomize build\`."
    `)
  })

  test('shows once what many objects share', async () => {
    const { out } = await call('review @v1.yaml @v2.yaml')
    expect(out.match(/shop-1 → shop-2/g)).toHaveLength(1)
    expect(out).toContain('ConfigMap default/a, ConfigMap default/b, ConfigMap default/c')
  })

  test('lists an object that has no CRD as not checked', async () => {
    expect((await call('review @old/web @widget.yaml')).out).toMatch(
      /^Not checked: No CRD.*\n {2}Widget w {2}widget.yaml:1$/m,
    )
  })

  test('annotates the line of a refusal', async () => {
    const { exit, out } = await call('review @old/web @bad,_really.yaml -o github')
    expect(exit).toBe(1)
    expect(out).toMatch(
      /^::error file=bad%2C really.yaml,line=7,title=Refused%3A Service default\/web::Service "web" is invalid/m,
    )
  })

  test('holds a refusal in its JSON', async () => {
    const { objects } = JSON.parse((await call('review @old/web @bad,_really.yaml -o json')).out)
    expect(objects).toMatchObject([{ kind: 'Service', namespace: 'default', effect: 'refused', rolls: false, line: 7 }])
  })
})

test.each([
  ['review @old @new --fail-on removal', 1],
  ['review @old @new --fail-on warning,caveat', 0],
  ['review @points.yaml @points.yaml --fail-on warning', 1],
  ['review @widget.yaml @widget.yaml', 0],
  ['review @widget.yaml @widget.yaml --fail-on caveat', 1],
  ['review @old', 2],
  ['review @old @missing', 2],
  ['review @old @new --fail-on everything', 2],
  ['review @old @new --verb helm3 --force-conflicts', 2],
  ['upgrade -f @budget.yaml --from 1.24 --to 1.25', 1],
  ['upgrade -f @points.yaml --from 1.32 --to 1.33', 0],
  ['upgrade -f @points.yaml --from 1.32 --to 1.33 --fail-on warning', 1],
  ['upgrade -f @points.yaml --from 1.32', 2],
  ['upgrade -f @points.yaml --from 1.27 --to 1.33', 2],
])('%s exits with %i', async (line, exit) => expect((await call(line)).exit).toBe(exit))

test('upgrade names the first release', async () => {
  const { out } = await call('upgrade -f @points.yaml -f @v1.yaml --from 1.32 --to 1.34')
  expect(out).toMatchInlineSnapshot(`
    "1 newly warned of
    Of 4 objects, by kubectl apply, from Kubernetes 1.32 to 1.34.

    Newly warned of
      Endpoints default/web (from 1.33)  points.yaml:1
        v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice"
  `)
})

describe('Markdown', () => {
  const report = (...sections) => asMarkdown({ headline: 'counts', setting: 'setting', sections })

  test('keeps names and values as text', () => {
    const entries = [{ title: '<b>@team `x`', diff: ['+ a: ```\r# heading'] }]
    expect(report({ title: 'Changed', entries })).toContain(
      '- **`` <b>@team `x` ``**\n  ````diff\n  + a: ```\n  # heading\n  ````',
    )
  })

  test('fits a comment, folds what is long, and says what is left out', () => {
    const entries = Array.from({ length: 3000 }, (_, index) => ({
      title: `ConfigMap ${index}`,
      diff: ['+ a'.repeat(50)],
    }))
    const text = report({ title: 'Changed', entries }, { title: 'Hooks', entries: [{ title: 'Job migrate' }] })
    expect(text.length).toBeLessThanOrEqual(65_000)
    expect(text).toMatch(/<details><summary>Changed \(3000\)[^]*…and \d+ more[^]*<\/details>\n\n#### Hooks \(1\)/)
  })
})
