import { checkRequiredChoice } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import type { Mutation } from '../../schema/generated/types/admissionregistration-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { ExpressionChecker } from '../shared/admission-expressions/checker.ts'
import { checkMutatingOperations } from '../shared/admission-policy/match-resources.ts'
import { PATCH_TYPES, patchTypeOf } from '../shared/admission-policy/patch-types.ts'
import {
  checkPolicyConditions,
  checkTargets,
  checkVariables,
  defaultPolicy,
} from '../shared/admission-policy/policy.ts'
import { checkReservedName, reservedNameWarnings } from '../shared/admission-policy/reserved-name.ts'
import type { MutatingPolicy } from '../shared/admission-policy/types.ts'
import { countSpecChange, startGeneration } from '../shared/strategy.ts'

function checkMutation(mutation: Mutation, field: Field, checker: ExpressionChecker): void {
  const patchType = patchTypeOf(mutation)
  const names = PATCH_TYPES.map(({ name }) => name)
  if (!patchType) return checkRequiredChoice(mutation.patchType, field.at('patchType'), names)
  const { name, key, role } = patchType
  const source = mutation[key]?.expression?.trim()
  if (!mutation[key]) field.at(key).required(`must be specified when patchType is ${name}`)
  else if (!source) field.at(key, 'expression').required()
  else checker.check(source, role, field.at(key, 'expression'))
  for (const other of PATCH_TYPES)
    if (other !== patchType && mutation[other.key])
      field.at(other.key).invalid(`{${other.key}}`, `must not be specified when patchType is ${name}`)
}

function validate(policy: MutatingPolicy, old: MutatingPolicy | undefined, root: Field, context: Context): void {
  const { paramKind, matchConstraints, variables = [], mutations = [], reinvocationPolicy } = policy.spec
  const field = root.at('spec')
  checkTargets(policy, root)
  checkMutatingOperations(matchConstraints, field.at('matchConstraints'))
  checkPolicyConditions(policy, old, root, context)
  const checker = new ExpressionChecker(context, {
    hasParams: paramKind !== undefined,
    hasVariables: true,
    // The server checks a JSON patch as a new expression even if it is stored already.
    stored: old?.spec.mutations?.map(({ applyConfiguration }) => applyConfiguration?.expression?.trim() ?? '') ?? [],
  })
  checkVariables(variables, field.at('variables'), checker)
  if (mutations.length === 0) field.at('mutations').required('mutations must contain at least one item')
  mutations.forEach((mutation, index) => checkMutation(mutation, field.at('mutations', index), checker))
  checkRequiredChoice(reinvocationPolicy, field.at('reinvocationPolicy'), ['IfNeeded', 'Never'])
}

export const kind: Kind<MutatingPolicy> = {
  needsResourceVersion: true,
  defaults: defaultPolicy,
  prepareCreate: startGeneration,
  prepareUpdate: countSpecChange,
  validate(policy, root, context) {
    validate(policy, undefined, root, context)
    checkReservedName(policy, root)
  },
  validateUpdate: validate,
  warnings: reservedNameWarnings,
}
