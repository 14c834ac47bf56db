// `kubectl apply --server-side`, and how it takes an object over from client-side apply.
import type { JsonObject } from '../field/json.ts'
import { valueAt } from '../field/path.ts'
import { FieldSet } from '../ownership/field-set.ts'
import { LAST_APPLIED, lastAppliedText } from '../ownership/last-applied.ts'
import { readManagers, writeManagers, type Manager } from '../ownership/managers.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import { send, validationOf, type Attempt, type Call, type Sent } from './call.ts'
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

const managersOf = (object: JsonObject): Manager[] =>
  readManagers(valueAt(object, ['metadata', 'managedFields']) as ManagedFieldsEntry[] | undefined) ?? []

/** Those who wrote the annotation by an update: client-side appliers, under whatever name. */
const clientSideNames = (managers: Manager[]): string[] =>
  managers
    .filter(({ operation, fields }) => operation === 'Update' && !fields.intersection(ANNOTATION).isEmpty)
    .map(({ name }) => name)

/** The client-side appliers' fields go to the server-side one. */
function migrated(managers: Manager[], applier: string): Manager[] {
  const names = clientSideNames(managers)
  const isClientSide = ({ name, operation, subresource }: Manager): boolean =>
    operation === 'Update' && !subresource && names.includes(name)
  return managers
    .filter((manager) => !isClientSide(manager))
    .map((manager) => {
      if (manager.name !== applier || manager.operation !== 'Apply' || manager.subresource) return manager
      const inherited = managers.filter((other) => isClientSide(other) && other.apiVersion === manager.apiVersion)
      return { ...manager, fields: inherited.reduce((all, { fields }) => all.union(fields), manager.fields) }
    })
}

async function migrate(call: Call, first: Sent): Promise<Sent[]> {
  const { request, response } = first
  const sent: Sent[] = []
  let object = response.object!
  if (clientSideNames(managersOf(object)).length === 0) return sent
  const text = lastAppliedText(object)
  if (request.fieldManager === MANAGER && text !== undefined) {
    // A manager of its own keeps the annotation from being pruned with the other migrated fields.
    const {
      resource: { apiVersion, kind },
      name,
      namespace,
    } = call.address
    const body = {
      apiVersion,
      kind,
      metadata: { name, ...(namespace && { namespace }), annotations: { [LAST_APPLIED]: text } },
    }
    sent.push(await send(call, { ...request, body, fieldManager: 'kubectl-last-applied', force: false }))
    object = sent[0]!.response.object ?? object
  }
  const entries = writeManagers(migrated(managersOf(object), request.fieldManager!)) ?? []
  const body = [
    { op: 'replace', path: '/metadata/managedFields', value: entries },
    { op: 'replace', path: '/metadata/resourceVersion', value: valueAt(object, ['metadata', 'resourceVersion']) },
  ]
  sent.push(await send(call, { ...request, format: 'json', body }), await send(call, request))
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
