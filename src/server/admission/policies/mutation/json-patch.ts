// Applies the JSON patch of a mutation. Unlike a client, a policy is told why its patch failed.
import { Unmodelled } from '../../../../cel/index.ts'
import { internalError } from '../../../../errors/refusal.ts'
import type { KubeObject, Resource } from '../../../../kinds/kind.ts'
import { COPY_LIMIT, jsonPatch, JsonPatchError, type Fault } from '../../../../patch/json-patch.ts'
import { decode } from '../../../../schema/decode.ts'
import { servedIn } from '../../../../schema/resources.ts'
import { plainText, quote } from '../../../../values/go-text.ts'
import { isObject, type Json, type JsonObject } from '../../../../values/json.ts'
import type { Path } from '../../../../values/path.ts'
import { claimedTypeProblem, notAnObject } from '../../../claimed-type.ts'
import type { Cluster } from '../../../cluster.ts'
import { fieldFindings } from '../../../read-body.ts'
import { PatchFailure } from './patch-failure.ts'

interface Operation {
  op: string
  path: string
  from: string
}

function missingParentText({ op, path, from }: Operation, side: 'path' | 'from'): string {
  if (op === 'replace' && path === '') return 'replace operation value must be object or array: %!w(<nil>)'
  const start = `${op} operation does not apply:`
  if (op === 'test') return `${start} is missing path: ${path}: missing value`
  if (side === 'from') return `${start} doc is missing from path: ${from}: missing value`
  if (op === 'move' || op === 'copy') return `${start} doc is missing destination path: ${path}: missing value`
  return `${start} doc is missing path: ${op === 'replace' ? path : `"${path}"`}: missing value`
}

function missingItemText({ op, path, from }: Operation, fault: Extract<Fault, { key: string }>): string {
  const { kind, side, key } = fault
  if (op === 'replace') return `replace operation does not apply: doc is missing key: ${path}: missing value`
  const adds = side === 'path' && op !== 'remove' && op !== 'test'
  const notANumber = `${adds ? `value was not a proper array index: '${key}': ` : ''}strconv.Atoi: parsing ${quote(key)}: invalid syntax`
  const badIndex = /^[+-]?\d+$/.test(key)
    ? `Unable to access invalid index: ${Number(key)}: invalid index referenced`
    : notANumber
  const why = kind === 'no-key' ? `Unable to remove nonexistent key: ${key}: missing value` : badIndex
  if (op === 'copy')
    return `${side === 'from' ? `error in copy for from: '${from}'` : 'error while adding value during copy'}: ${why}`
  return `error in ${op} for path: '${side === 'from' ? key : path}': ${why}`
}

function faultText({ op = '', path = '', from = '' }: JsonObject, fault: Fault): string {
  const operation = { op: plainText(op), path: plainText(path), from: plainText(from) }
  switch (fault.kind) {
    case 'no-pointer':
      return `${operation.op} operation failed to decode from: operation, missing from field: missing value`
    case 'no-parent':
      return missingParentText(operation, fault.side)
    case 'no-key':
    case 'no-index':
      return missingItemText(operation, fault)
    case 'too-large':
      return `Unable to complete the copy, the accumulated size increase of copy is ${fault.copied}, exceeding the limit ${COPY_LIMIT}`
    default:
      return `Unexpected kind: ${operation.op}`
  }
}

/** A `test` that fails drops the whole patch, and is no error. */
function patched(current: JsonObject, operations: JsonObject[]): Json {
  // In a mutation a test for null never holds, and nothing equals NaN.
  const strict = operations.map((one) => (one.op === 'test' && one.value === null ? { ...one, value: NaN } : one))
  try {
    return jsonPatch(current, strict)
  } catch (error) {
    if (!(error instanceof JsonPatchError) || !error.fault) throw error
    if (error.fault.kind === 'test-failed') return current
    throw new PatchFailure(`JSON Patch: ${faultText(operations[error.operation] ?? {}, error.fault)}`)
  }
}

function refuseUnknown(unknown: Path[]): void {
  if (unknown.length > 0) throw internalError(`strict decoding error: ${fieldFindings('unknown', unknown).join(', ')}`)
}

/** The server reads the result as the kind that it now claims to be, and fails later if that is another. */
function checkClaimedType(json: JsonObject, type: Resource, { release, catalog }: Cluster): void {
  const problem = claimedTypeProblem(json, type, release)
  if (!problem) {
    if (type.custom || (json.apiVersion || type.apiVersion) === type.apiVersion) return
    throw new Unmodelled('it changes the apiVersion')
  }
  const sibling = servedIn(release.minor).find(
    ({ apiVersion, kind }) => apiVersion === type.apiVersion && kind === json.kind,
  )
  if (!sibling) throw internalError(problem.replace('scheme "pkg/', 'scheme "k8s.io/kubernetes/pkg/'))
  refuseUnknown(decode(json, catalog.schemas.shape(sibling.type)).unknown)
  throw internalError(`failed to convert object: ${problem}`)
}

/** The decoded result, still without defaults. One that doesn't decode is refused whatever the failurePolicy. */
export function applyJsonPatch(
  operations: JsonObject[],
  current: JsonObject,
  type: Resource,
  cluster: Cluster,
): KubeObject {
  const json = patched(current, operations)
  if (!isObject(json)) throw internalError(notAnObject(json))
  checkClaimedType(json, type, cluster)
  // A custom object is pruned only on its way into storage, and metadata that can't be read is dropped.
  const { object, unknown, problem } = type.codec.decode(json, type.custom ? 'converter' : 'json', cluster.release)
  if (problem && (!type.custom || problem.path[0] !== 'metadata')) throw internalError(problem.message)
  if (type.custom) {
    if (problem) Reflect.deleteProperty(object.metadata, problem.path[1] ?? '')
    return { ...object, apiVersion: type.apiVersion }
  }
  refuseUnknown(unknown)
  return Object.assign(object, { apiVersion: type.apiVersion, kind: type.kind })
}
