import { checkName } from '../../../checks/common.ts'
import { Printed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import type { Release } from '../../../releases/release.ts'
import { quote } from '../../../values/go-text.ts'
import { labelValue, qualifiedName } from '../../../checks/names.ts'
import type { PodSpec, Toleration } from '../../../schema/generated/types/core-v1.ts'
import { readInteger } from '../../../values/integer.ts'

const isComparison = (operator: string | undefined): boolean => operator === 'Lt' || operator === 'Gt'

/** Whether `Lt` and `Gt` are operators: under their gate, or where the stored spec has one. */
export const allowsComparisons = (old: PodSpec | undefined, release: Release): boolean =>
  release.enabled('TaintTolerationComparisonOperators') ||
  (old?.tolerations?.some(({ operator }) => isComparison(operator)) ?? false)

function checkComparedValue(value: string, field: Field): void {
  if (!value) field.invalid(value, 'must be non-empty')
  else if (!/^(?:0|-?[1-9]\d*)$/.test(value)) field.invalid(value, 'must be a valid decimal integer in canonical form')
  const number = readInteger(value, 'ParseInt')
  if (typeof number !== 'bigint') field.invalid(value, number.problem)
}

export function checkTolerations(tolerations: Toleration[] | undefined, field: Field, mayCompare = false): void {
  tolerations?.forEach(({ key, operator = '', value = '', effect = '', tolerationSeconds }, index) => {
    const at = field.at(index)
    const atOperator = at.at('operator')
    checkName(key, at.at('key'), qualifiedName)
    if (!key && operator !== 'Exists')
      atOperator.invalid(
        operator,
        'operator must be Exists when `key` is empty, which means "match all values and all keys"',
      )
    if (tolerationSeconds !== undefined && effect !== 'NoExecute')
      at.at('effect').invalid(effect, "effect must be 'NoExecute' when `tolerationSeconds` is set")
    if (operator === 'Exists') {
      const shown = new Printed(
        `core.Toleration{Key:${quote(key ?? '')}, Operator:"Exists", Value:${quote(value)}, Effect:${quote(effect)}}`,
      )
      if (value)
        atOperator.invalid(field.release.since(32) ? value : shown, "value must be empty when `operator` is 'Exists'")
    } else if (operator === '' || operator === 'Equal') {
      const problems = labelValue(value, field.release)
      if (problems.length > 0) atOperator.invalid(value, problems.join(';'))
    } else if (!isComparison(operator) || field.release.before(35))
      atOperator.unsupported(operator, ['Equal', 'Exists'])
    else if (mayCompare) checkComparedValue(value, at.at('value'))
    else atOperator.unsupported(operator, ['Equal', 'Exists', 'Lt', 'Gt'])
    if (effect) at.at('effect').oneOf(effect, ['NoSchedule', 'PreferNoSchedule', 'NoExecute'])
  })
}
