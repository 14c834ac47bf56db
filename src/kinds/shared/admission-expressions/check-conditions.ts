// The checks of `matchConditions`, in a policy or a webhook.
import { checkItemCount, checkRequiredName } from '../../../checks/common.ts'
import { qualifiedName } from '../../../checks/names.ts'
import type { Field } from '../../../errors/field.ts'
import type { MatchCondition } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { isRepeat } from '../../../values/lists.ts'
import type { Context } from '../../kind.ts'
import { ExpressionChecker } from './checker.ts'

const MOST_CONDITIONS = 64

export function checkConditions(
  conditions: MatchCondition[],
  field: Field,
  { stored, hasParams }: { stored: MatchCondition[]; hasParams: boolean },
  context: Context,
): void {
  const checker = new ExpressionChecker(context, {
    hasParams,
    hasVariables: false,
    stored: stored.map(({ expression }) => expression),
  })
  checkItemCount(conditions.length, field, MOST_CONDITIONS)
  const names = new Set<string>()
  conditions.forEach(({ name, expression }, index) => {
    const at = field.at(index)
    if (expression.trim()) checker.check(expression.trim(), 'condition', at.at('expression'))
    else at.at('expression').required()
    checkRequiredName(name, at.at('name'), qualifiedName)
    if (name && isRepeat(names, name)) at.at('name').duplicate(name)
  })
}
