// How fast an autoscaler may scale up and down.
import { checkChoice } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { nanosOf } from '../../values/quantity.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type {
  HorizontalPodAutoscalerBehavior,
  HPAScalingPolicy,
  HPAScalingRules,
} from '../../schema/generated/types/autoscaling-v2.ts'

export const DIRECTIONS = ['scaleUp', 'scaleDown'] as const

export function defaultBehavior(behavior: HorizontalPodAutoscalerBehavior): void {
  const reason = 'Once an autoscaler has a behavior, the server fills in the rules for both directions.'
  const policy = (type: string, value: number): HPAScalingPolicy => ({ type, value, periodSeconds: 15 })
  const up = setDefault(behavior, 'scaleUp', {}, reason)
  const down = setDefault(behavior, 'scaleDown', {}, reason)
  setDefault(up, 'stabilizationWindowSeconds', 0, reason)
  setDefault(up, 'policies', [policy('Pods', 4), policy('Percent', 100)], reason)
  setDefault(down, 'policies', [policy('Percent', 100)], reason)
  for (const rules of [up, down]) setDefault(rules, 'selectPolicy', 'Max', reason)
}

function checkPolicy(policy: HPAScalingPolicy, field: Field): void {
  field.at('type').oneOf(policy.type, ['Percent', 'Pods'])
  for (const name of ['value', 'periodSeconds'] as const)
    if (policy[name] <= 0) field.at(name).invalid(policy[name], 'must be greater than zero')
  if (policy.periodSeconds > 1800)
    field.at('periodSeconds').invalid(policy.periodSeconds, 'must be less than or equal to 1800')
}

export function checkScalingRules(rules: HPAScalingRules | undefined, field: Field): void {
  if (!rules) return
  const { stabilizationWindowSeconds: seconds = 0, selectPolicy, policies = [], tolerance } = rules
  if (seconds < 0) field.at('stabilizationWindowSeconds').invalid(seconds, 'must be greater than or equal to zero')
  if (seconds > 3600) field.at('stabilizationWindowSeconds').invalid(seconds, 'must be less than or equal to 3600')
  checkChoice(selectPolicy, field.at('selectPolicy'), ['Disabled', 'Max', 'Min'])
  if (policies.length === 0) field.at('policies').required('must specify at least one Policy')
  policies.forEach((policy, index) => checkPolicy(policy, field.at('policies', index)))
  if (tolerance !== undefined && nanosOf(tolerance) < 0n)
    field.at('tolerance').invalid(tolerance, 'must be greater than or equal to 0')
}
