// Helm's two ways of writing one object. An attempt's message is that object's part of Helm's error.
import { mergeDifference } from '../../patch/merge-patch.ts'
import { PatchError, UnknownFieldError } from '../../patch/patch-error.ts'
import { threeWayStrategicPatch } from '../../patch/strategic-diff.ts'
import { typeName } from '../../schema/resources.ts'
import type { Address } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import { isEmpty, type JsonObject } from '../../values/json.ts'
import { send, validationOf, type Attempt, type Call, type Sent } from '../call.ts'
import { handOverPatch } from '../hand-over.ts'
import { addressProblem } from '../kubectl/each-manifest.ts'
import { withMetadata } from '../kubectl/simple-verbs.ts'
import { patchTypeOf } from './go-types.ts'
import { versionOf } from './version.ts'

export const HELM_MANAGER = 'helm'

export interface Update {
  /** The object in the revision that Helm starts from. */
  original: JsonObject
  wanted: JsonObject
  live: JsonObject
}

export interface Writer {
  create(call: Call, wanted: JsonObject): Promise<Attempt>
  update(call: Call, update: Update): Promise<Attempt>
}

export const failed = (message: string): Attempt => ({ code: 0, sent: [], message, problem: { message } })

function attemptOf(sent: Sent, context: string): Attempt {
  const { code, refusal } = sent.response
  return { code, sent: [sent], message: refusal ? context + refusal.message : '' }
}

const objectText = ({ resource, namespace = '', name }: Address, kind = resource.kind): string =>
  `${namespace}/${name} ${typeName({ apiVersion: resource.apiVersion, kind })}`

async function apply(call: Call, body: JsonObject): Promise<Attempt> {
  const { address, step } = call
  const object = objectText(address, typeof body.kind === 'string' ? body.kind : undefined)
  const failure = `server-side apply failed for object ${object}: `
  const problem = addressProblem(address, step.verb)
  if (problem) return failed(failure + problem)
  const sent = await send(call, {
    method: 'PATCH',
    format: 'apply',
    body,
    fieldManager: HELM_MANAGER,
    force: step.force,
    validation: validationOf(call),
  })
  const { code, refusal } = sent.response
  if (code === 415) return attemptOf(sent, 'server-side apply not available on the server: ')
  const isConflict = refusal?.status.reason === 'Conflict'
  return attemptOf(sent, isConflict ? `conflict occurred while applying object ${object}: ` : failure)
}

export const SERVER_SIDE: Writer = { create: apply, update: (call, { wanted }) => apply(call, wanted) }

/** An install that adopts first takes over the fields that Helm 3 wrote. */
export const SERVER_SIDE_ADOPTING: Writer = {
  create: apply,
  async update(call, { wanted, live }) {
    const request = { fieldManager: HELM_MANAGER, validation: validationOf(call) }
    const body = handOverPatch(live, [HELM_MANAGER], request)
    if (!body) return apply(call, wanted)
    const handOver = await send(call, { ...request, method: 'PATCH', format: 'json', body })
    if (handOver.response.refusal)
      return attemptOf(handOver, `failed to patch object to upgrade CSA field manager ${objectText(call.address)}: `)
    const applied = await apply(call, wanted)
    return { ...applied, sent: [handOver, ...applied.sent] }
  },
}

const patchErrorText = (error: PatchError): string =>
  error instanceof UnknownFieldError
    ? `unable to find api field in struct ${error.struct} for the json field ${quote(error.field)}`
    : error.message

/** Without a type, or for a manifest that doesn't fit it, Helm compares the two revisions and ignores the live object. */
async function patch(call: Call, { original, wanted, live }: Update): Promise<Attempt> {
  const { resource, name } = call.address
  const shape = await patchTypeOf(resource, wanted, call.server.release, versionOf(call.step))
  let body: JsonObject
  try {
    body = shape ? threeWayStrategicPatch(original, wanted, live, shape) : mergeDifference(original, wanted)
  } catch (error) {
    if (!(error instanceof PatchError)) throw error
    return failed(`failed to create patch: ${patchErrorText(error)}`)
  }
  const threeWay = { lastApplied: original, submitted: wanted, live, patch: body }
  if (isEmpty(body)) return { code: 200, sent: [], message: '', threeWay }
  const format = shape ? 'strategic' : 'merge'
  const sent = await send(call, { method: 'PATCH', format, body, fieldManager: HELM_MANAGER })
  return { ...attemptOf(sent, `cannot patch ${quote(name)} with kind ${resource.kind}: `), threeWay }
}

export const CLIENT_SIDE: Writer = {
  async create(call, wanted) {
    const body = withMetadata(wanted, { resourceVersion: undefined })
    return attemptOf(await send(call, { method: 'POST', format: 'object', body, fieldManager: HELM_MANAGER }), '')
  },
  update: patch,
}
