import { checkRequiredChoice } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { isRepeat } from '../../values/lists.ts'
import { labelValue, qualifiedName } from '../../checks/names.ts'
import type { Taint } from '../../schema/generated/types/core-v1.ts'

export function checkTaints(taints: Partial<Taint>[], field: Field): void {
  const seen = new Set<string>()
  taints.forEach((taint, index) => {
    const { key = '', value = '', effect = '' } = taint
    const at = field.at(index)
    at.at('key').invalid(key, qualifiedName(key, field.release))
    const problems = labelValue(value, field.release)
    if (problems.length > 0) at.at('value').invalid(value, problems.join(';'))
    checkRequiredChoice(effect, at.at('effect'), ['NoSchedule', 'PreferNoSchedule', 'NoExecute'])
    if (isRepeat(seen, JSON.stringify([key, effect])))
      at.duplicate(taint, 'taints must be unique by key and effect pair')
  })
}
