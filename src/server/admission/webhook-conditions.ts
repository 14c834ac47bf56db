// Evaluates a webhook's matchConditions. It stands apart so that CEL loads only for a webhook that has some.
import { WorkAllowance } from '../../cel/index.ts'
import type { Context, Resource } from '../../kinds/kind.ts'
import type { MutatingWebhook as Webhook } from '../../schema/generated/types/admissionregistration-v1.ts'
import type { Attributes } from './policies/attributes.ts'
import { expressionsOf } from './policies/compiled.ts'
import { evaluateConditions } from './policies/conditions.ts'

/** One allowance for all webhooks of a request. */
const allowances = new WeakMap<Context, WorkAllowance>()

/** Whether the server would pass over a webhook whose rules and selectors match. */
export function isRuledOut(webhook: Webhook, matched: Resource, attributes: Attributes, context: Context): boolean {
  const { release } = context
  const { conditions, variables } = expressionsOf(webhook, release, release.enabled('StrictCostEnforcementForWebhooks'))
  const allowance = allowances.get(context) ?? new WorkAllowance()
  allowances.set(context, allowance)
  const caveat = (text: string): void => context.caveat(text)
  const { mismatch, error } = evaluateConditions(
    conditions,
    { owner: `the webhook ${webhook.name}`, variables, allowance, log: [], caveat },
    {
      object: attributes.object(matched),
      oldObject: attributes.oldObject(matched),
      params: null,
      request: attributes.request(matched, true),
      namespaceObject: null,
    },
  )
  return Boolean(mismatch) || (Boolean(error) && webhook.failurePolicy === 'Ignore')
}
