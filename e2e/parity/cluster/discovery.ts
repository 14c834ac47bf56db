// Where a server keeps the objects of a kind.
import type { Cluster } from './cluster.ts'

const BUILT_IN_GROUP =
  /^([a-z]*|(networking|rbac\.authorization|storage|scheduling|coordination|discovery|node|admissionregistration|certificates|apiextensions)\.k8s\.io)$/
const STORAGE_FOLDERS: Record<string, string> = {
  services: 'services/specs',
  endpoints: 'services/endpoints',
  nodes: 'minions',
  ingresses: 'ingress',
  replicationcontrollers: 'controllers',
  customresourcedefinitions: 'apiextensions.k8s.io/customresourcedefinitions',
}

interface Resource {
  name: string
  kind: string
  namespaced: boolean
}

export interface Collection {
  url: string
  /** Its prefix in etcd. */
  folder: string
  namespace?: string
}

export const groupOf = (apiVersion: string): string => apiVersion.split('/').at(-2) ?? ''

export class Discovery {
  readonly #builtIn = new Map<string, Resource[]>()

  constructor(readonly cluster: Cluster) {}

  async collection(apiVersion: string, kind: string, namespace = 'default'): Promise<Collection | undefined> {
    const group = groupOf(apiVersion)
    const isBuiltIn = BUILT_IN_GROUP.test(group)
    const root = `/${group ? 'apis' : 'api'}/${apiVersion}`
    const resources = this.#builtIn.get(root) ?? (await this.#ask(root))
    if (isBuiltIn) this.#builtIn.set(root, resources)
    const resource = resources.find((item) => item.kind === kind && !item.name.includes('/'))
    if (!resource) return undefined
    const { name, namespaced } = resource
    const folder = `/registry/${isBuiltIn ? (STORAGE_FOLDERS[name] ?? name) : `${group}/${name}`}`
    return namespaced
      ? { url: `${root}/namespaces/${namespace}/${name}`, folder: `${folder}/${namespace}`, namespace }
      : { url: `${root}/${name}`, folder }
  }

  async #ask(root: string): Promise<Resource[]> {
    const answer = await this.cluster.request('GET', root)
    return (answer.code === 200 && answer.json<{ resources?: Resource[] }>().resources) || []
  }
}
