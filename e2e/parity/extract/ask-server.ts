// What a running server publishes about itself: OpenAPI, discovery, deprecations.
import { KIND_GATES } from '../../../src/releases/api-settings.ts'
import { Cluster, until, warningsOf } from '../cluster/cluster.ts'

export interface OpenApiSchema {
  properties?: Record<string, OpenApiSchema>
  items?: OpenApiSchema
  required?: string[]
  enum?: string[]
  default?: unknown
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[]
  'x-kubernetes-list-type'?: string
  'x-kubernetes-list-map-keys'?: string[]
  'x-kubernetes-map-type'?: string
}

export interface DiscoveredResource {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
  verbs: string[]
  subresources: string[]
  deprecation?: string
  shortNames?: string[]
  categories?: string[]
}

/** What a server with every API switched on publishes. */
export interface ServerFacts {
  definitions: Record<string, OpenApiSchema>
  /** Only OpenAPI v3 shows defaults. */
  showsDefaults: boolean
  resources: DiscoveredResource[]
}

/** What a server without flags publishes. */
export interface DefaultFacts {
  /** `apps/v1/deployments` */
  served: string[]
  metrics: string
}

async function readDefinitions(cluster: Cluster): Promise<Pick<ServerFacts, 'definitions' | 'showsDefaults'>> {
  const definitions = await until(
    'the OpenAPI',
    async () => {
      const found = (await cluster.request('GET', '/openapi/v2')).json<Pick<ServerFacts, 'definitions'>>().definitions
      return Object.keys(found).some((name) => name.endsWith('.CustomResourceDefinition')) && found
    },
    120,
  )
  const index = await cluster.request('GET', '/openapi/v3')
  if (index.code !== 200) return { definitions, showsDefaults: false }
  for (const path of Object.keys(index.json<{ paths: object }>().paths).filter((name) =>
    /^api(\/v1|s\/.+\/.+)$/.test(name),
  )) {
    const answer = await cluster.request('GET', `/openapi/v3/${path}`)
    if (answer.code === 200)
      Object.assign(definitions, answer.json<{ components?: { schemas?: object } }>().components?.schemas)
  }
  return { definitions, showsDefaults: true }
}

async function readResources(cluster: Cluster): Promise<DiscoveredResource[]> {
  const { groups } = (await cluster.request('GET', '/apis')).json<{
    groups: { versions: { groupVersion: string }[] }[]
  }>()
  const found: DiscoveredResource[] = []
  for (const apiVersion of [
    'v1',
    ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion)),
  ]) {
    const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`
    const { resources } = (await cluster.request('GET', root)).json<{
      resources: (Pick<DiscoveredResource, 'kind' | 'namespaced' | 'verbs' | 'shortNames' | 'categories'> & {
        name: string
      })[]
    }>()
    for (const { name, kind, namespaced, verbs, shortNames, categories } of resources) {
      if (name.includes('/')) continue
      const subresources = resources.filter(
        (item) => item.name.startsWith(`${name}/`) && item.verbs.includes('update') && !item.name.endsWith('/proxy'),
      )
      // Listing component statuses would make the server dial its neighbours.
      const listable = verbs.includes('list') && name !== 'componentstatuses'
      const [deprecation] = listable ? warningsOf(await cluster.request('GET', `${root}/${name}?limit=1`)) : []
      found.push({
        apiVersion,
        kind,
        plural: name,
        namespaced,
        verbs: verbs.filter((verb) => ['create', 'get', 'update', 'patch', 'delete'].includes(verb)).sort(),
        subresources: subresources.map((item) => item.name.slice(name.length + 1)),
        ...(deprecation && { deprecation }),
        shortNames,
        categories,
      })
    }
  }
  return found
}

export async function askDefaultServer(release: string): Promise<DefaultFacts> {
  const cluster = await Cluster.start({ kubernetes: release })
  try {
    const metrics = (await cluster.request('GET', '/metrics')).bytes.toString()
    return {
      served: (await readResources(cluster)).map(({ apiVersion, plural }) => `${apiVersion}/${plural}`),
      metrics: metrics.match(/^kubernetes_feature_enabled.*/gm)?.join('\n') ?? '',
    }
  } finally {
    cluster.stop()
  }
}

/** `knownGates` are those of the release. */
export async function askServer(release: string, knownGates: string[]): Promise<ServerFacts> {
  const gates = Object.values(KIND_GATES).filter((gate) => knownGates.includes(gate))
  const cluster = await Cluster.start({
    kubernetes: release,
    runtimeConfig: { 'api/all': true },
    featureGates: Object.fromEntries(gates.map((gate) => [gate, true])),
  })
  try {
    return { ...(await readDefinitions(cluster)), resources: await readResources(cluster) }
  } finally {
    cluster.stop()
  }
}
