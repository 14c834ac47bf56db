// The hints for those who write admission policies, or meet one.
import { explainByAll, type Rule } from '../rule.ts'
import { atomicField } from './atomic.ts'
import { danglingBinding, missingParams, unboundMatch, unboundPolicy } from './bindings.ts'
import { falseValidation } from './false-validation.ts'
import { missingKey } from './missing-key.ts'
import { scaleBypass } from './scale.ts'
import { unknownField } from './unknown-field.ts'
import { unsettledMutation } from './unsettled.ts'

const ON_FAILURE: Rule[] = [falseValidation, missingKey, atomicField, missingParams]

/** One rule, as a write can fail several policies in several ways. */
export const POLICY_REFUSAL_RULES: Rule[] = [
  {
    id: 'admission-policies/denied',
    applies: (facts) => ON_FAILURE.some((rule) => rule.applies(facts)),
    explain: (situation) => explainByAll(ON_FAILURE, situation),
  },
]

export const POLICY_ACCEPTANCE_RULES: Rule[] = [
  ...ON_FAILURE,
  unboundMatch,
  scaleBypass,
  unsettledMutation,
  unboundPolicy,
  danglingBinding,
  unknownField,
]
