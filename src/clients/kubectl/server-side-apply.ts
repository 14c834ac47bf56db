// `kubectl apply --server-side`, and how it takes an object over from client-side apply.
import type { JsonObject } from '../../values/json.ts'
import { FieldSet } from '../../ownership/field-set.ts'
import { LAST_APPLIED, lastAppliedText } from '../../ownership/last-applied.ts'
import type { Manager } from '../../ownership/managers.ts'
import { send, validationOf, type Attempt, type Call, type Sent } from '../call.ts'
import { handOverPatch, managersOf } from '../hand-over.ts'
import { deletionNotices } from './client-side-apply.ts'
import { reported } from './terminal.ts'

const MANAGER = 'kubectl'
const ANNOTATION = FieldSet.ofFields([['metadata', 'annotations', LAST_APPLIED]])
const CONFLICT_ADVICE = `Please review the fields above--they currently have other managers. Here
are the ways you can resolve this warning:
* If you intend to manage all of these fields, please re-run the apply
  command with the \`--force-conflicts\` flag.
* If you do not intend to manage all of the fields, please edit your
  manifest to remove references to the fields that should keep their
  current managers.
* You may co-own fields by updating your manifest to match the existing
  value; in this case, you'll become the manager if the other manager(s)
  stop managing the field (remove it from their configuration).
See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts`

const annotationOwners = (object: JsonObject, wanted: Manager['operation']): string[] =>
  managersOf(object)
    .filter(({ operation, fields }) => operation === wanted && !fields.intersection(ANNOTATION).isEmpty)
    .map(({ name }) => name)

async function migrate(call: Call, { request, response }: Sent): Promise<Sent[]> {
  const sent: Sent[] = []
  let object = response.object!
  const text = lastAppliedText(object)
  if (request.fieldManager === MANAGER && text !== undefined && annotationOwners(object, 'Apply').length === 0) {
    // A manager of its own keeps the annotation from being pruned with the other migrated fields.
    const { resource, name, namespace } = call.address
    const metadata = { name, ...(namespace && { namespace }), annotations: { [LAST_APPLIED]: text } }
    const body = { apiVersion: resource.apiVersion, kind: resource.kind, metadata }
    sent.push(await send(call, { ...request, body, fieldManager: 'kubectl-last-applied', force: false }))
    object = sent[0]!.response.object ?? object
  }
  // Whoever wrote the annotation by an update is a client-side applier, and hands its fields over.
  const body = handOverPatch(object, annotationOwners(object, 'Update'), request)
  if (body) sent.push(await send(call, { ...request, format: 'json', body }), await send(call, request))
  // kubectl only warns if a later request fails.
  return sent.filter(({ response: { refusal } }) => !refusal)
}

export async function serverSideApply(call: Call, body: JsonObject): Promise<Attempt> {
  const { fieldManager, force } = call.step
  const first = await send(call, {
    method: 'PATCH',
    format: 'apply',
    body,
    fieldManager: fieldManager || MANAGER,
    force,
    validation: validationOf(call),
  })
  const attempt = reported(first, 'serverside-applied')
  const { refusal, object } = first.response
  if (refusal?.status.code === 409) return { ...attempt, message: `error: ${refusal.message}\n${CONFLICT_ADVICE}` }
  if (refusal?.status.code === 415)
    return { ...attempt, message: `error: Server-side apply not available on the server: (${refusal.message})` }
  if (!object) return attempt
  return { ...attempt, sent: [first, ...(await migrate(call, first))], notices: deletionNotices(object, call.address) }
}
