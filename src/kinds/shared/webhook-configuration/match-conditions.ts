// The checks of `matchConditions`. CEL loads when a manifest first has one.
import { checkItemCount, checkRequiredName, sameMeaning } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { jsonText } from '../../../values/go-text.ts'
import type { Json } from '../../../values/json.ts'
import { isRepeat } from '../../../values/lists.ts'
import { qualifiedName } from '../../../checks/names.ts'
import type { MatchCondition, MutatingWebhook } from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { Context } from '../../kind.ts'

let compiler: typeof import('./expression.ts') | undefined

export async function loadFor(submitted: Json): Promise<void> {
  if (!compiler && /matchConditions/i.test(jsonText(submitted))) compiler = await import('./expression.ts')
}

const conditionsOf = (webhooks: MutatingWebhook[]): MatchCondition[][] =>
  webhooks.map(({ matchConditions = [] }) => matchConditions)

/** Nothing where an update leaves all conditions as they are stored: the server then checks none. */
export function conditionsCheck(
  webhooks: MutatingWebhook[],
  stored: MutatingWebhook[],
  context: Context,
): ((conditions: MatchCondition[], field: Field) => void) | undefined {
  const before = conditionsOf(stored)
  if (sameMeaning(conditionsOf(webhooks), before)) return undefined
  const known = new Set(before.flat().map(({ expression }) => expression))
  return (conditions, field) => {
    checkItemCount(conditions.length, field, 64)
    const names = new Set<string>()
    conditions.forEach(({ name, expression }, index) => {
      const [at, source] = [field.at(index), expression.trim()]
      if (source) compiler!.checkExpression(source, known.has(source), at.at('expression'), context)
      else at.at('expression').required()
      checkRequiredName(name, at.at('name'), qualifiedName)
      if (name && isRepeat(names, name)) at.at('name').duplicate(name)
    })
  }
}
