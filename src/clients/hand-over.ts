// How a client that moves to server-side apply takes over the fields that it used to write by updates.
import { readManagers, writeManagers, type Manager } from '../ownership/managers.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import type { WriteRequest } from '../server/request.ts'
import type { Json, JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'

export const managersOf = (object: JsonObject): Manager[] =>
  readManagers(valueAt(object, ['metadata', 'managedFields']) as ManagedFieldsEntry[] | undefined) ?? []

/** The JSON patch that gives the fields of these updaters to the applier. Nothing if none of them owns any. */
export function handOverPatch(
  object: JsonObject,
  updaters: string[],
  { fieldManager = '', subresource }: Pick<WriteRequest, 'fieldManager' | 'subresource'>,
): Json | undefined {
  const managers = managersOf(object)
  const here = managers.filter((manager) => manager.subresource === subresource)
  const givers = here.filter(({ name, operation }) => operation === 'Update' && updaters.includes(name))
  const [firstGiver] = givers
  if (!firstGiver) return undefined
  const own = here.find(({ name, operation }) => operation === 'Apply' && name === fieldManager)
  const heir: Manager = own ?? { ...firstGiver, name: fieldManager, operation: 'Apply' }
  const fields = givers
    .filter(({ apiVersion }) => apiVersion === heir.apiVersion)
    .reduce((all, manager) => all.union(manager.fields), heir.fields)
  const others = managers.filter((manager) => manager !== own && !givers.includes(manager))
  return [
    { op: 'replace', path: '/metadata/managedFields', value: writeManagers([...others, { ...heir, fields }]) ?? [] },
    { op: 'replace', path: '/metadata/resourceVersion', value: valueAt(object, ['metadata', 'resourceVersion']) },
  ]
}
