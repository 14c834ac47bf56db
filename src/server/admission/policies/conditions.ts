// The `matchConditions` of a policy or a webhook.
import { aggregate } from '../../../errors/field-error.ts'
import { Batch, errorOf, OUT_OF_BUDGET, valueOf, type Inputs, type Setting } from './batch.ts'
import type { Expression } from './compiled.ts'
import type { Failure, Mismatch } from './record.ts'

const CONDITIONS_BUDGET = 2_500_000

/** Neither part is there if all conditions hold. A false one wins over an error in another. */
export function evaluateConditions(
  conditions: Expression[],
  setting: Setting,
  inputs: Inputs,
): { mismatch?: Mismatch; error?: Omit<Failure, 'actions'> } {
  if (conditions.length === 0) return {}
  const options = { budget: CONDITIONS_BUDGET, hasAuthorizer: true }
  const batch = new Batch(setting, { ...inputs, namespaceObject: null }, options)
  const records = batch.evaluateAll(conditions)
  if (batch.isOverBudget) return { error: { message: OUT_OF_BUDGET, cause: 'budget', expression: records.at(-1) } }
  const unmet = records.find((record) => valueOf(record) === false)
  if (unmet) return { mismatch: { reason: 'condition', name: unmet.name ?? '' } }
  const errors = records.map(errorOf).filter((error) => error !== undefined)
  if (errors.length === 0) return {}
  return { error: { message: aggregate(errors), cause: 'expression', expression: records.find(errorOf) } }
}
