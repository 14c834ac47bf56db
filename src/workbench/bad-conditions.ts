import type { Write } from '../engine/write.ts'
import { isObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'

/** The conditions of a CRD, with the status that means trouble. */
const BAD_CONDITIONS = new Map([
  ['NonStructuralSchema', 'True'],
  ['NamesAccepted', 'False'],
  ['KubernetesAPIApprovalPolicyConformant', 'False'],
])

/** What is wrong with a CRD that the server accepted. */
export function badConditionsOf({
  accepted,
  current,
  address,
}: Write): { type: string; status: string; message: string }[] {
  const conditions = valueAt(current, ['status', 'conditions'])
  if (!accepted || address?.resource.kind !== 'CustomResourceDefinition' || !Array.isArray(conditions)) return []
  return conditions.filter(isObject).flatMap(({ type, status, message }) => {
    if (typeof type !== 'string' || typeof status !== 'string' || BAD_CONDITIONS.get(type) !== status) return []
    return [{ type, status, message: typeof message === 'string' ? message : '' }]
  })
}
