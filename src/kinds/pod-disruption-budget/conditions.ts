// The rules for the standard `conditions` of a status.
import type { Field } from '../../errors/field.ts'
import { byteLength } from '../../values/json.ts'
import { patternProblem, qualifiedName } from '../../checks/names.ts'
import type { Condition } from '../../schema/generated/types/meta-v1.ts'

const REASON_PROBLEM = patternProblem(
  "a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_'",
  '[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?',
  'my_name',
  'MY_NAME',
  'MyName',
  'ReasonA,ReasonB',
  'ReasonA:ReasonB',
)

function checkCondition(
  { type, status, observedGeneration, lastTransitionTime, reason, message }: Condition,
  field: Field,
): void {
  field.at('type').invalid(type, qualifiedName(type, field.release))
  field.at('status').oneOf(status, ['False', 'True', 'Unknown'])
  if ((observedGeneration ?? 0) < 0)
    field.at('observedGeneration').invalid(observedGeneration, 'must be greater than or equal to zero')
  const mustBeSet = field.release.since(34) ? '' : 'must be set'
  if (!lastTransitionTime) field.at('lastTransitionTime').required(mustBeSet)
  if (reason === '') field.at('reason').required(mustBeSet)
  else if (!/^[A-Za-z]([\w,:]*\w)?$/.test(reason)) field.at('reason').invalid(reason, REASON_PROBLEM)
  if (byteLength(reason) > 1024) field.at('reason').tooLong(1024)
  if (byteLength(message) > 32 * 1024) field.at('message').tooLong(32 * 1024)
}

export function checkConditions(conditions: Condition[] | undefined, field: Field): void {
  const seen = new Set<string>()
  conditions?.forEach((condition, index) => {
    if (seen.has(condition.type)) field.at(index, 'type').duplicate(condition.type)
    seen.add(condition.type)
    checkCondition(condition, field.at(index))
  })
}
