// The server's front door: a request in, a response out.
import { Field } from '../field/field.ts'
import { own } from '../field/json.ts'
import { invalid, notFound, Refusal } from '../field/refusal.ts'
import type { Resource } from '../kinds/kind.ts'
import { checkFieldManager } from '../kinds/metadata.ts'
import type { Release } from '../releases/release.ts'
import { pluginsFor } from './admission/index.ts'
import type { Cluster } from './cluster.ts'
import { post } from './create.ts'
import { remove } from './delete.ts'
import { Exchange } from './exchange.ts'
import { patch } from './patch.ts'
import { put } from './put.ts'
import { CONTENT_TYPES, type Request, type Response } from './request.ts'
import { checkBodySize } from './size.ts'

const VERBS = { POST: 'create', PUT: 'update', PATCH: 'patch', DELETE: 'delete' } as const
const OPTIONS = { POST: 'CreateOptions', PUT: 'UpdateOptions', PATCH: 'PatchOptions', DELETE: 'DeleteOptions' } as const

/** What the cluster serves under this apiVersion and kind, if anything. */
export const discover = (cluster: Cluster, apiVersion: string, kind: string): Promise<Resource | undefined> =>
  cluster.catalog.find(apiVersion, kind, cluster, cluster.release)

export const serves = ({ rules, subresources }: Resource, subresource: string, release: Release): boolean =>
  own(rules.subresources, subresource)?.isServed?.(release) ?? subresources.includes(subresource)

export const noSuchEndpoint = (): Refusal =>
  new Refusal(404, 'NotFound', 'the server could not find the requested resource', {})

function checkRequest(exchange: Exchange): void {
  const { request, release } = exchange
  const { resource, method, subresource, format, fieldManager = '' } = request
  if (subresource && !serves(resource, subresource, release))
    throw resource.custom ? notFound(exchange.subject()) : noSuchEndpoint()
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

function route(exchange: Exchange, view: Resource): number {
  const { method, resource } = exchange.request
  checkRequest(exchange)
  if (resource.deprecation && exchange.release.enabled('WarningHeaders')) exchange.warn(resource.deprecation)
  if (resource.caveat) exchange.caveat(resource.caveat)
  if (method === 'POST') return post(exchange)
  if (method === 'DELETE') return remove(exchange)
  return method === 'PUT' ? put(exchange, view) : patch(exchange, view)
}

/** Changes the cluster if the write is accepted. */
export async function handle(cluster: Cluster, request: Request): Promise<Response> {
  const { resource, subresource } = request
  const view = subresource === 'scale' && resource.rules.scale ? await cluster.catalog.scale() : resource
  const exchange = new Exchange(cluster, request, await pluginsFor(resource, cluster))
  let result: Pick<Response, 'code' | 'object' | 'refusal' | 'attempted'>
  try {
    result = { code: route(exchange, view), object: cluster.fetch(exchange.address) ?? null }
    if (result.object) exchange.trace.record('response', result.object)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    result = { code: error.status.code, refusal: error, attempted: exchange.trace.latest }
  }
  return {
    ...result,
    stored: exchange.stored,
    warnings: [...exchange.warnings],
    caveats: [...exchange.caveats],
    trace: exchange.trace.entries,
  }
}
