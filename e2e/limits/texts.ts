// Texts at and past each limit, and texts built to make a careless reader take quadratic time.
import type { Step } from '../../src/index.ts'
import { SWELLING } from './swelling.ts'

const times = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join('')
const configMap = (data: string, name = 'a'): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata:\n${data}\n`
const create = (submitted: string): Step[] => [{ verb: 'create', submitted }]

export interface Trial {
  steps: () => Step[]
  /** What the last outcome's text, or the scenario's rejection, must say. */
  says: RegExp
}

const ofText = (text: () => string, says: RegExp): Trial => ({ steps: () => create(text()), says })

export const TRIALS: Record<string, Trial> = {
  ...SWELLING,
  'request over 3 MiB': ofText(() => configMap(`  a: ${'x'.repeat(3_200_000)}`), /limit is 3145728/),
  'object over 1.5 MiB': ofText(
    () =>
      `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a, args: [${'x'.repeat(1_700_000)}]}]}`,
    /request is too large/,
  ),
  '10,001 patch operations': {
    steps: () => [
      ...create(configMap('')),
      { verb: 'json-patch', submitted: '- {op: add, path: /data, value: {}}\n'.repeat(10_001) },
    ],
    says: /maximum operations/,
  },
  characters: ofText(() => 'a: b\n'.repeat(4_000_000), /16,000,000 characters/),
  documents: ofText(() => `${configMap('')}---\n`.repeat(10_001), /10,000 documents/),
  'objects in a List': ofText(
    () => `apiVersion: v1\nkind: ConfigMapList\nitems:\n${'- {}\n'.repeat(10_001)}`,
    /10,000 documents or objects/,
  ),
  steps: { steps: () => Array.from({ length: 1001 }, () => create('')[0]!), says: /1,?000/ },
  'values in YAML': ofText(() => '- a\n'.repeat(3_000_000), /1,000,000 keys and values/),
  'empty values in YAML': ofText(() => '-\n'.repeat(7_000_000), /1,000,000 keys and values/),
  'values in JSON': ofText(() => `{"a":[${'1,'.repeat(7_000_000)}1]}`, /1,000,000 keys and values/),
  'nesting in YAML': ofText(() => '['.repeat(1_000_000), /200 levels/),
  'nesting in JSON': ofText(() => '{"a":'.repeat(1_000_000), /200 levels/),
  'nesting through aliases': ofText(
    () => `a0: &a0 x\n${times(30, (at) => `a${at + 1}: &a${at + 1} ${'['.repeat(99)}*a${at}${']'.repeat(99)}\n`)}`,
    /200 levels/,
  ),
  'alias bomb': ofText(
    () => `a0: &a0 x\n${times(30, (at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]\n`)}`,
    /excessive aliasing/,
  ),
  'merge bomb': ofText(
    () => `a0: &a0 {}\n${times(30, (at) => `a${at + 1}: &a${at + 1} {<<: [${`*a${at},`.repeat(9)}]}\n`)}`,
    /excessive aliasing/,
  ),
  'a long text, aliased': ofText(
    () => `a: &a ${'x'.repeat(1_000_000)}\nb: [${'*a,'.repeat(5000)}]`,
    /16,000,000 characters/,
  ),
  'one line of anchors': ofText(() => `[${'&a "\\t",'.repeat(100_000)}]`, /invalid object/),
  'one line of keys': ofText(() => `[{${times(100_000, (at) => `k${at}: "a", `)}}]`, /invalid object/),
  'one line of spaces': ofText(() => `a:${' '.repeat(990_000)}b: \t“c\u00a0`, /mapping values/),
  'one line of punctuation': ofText(() => `a: b${' “{{ :[ "\' - '.repeat(70_000)}\n c: d`, /mapping values/),
  'one long name': ofText(() => configMap('', 'a.a-_'.repeat(100_000)), /^The ConfigMap/),
  'one long number': ofText(() => `- ${'1'.repeat(1_000_000)}x\n- ${'1'.repeat(1_000_000)}`, /invalid object/),
  'blank lines and tabs': ofText(() => `a: b\n${' \t\n'.repeat(300_000)}\tc: d`, /tab character/),
}

const container = (entries: number): string =>
  `      containers:\n      - name: app\n        image: app:1\n        env:\n${times(entries, (at) => `        - name: KEY_${at}\n          value: "${at}"\n`)}`

const deployment = (name: string, entries: number): string =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  selector:\n    matchLabels: {app: a}\n  template:\n    metadata:\n      labels: {app: a}\n    spec:\n${container(entries)}`

const service = (name: string): string =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  ports:\n  - port: 80\n`

/** A chart's output: Deployments, Services and ConfigMaps in turn. */
export const render = (objects: number): string =>
  times(
    objects,
    (at) =>
      `---\n# Source: chart/${at}.yaml\n${[deployment(`o${at}`, 5), service(`o${at}`), configMap('  a: b', `o${at}`)][at % 3]}`,
  )

export const longList = (entries: number): string => deployment('a', entries)
