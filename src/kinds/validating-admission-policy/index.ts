import type { Field } from '../../errors/field.ts'
import { change } from '../../provenance/reasons.ts'
import { clone } from '../../values/json.ts'
import type { Kind } from '../kind.ts'
import { checkConditions } from '../pod-disruption-budget/conditions.ts'
import { defaultPolicy } from '../shared/admission-policy/policy.ts'
import { checkReservedName, reservedNameWarnings } from '../shared/admission-policy/reserved-name.ts'
import type { ValidatingPolicy } from '../shared/admission-policy/types.ts'
import { preparation } from '../shared/preparation.ts'
import { keepSpec } from '../shared/strategy.ts'
import { validate } from './validation.ts'

const KEPT_METADATA = ['labels', 'annotations', 'finalizers', 'ownerReferences'] as const

function keepAllButStatus(policy: ValidatingPolicy, old: ValidatingPolicy): void {
  keepSpec(policy, old)
  const reason = 'Kept from the existing object: a write to the status subresource ignores the metadata.'
  for (const key of KEPT_METADATA) change(policy.metadata, key, clone(old.metadata[key]), reason)
}

function checkStatus({ typeChecking, conditions }: ValidatingPolicy['status'], field: Field): void {
  typeChecking?.expressionWarnings?.forEach(({ warning, fieldRef }, index) => {
    const at = field.at('typeChecking', 'expressionWarnings', index)
    if (!warning) at.at('warning').required()
    if (!fieldRef.trim()) at.at('fieldRef').required()
  })
  checkConditions(conditions, field.at('conditions'))
}

export const kind: Kind<ValidatingPolicy> = {
  needsResourceVersion: true,
  defaults: defaultPolicy,
  ...preparation<ValidatingPolicy>({}, () => undefined),
  validate(policy, root, context) {
    validate(policy, undefined, root, context)
    checkReservedName(policy, root)
  },
  validateUpdate: validate,
  warnings: reservedNameWarnings,
  subresources: {
    status: {
      resetFields: [['spec'], ['metadata']],
      prepareUpdate: keepAllButStatus,
      validateUpdate({ status }, _old, root, context) {
        checkStatus(status, root.at('status'))
        if (status.typeChecking?.expressionWarnings?.some(({ fieldRef }) => !/^\s*(\w|\.|\[\d+\])*\s*$/.test(fieldRef)))
          context.caveat("A fieldRef in the status wasn't checked for being a JSONPath.")
      },
      warnings: reservedNameWarnings,
    },
  },
}
