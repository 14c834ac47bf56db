// Made-up renders of a chart.
import yaml from 'js-yaml'
import { deployment, service } from './manifests.ts'

const configMap = (name: string, round: number): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  round: r${round}\n  mode: fast\n`

/** Deployments, Services and ConfigMaps in turn. */
export function renderedObjects(count: number, round: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const name = `part-${index}`
    if (index % 3 === 0) return `${deployment(name, round)}\n`
    return index % 3 === 1 ? service(round).replace('name: shop', `name: ${name}`) : configMap(name, round)
  })
}

export const render = (count: number, round: number): string => renderedObjects(count, round).join('---\n')

const DESCRIPTION =
  'What this setting is for, and what follows where it is left out, at the length that such texts have. '

function schemaOf(fields: number): object {
  if (fields < 8) return { type: 'string', description: DESCRIPTION }
  const properties = Array.from({ length: 6 }, (_, index) => [`setting${index}`, schemaOf(fields / 6)])
  return { type: 'object', description: DESCRIPTION, properties: Object.fromEntries(properties) }
}

/** CRDs with roughly so many described fields each. */
export function definitions(group: string, count: number, fields: number): string {
  const parts = Math.round(fields / 43)
  const properties = Object.fromEntries(Array.from({ length: parts }, (_, index) => [`part${index}`, schemaOf(48)]))
  const rule = { rule: 'has(self.part0) || has(self.part1)', message: 'needs one of the first two parts' }
  const spec = { type: 'object', properties, 'x-kubernetes-validations': [rule] }
  const versions = [
    { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', properties: { spec } } } },
  ]
  const definition = (index: number): object => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `part${index}s.${group}.example.com` },
    spec: {
      group: `${group}.example.com`,
      scope: 'Namespaced',
      names: { kind: `Part${index}`, plural: `part${index}s` },
      versions,
    },
  })
  return Array.from({ length: count }, (_, index) => yaml.dump(definition(index), { noRefs: true })).join('---\n')
}
