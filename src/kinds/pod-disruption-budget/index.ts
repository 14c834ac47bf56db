import { checkChoice, checkCounters } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { checkSelector, isUsable } from '../../checks/selector.ts'
import type { PodDisruptionBudget } from '../../schema/generated/types/policy-v1.ts'
import type { Kind } from '../kind.ts'
import { preparation } from '../shared/preparation.ts'
import { dropGatedFields, keepSpec } from '../shared/strategy.ts'
import { checkShare } from '../shared/workload/amounts.ts'
import { checkConditions } from './conditions.ts'

const EMPTY_STATUS = { disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0 }

function check({ spec }: PodDisruptionBudget, old: PodDisruptionBudget | undefined, root: Field): void {
  const { minAvailable, maxUnavailable, selector, unhealthyPodEvictionPolicy: policy } = spec
  const field = root.at('spec')
  if (minAvailable !== undefined && maxUnavailable !== undefined)
    field.invalid(spec, 'minAvailable and maxUnavailable cannot be both set')
  checkShare(minAvailable, field.at('minAvailable'))
  checkShare(maxUnavailable, field.at('maxUnavailable'))
  checkSelector(selector, field.at('selector'), !isUsable(old?.spec.selector, field))
  checkChoice(policy, field.at('unhealthyPodEvictionPolicy'), ['AlwaysAllow', 'IfHealthyBudget'])
}

export const kind: Kind<PodDisruptionBudget> = {
  needsResourceVersion: true,
  ...preparation<PodDisruptionBudget>(EMPTY_STATUS, ({ spec }, old, { release }) =>
    dropGatedFields(spec, old?.spec, { unhealthyPodEvictionPolicy: 'PDBUnhealthyPodEvictionPolicy' }, release),
  ),
  validate: (budget, root) => check(budget, undefined, root),
  validateUpdate: check,
  subresources: {
    status: {
      resetFields: [['spec']],
      prepareUpdate: keepSpec,
      validateUpdate({ status }, _old, root, { apiVersion }) {
        checkConditions(status.conditions, root.at('status', 'conditions'))
        if (apiVersion === 'policy/v1beta1') return
        checkCounters(
          status,
          ['disruptionsAllowed', 'currentHealthy', 'desiredHealthy', 'expectedPods'],
          root.at('status'),
        )
      },
    },
  },
}
