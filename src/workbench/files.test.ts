import { expect, test } from 'vitest'
import { Engine } from '../engine/engine.ts'
import { readDocuments } from '../yaml/documents.ts'
import { clusterForLink, clusterReportOf } from './cluster-text.ts'
import { readFiles } from './files.ts'

const configMap = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n`
const file = (path, text, encoding) => ({ path, bytes: Buffer.from(text, encoding), isInFolder: path.includes('/') })
const namesIn = (text) => readDocuments(text).map(({ value }) => value.metadata.name)

test('a folder opens as one text, without the files that hold no manifest', () => {
  const { text, skipped } = readFiles(
    [
      file('app/a.json', '{\n\t"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}'),
      file('app/b.yaml', `---\n${configMap('b')}---\n${configMap('c').trim()}`),
      file('app/Chart.yaml', 'apiVersion: v2\nname: app\n'),
      file('app/kustomization.yaml', 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n'),
      file('app/values-prod.yaml', 'kind: Deployment\n'),
      file('d.yaml', configMap('d')),
    ],
    false,
  )
  expect(namesIn(text)).toEqual(['a', 'b', 'c', 'd'])
  expect(text).toContain('---\n# Source: app/b.yaml\napiVersion')
  expect(skipped).toEqual(['app/Chart.yaml', 'app/kustomization.yaml', 'app/values-prod.yaml'])
  expect(() => readFiles([file('app/package.json', '{}')], false)).toThrow('holds no manifest')
})

test('a file that is not UTF-8 is read as kubectl reads it, and offered as Windows-1252', () => {
  expect(readFiles([file('a.yaml', 'city: Zürich', 'latin1')], false)).toMatchObject({
    text: 'city: Z\uFFFDrich',
    misread: { path: 'a.yaml', asWindows1252: 'city: Zürich' },
  })
  expect(readFiles([file('a.yaml', 'city: Zürich')], false).misread).toBeUndefined()
})

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ovens.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Oven, plural: ovens}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, description: Prose, properties: {
      spec: {type: object, description: Prose, default: {description: kept}, properties: {description: {type: string, description: Prose}}}}}}}
`
const OVEN = { verb: 'create', submitted: '{apiVersion: example.com/v1, kind: Oven, metadata: {name: a}}' }

test("a link's cluster lacks the CRDs' descriptions, and gives the same result", async () => {
  const engine = new Engine()
  const scenario = { kubernetes: '1.34', cluster: `# mine\n${configMap('a')}---\n${CRD}`, steps: [OVEN] }
  const cluster = clusterForLink(scenario)
  expect(cluster).not.toContain('Prose')
  expect(cluster).toContain(`# mine\n${configMap('a')}`)
  const [{ writes }] = await engine.play({ ...scenario, cluster })
  expect(writes[0].current.spec).toEqual({ description: 'kept' })
  expect(clusterForLink({ ...scenario, steps: [{ verb: 'apply', submitted: CRD }] })).toBe(scenario.cluster)
})

test("the cluster's report counts its objects, and places its errors", async () => {
  const cluster = `${configMap('a')}---\n${configMap('Not_A_Name')}`
  expect(await clusterReportOf(new Engine(), { kubernetes: '1.34', cluster, steps: [] })).toMatchObject({
    held: 1,
    leftOut: 1,
    findings: [{ sort: 'error', places: [{ line: 7 }] }],
  })
})
