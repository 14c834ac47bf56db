// The three patch formats. Server-side apply, the fourth, is in apply.ts.
import { Field } from '../errors/field.ts'
import { jsonText, plainText } from '../values/go-text.ts'
import { isObject, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
import { badRequest, invalid, notFound, unexpected, type Refusal } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { onDemand } from '../kinds/on-demand.ts'
import { mergePatch } from '../patch/merge-patch.ts'
import { PatchError } from '../patch/patch-error.ts'
import { leftOfPatch, strategicMerge } from '../patch/strategic-merge.ts'
import type { Release } from '../releases/release.ts'
import { notA } from '../schema/misfit-text.ts'
import { claimedTypeProblem, notAnObject } from './claimed-type.ts'
import type { Exchange } from './exchange.ts'
import { blank, recordUpdate } from './field-management.ts'
import { fieldFindings, readObject } from './read-body.ts'
import type { WriteRequest } from './request.ts'

const jsonPatching = onDemand(() => import('./json-patching.ts'))

function notAMergePatch(release: Release): Refusal {
  const message = 'Invalid JSON Patch'
  return release.since(23) ? badRequest(message) : unexpected(message)
}

export interface Patched {
  json: Json
  /** What field validation finds in the patch's own text. */
  findings: string[]
}

/** Why the body of a merge patch or a strategic one can't be read as a map. */
function mapProblem({ body, syntaxError }: WriteRequest): string | undefined {
  return syntaxError ?? (body === null || isObject(body) ? undefined : notA('map[string]interface {}', body))
}

function withMergePatch({ request, release }: Exchange, current: JsonObject): Patched {
  const { body, repeatedKeys } = request
  const problem = mapProblem(request)
  if (problem && release.enabled('ServerSideFieldValidation')) throw badRequest(`error decoding patch: ${problem}`)
  if (problem && Array.isArray(body)) return { json: body, findings: [] }
  if (problem || body === null) throw notAMergePatch(release)
  return { json: mergePatch(current, body), findings: fieldFindings('duplicate', repeatedKeys) }
}

function withStrategicPatch({ request, release }: Exchange, current: JsonObject, view: Resource): Patched {
  const problem = mapProblem(request)
  if (problem) throw badRequest(problem)
  // The only other body that gets here is null, which the server reads as an empty map.
  const patch = isObject(request.body) ? request.body : {}
  const json = strategicMerge(current, patch, view.shape, release)
  return { json, findings: fieldFindings('duplicate', request.repeatedKeys) }
}

function patchedJson(exchange: Exchange, current: JsonObject, view: Resource): Patched {
  const { format } = exchange.request
  if (format === 'json') return jsonPatching().withJsonPatch(exchange, current)
  if (format === 'merge') return withMergePatch(exchange, current)
  return withStrategicPatch(exchange, current, view)
}

function refusalFor(error: unknown): unknown {
  if (!(error instanceof PatchError)) return error
  return error.isMalformed ? badRequest(error.message) : unexpected(error.message)
}

export function applyPatch(exchange: Exchange, view: Resource, live: KubeObject | undefined): KubeObject {
  if (!live) throw notFound(exchange.subject())
  const { request, release, trace } = exchange
  const current = view.codec.encode(live)
  let patched: Patched
  try {
    patched = patchedJson(exchange, current, view)
  } catch (error) {
    throw refusalFor(error)
  }
  const isStrategic = request.format === 'strategic'
  const refuse = (message: string): Refusal => {
    const root = Field.root(release)
    root.at('patch').invalid(isStrategic ? plainText(leftOfPatch(request.body)) : jsonText(patched.json), message)
    return invalid({ group: '', kind: '', plural: '', name: '' }, root.errors, release)
  }
  const { json, findings } = patched
  if (!isObject(json)) throw refuse(notAnObject(json))
  trace.startFrom(current)
  trace.recordFinal('patch', json)
  const problem = isStrategic ? undefined : claimedTypeProblem(json, view, release)
  if (problem && json.kind === view.kind && /v\d(alpha|beta)\d$/.test(plainText(json.apiVersion)))
    exchange.caveat('If Kubernetes ever served this kind in that version, the server may still convert it.')
  if (problem) throw refuse(problem)
  if (!isStrategic && !view.custom && !json.apiVersion) {
    // Without an apiVersion the server reads into its internal type, which knows none of the JSON names.
    const unknown = sortedKeys(json).filter((key) => key !== 'kind' && key !== 'apiVersion')
    const paths = unknown.map((key) => [key])
    if (release.since(25)) for (const finding of fieldFindings('unknown', paths)) exchange.warn(finding)
    return blank(view, exchange)
  }
  const object = readObject(exchange, view, json, { reader: isStrategic ? 'converter' : 'json', refuse, findings })
  recordUpdate(exchange, view, object, live)
  return object
}
