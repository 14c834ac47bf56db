// Takes a write through the pipeline, after loading what it needs.
import { Field } from '../errors/field.ts'
import { invalid, Refusal } from '../errors/refusal.ts'
import type { Resource } from '../kinds/kind.ts'
import { checkFieldManager } from '../kinds/shared/metadata.ts'
import { isObject, type JsonObject } from '../values/json.ts'
import { once } from '../values/once.ts'
import { valueAt } from '../values/path.ts'
import { pluginsFor } from './admission/index.ts'
import type { Cluster } from './cluster.ts'
import { post } from './create.ts'
import { missingEndpoint } from './discovery.ts'
import { Exchange } from './exchange.ts'
import { addInitialObjects } from './paste.ts'
import { applyPatch } from './patch-formats.ts'
import { patch } from './patch.ts'
import { CONTENT_TYPES, type Response, type WriteRequest } from './request.ts'
import { deprecationWarnings } from './responses.ts'
import { checkBodySize } from './size.ts'
import { withinLimit } from './warning-limit.ts'

const VERBS = { POST: 'create', PUT: 'update', PATCH: 'patch', DELETE: 'delete' } as const
const OPTIONS = { POST: 'CreateOptions', PUT: 'UpdateOptions', PATCH: 'PatchOptions', DELETE: 'DeleteOptions' } as const

function checkRequest(exchange: Exchange): void {
  const { request, release } = exchange
  const { resource, method, format, fieldManager = '' } = request
  const missing = missingEndpoint(request, release)
  if (missing) throw missing
  if (!resource.verbs.includes(VERBS[method]))
    throw new Refusal(405, 'MethodNotAllowed', 'the server does not allow this method on the requested resource', {})
  const hasApply = release.enabled('ServerSideApply')
  if (resource.custom && (format === 'strategic' || (format === 'apply' && !hasApply))) {
    const accepted = [CONTENT_TYPES.json, CONTENT_TYPES.merge, ...(hasApply ? [CONTENT_TYPES.apply] : [])]
    throw new Refusal(
      415,
      'UnsupportedMediaType',
      `the body of the request was in an unknown format - accepted media types include: ${accepted.join(', ')}`,
    )
  }
  if (format === 'apply' && !hasApply) throw new Refusal(415, 'UnsupportedMediaType', '415: Unsupported Media Type')
  checkBodySize(request.body)
  const root = Field.root(release)
  checkFieldManager(fieldManager, root.at('fieldManager'))
  if (root.errors.length > 0)
    throw invalid({ group: 'meta.k8s.io', kind: OPTIONS[method], plural: '', name: '' }, root.errors, release)
}

/** Returns the code of an accepted write. */
type Handler = (exchange: Exchange, view: Resource) => number

const loadPut = once(() => import('./put.ts'))
const loadDelete = once(() => import('./delete.ts'))
const loadApply = once(() => import('./apply.ts'))

async function handlerFor({ method, format }: WriteRequest): Promise<Handler> {
  if (method === 'POST') return post
  if (method === 'PUT') return (await loadPut()).put
  if (method === 'DELETE') return (await loadDelete()).remove
  const merge = format === 'apply' ? (await loadApply()).applyConfiguration : applyPatch
  return (exchange, view) => patch(exchange, view, merge)
}

function route(exchange: Exchange, view: Resource, handler: Handler): number {
  const { resource } = exchange.request
  checkRequest(exchange)
  for (const warning of deprecationWarnings(resource, exchange.release)) exchange.warn(warning)
  if (resource.caveat) exchange.caveat(resource.caveat)
  return handler(exchange, view)
}

async function runPipeline(cluster: Cluster, request: WriteRequest): Promise<Response> {
  const { resource, subresource, body } = request
  const { rules } = resource
  const view = subresource === 'scale' && rules.scale ? await cluster.catalog.scale() : resource
  const handler = await handlerFor(request)
  const checks = await rules.loadChecks?.(body, cluster.read(request))
  const exchange = new Exchange(cluster, request, await pluginsFor(resource, cluster), checks)
  let result: Pick<Response, 'code' | 'object' | 'refusal' | 'attempted'>
  try {
    result = { code: route(exchange, view, handler), object: cluster.fetch(exchange.address) ?? null }
    if (result.object) exchange.trace.recordFinal('response', result.object)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    result = { code: error.status.code, refusal: error, attempted: exchange.trace.latest }
  }
  return {
    ...result,
    stored: exchange.stored,
    warnings: withinLimit([...exchange.warnings]),
    caveats: [...exchange.caveats],
    trace: exchange.trace.entries,
    ...(exchange.policies.length > 0 && { policies: exchange.policies }),
  }
}

/** Storage gives a dry run no new resourceVersion. */
function withVersionOf(existing: JsonObject | undefined, object: JsonObject): JsonObject {
  const { resourceVersion: _unused, ...metadata } = isObject(object.metadata) ? object.metadata : {}
  const resourceVersion = valueAt(existing, ['metadata', 'resourceVersion'])
  return { ...object, metadata: resourceVersion ? { ...metadata, resourceVersion } : metadata }
}

export async function write(cluster: Cluster, request: WriteRequest): Promise<Response> {
  addInitialObjects(cluster, request)
  if (!request.dryRun) return runPipeline(cluster, request)
  const scratch = cluster.fork()
  scratch.namespacesAhead = cluster.namespacesAhead
  const { object, ...response } = await runPipeline(scratch, request)
  return { ...response, stored: false, object: object && withVersionOf(cluster.fetch(request), object) }
}
