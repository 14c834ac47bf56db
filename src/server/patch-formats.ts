// The three patch formats. Server-side apply, the fourth, is in apply.ts.
import { Field } from '../errors/field.ts'
import { jsonText, plainText } from '../values/go-text.ts'
import { isObject, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
import { badRequest, invalid, notFound, Refusal, unexpected } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { jsonPatch, JsonPatchError } from '../patch/json-patch.ts'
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
import { tooLarge } from './size.ts'

const MOST_OPERATIONS = 10_000
const OPERATION_KEYS = ['op', 'path', 'from', 'value']

function operationsOf({ body, syntaxError }: WriteRequest, release: Release): JsonObject[] {
  // Field validation reads a patch first, and finds its faults in words of its own.
  const isPreread = release.enabled('ServerSideFieldValidation')
  const malformed = (why: string): Refusal => badRequest(isPreread ? `error decoding patch: ${why}` : why)
  if (syntaxError) throw malformed(syntaxError)
  if (body !== null && !Array.isArray(body))
    throw malformed(notA(isPreread ? '[]handlers.jsonPatchOp' : 'jsonpatch.Patch', body))
  const operations = (body ?? []).map((operation) => {
    if (operation !== null && !isObject(operation))
      throw malformed(notA(isPreread ? 'handlers.jsonPatchOp' : 'jsonpatch.Operation', operation))
    for (const key of isPreread ? ['op', 'path', 'from'] : []) {
      const value = operation?.[key] ?? ''
      if (typeof value !== 'string') throw malformed(notA('string', value, `jsonPatchOp.${key}`))
    }
    return operation ?? {}
  })
  if (operations.length <= MOST_OPERATIONS) return operations
  throw tooLarge(`The allowed maximum operations in a JSON patch is ${MOST_OPERATIONS}, got ${operations.length}`)
}

function notAMergePatch(release: Release): Refusal {
  const message = 'Invalid JSON Patch'
  return release.since(23) ? badRequest(message) : unexpected(message)
}

function holdsListWithNull(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.includes(null) || value.some(holdsListWithNull)
  return isObject(value) && Object.values(value).some(holdsListWithNull)
}

/** The server's patch library crashes on some `test` operations, depending on what stands at the path. */
function mayCrash({ op, path, value }: JsonObject, release: Release): boolean {
  if (op !== 'test') return false
  return value === undefined ? path === '' || release.before(35) : holdsListWithNull(value)
}

interface Patched {
  json: Json
  /** What field validation finds in the patch's own text. */
  findings: string[]
}

function withJsonPatch(exchange: Exchange, current: JsonObject): Patched {
  const { request, release } = exchange
  const operations = operationsOf(request, release)
  if (operations.some((operation) => mayCrash(operation, release)))
    exchange.caveat(
      'On a `test` with no value, or of a list with a null in it, a real server may drop the connection without an answer.',
    )
  const rootReplacement = operations.findIndex(({ op, path }) => op === 'replace' && path === '')
  if (rootReplacement >= 0 && release.before(23))
    throw new JsonPatchError(rootReplacement, "this release can't replace the whole document")
  const unknown = operations.flatMap((operation, index) =>
    sortedKeys(operation)
      .filter((key) => !OPERATION_KEYS.includes(key))
      .map((key) => [index, key]),
  )
  const findings = [
    ...fieldFindings('json patch duplicate', request.repeatedKeys),
    ...fieldFindings('json patch unknown', unknown),
  ]
  return { json: jsonPatch(current, operations), findings }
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
  if (format === 'json') return withJsonPatch(exchange, current)
  if (format === 'merge') return withMergePatch(exchange, current)
  return withStrategicPatch(exchange, current, view)
}

function refusalFor(error: unknown): unknown {
  if (!(error instanceof PatchError)) return error
  if (!(error instanceof JsonPatchError))
    return error.isMalformed ? badRequest(error.message) : unexpected(error.message)
  const refusal = new Refusal(422, 'Invalid', 'the server rejected our request due to an error in our request', {})
  return Object.assign(refusal.at([error.operation]), {
    hiddenCause: `Operation ${error.operation + 1} failed: ${error.message}.`,
  })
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
