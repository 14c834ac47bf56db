// A GET of one object. Tables load when a request first has one.
import { notFound, Refusal } from '../errors/refusal.ts'
import type { KubeObject, Resource, ScaleRules } from '../kinds/kind.ts'
import { UNDEFAULTED, undefaulted, type Cluster } from './cluster.ts'
import { missingEndpoint } from './discovery.ts'
import { subjectOf } from './exchange.ts'
import { addInitialObjects } from './paste.ts'
import type { GetRequest, Response } from './request.ts'
import { answer, deprecationWarnings, refused } from './responses.ts'

/** The kinds of which a server makes objects for its own use, besides those that are modelled. */
const SERVERS_OWN = [
  'APIService',
  'ClusterRole',
  'ClusterRoleBinding',
  'ComponentStatus',
  'FlowSchema',
  'IPAddress',
  'PriorityLevelConfiguration',
  'ServiceCIDR',
]
const SERVERS_OWN_IN_SYSTEM_NAMESPACES = ['ConfigMap', 'Lease', 'Role', 'RoleBinding']

export function ownObjectsCaveats({ kind, custom, plural }: Resource, namespace = 'kube-system'): string[] {
  const isInSystem = namespace === 'kube-system' || namespace === 'kube-public'
  const mayLack = SERVERS_OWN.includes(kind) || (isInSystem && SERVERS_OWN_IN_SYSTEM_NAMESPACES.includes(kind))
  return mayLack && !custom ? [`The ${plural} that a server makes for its own use aren't modelled.`] : []
}

export const defaultsCaveats = (objects: KubeObject[]): string[] =>
  objects.some((object) => undefaulted.has(object)) ? [UNDEFAULTED] : []

export const unreadable = (): Response =>
  refused(new Refusal(405, 'MethodNotAllowed', 'the server does not allow this method on the requested resource', {}))

export const withTable = async (
  cluster: Cluster,
  resource: Resource,
  objects: KubeObject[],
): Promise<Pick<Response, 'table' | 'caveats'>> =>
  (await import('./tables/index.ts')).tableOf(cluster, resource, objects)

/** A custom object that lacks the field of its replicas has no Scale, which is a refusal. */
async function getScale(
  cluster: Cluster,
  parent: KubeObject,
  rules: ScaleRules<KubeObject>,
  asTable = false,
): Promise<Partial<Response>> {
  const [view, { scaleOf }] = await Promise.all([cluster.catalog.scale(), import('./scale.ts')])
  try {
    const scale = scaleOf(parent, rules, view)
    // Only a write to the subresource sees the owners of the replicas.
    delete scale.metadata.managedFields
    return { object: view.codec.encode(scale), ...(asTable && (await withTable(cluster, view, [scale]))) }
  } catch (error) {
    if (error instanceof Refusal) return { code: error.status.code, refusal: error }
    throw error
  }
}

export async function get(cluster: Cluster, request: GetRequest): Promise<Response> {
  const { resource, name, namespace, subresource, asTable } = request
  if (!resource.verbs.includes('get')) return unreadable()
  const warnings = deprecationWarnings(resource, cluster.release)
  const missing = missingEndpoint(request, cluster.release)
  if (missing) return refused(missing, warnings)
  addInitialObjects(cluster, request)
  const stored = cluster.read(request)
  if (!stored)
    return {
      ...refused(notFound(subjectOf(resource, name)), warnings),
      caveats: ownObjectsCaveats(resource, namespace),
    }
  const common = { warnings, date: cluster.time }
  if (subresource !== 'scale' || !resource.rules.scale) {
    const rows = asTable ? await withTable(cluster, resource, [stored]) : { caveats: [] }
    const caveats = [...defaultsCaveats([stored]), ...rows.caveats]
    return answer({ ...common, ...rows, object: cluster.fetch(request), caveats })
  }
  return answer({ ...common, ...(await getScale(cluster, stored, resource.rules.scale, asTable)) })
}
