// A PATCH whose body is a JSON patch.
import { badRequest, Refusal } from '../errors/refusal.ts'
import { jsonPatch, JsonPatchError } from '../patch/json-patch.ts'
import type { Release } from '../releases/release.ts'
import { notA } from '../schema/misfit-text.ts'
import { isObject, sortedKeys, type Json, type JsonObject } from '../values/json.ts'
import type { Exchange } from './exchange.ts'
import type { Patched } from './patch-formats.ts'
import { fieldFindings } from './read-body.ts'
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

function holdsListWithNull(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.includes(null) || value.some(holdsListWithNull)
  return isObject(value) && Object.values(value).some(holdsListWithNull)
}

/** The server's patch library crashes on some `test` operations, depending on what stands at the path. */
function mayCrash({ op, path, value }: JsonObject, release: Release): boolean {
  if (op !== 'test') return false
  return value === undefined ? path === '' || release.before(35) : holdsListWithNull(value)
}

function runOperations(exchange: Exchange, current: JsonObject): Patched {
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

export function withJsonPatch(exchange: Exchange, current: JsonObject): Patched {
  try {
    return runOperations(exchange, current)
  } catch (error) {
    if (!(error instanceof JsonPatchError)) throw error
    const refusal = new Refusal(422, 'Invalid', 'the server rejected our request due to an error in our request', {})
    throw Object.assign(refusal.at([error.operation]), {
      hiddenCause: `Operation ${error.operation + 1} failed: ${error.message}.`,
    })
  }
}
