// Carries what a policy made of an object back into the request.
import type { Context, KubeObject, Resource } from '../../../../kinds/kind.ts'
import type { ManagedFieldsEntry } from '../../../../schema/generated/types/meta-v1.ts'
import { quote } from '../../../../values/go-text.ts'
import { isObject, put, type JsonObject } from '../../../../values/json.ts'
import { valueAt } from '../../../../values/path.ts'
import { convert } from '../../../versions.ts'
import type { Attributes } from '../attributes.ts'

/** Changes the review's object in place. `mutated` is of the type that a rule for `matched` sees. Its parts are taken over, not copied. */
export function writeBack(
  mutated: KubeObject,
  matched: Resource,
  { review, surroundings, subresource }: Attributes,
): void {
  const target: JsonObject = review.object
  const replicasPath = subresource === 'scale' ? review.resource.rules.scale?.replicasPath : undefined
  if (replicasPath) {
    const holder = valueAt(target, replicasPath.slice(0, -1))
    if (isObject(holder)) put(holder, `${replicasPath.at(-1)}`, valueAt(mutated, ['spec', 'replicas']) ?? 0)
    return
  }
  const converted = convert(mutated, matched, review.resource, surroundings.cluster.release)
  for (const key of Object.keys(target)) delete target[key]
  for (const [key, value] of Object.entries(converted)) put(target, key, value)
}

function entryProblem({ operation, apiVersion, fieldsType }: ManagedFieldsEntry, index: number): string | undefined {
  if (operation !== 'Apply' && operation !== 'Update') return 'operation must be `Apply` or `Update`'
  if (!apiVersion) return 'apiVersion must not be empty'
  if (!fieldsType) return `missing fieldsType in managed fields entry ${index}`
  return fieldsType === 'FieldsV1'
    ? undefined
    : `invalid fieldsType ${quote(fieldsType)} in managed fields entry ${index}`
}

/** Puts `before` back if a mutation has left managedFields unreadable. */
export function mendManagedFields(
  { metadata }: KubeObject,
  before: ManagedFieldsEntry[] | undefined,
  context: Context,
): void {
  const problem = metadata.managedFields?.map(entryProblem).find(Boolean)
  if (!problem) return
  metadata.managedFields = before
  context.warn(
    `.metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: ${problem}`,
  )
}
