import { checkName } from '../../../checks/common.ts'
import { Printed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { labelValue, qualifiedName } from '../../../checks/names.ts'
import type { Toleration } from '../../../schema/generated/types/core-v1.ts'

export function checkTolerations(tolerations: Toleration[] | undefined, field: Field): void {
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
      const problems = labelValue(value)
      if (problems.length > 0) atOperator.invalid(value, problems.join(';'))
    } else atOperator.unsupported(operator, ['Equal', 'Exists'])
    if (effect) at.at('effect').oneOf(effect, ['NoSchedule', 'PreferNoSchedule', 'NoExecute'])
  })
}
