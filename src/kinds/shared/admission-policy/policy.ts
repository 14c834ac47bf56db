// The defaults and checks that the two kinds of policy share.
import { isReserved } from '../../../cel/index.ts'
import { checkChoice, sameMeaning } from '../../../checks/common.ts'
import { dnsSubdomain } from '../../../checks/names.ts'
import type { Field } from '../../../errors/field.ts'
import { setDefault } from '../../../provenance/reasons.ts'
import type { Variable } from '../../../schema/generated/types/admissionregistration-v1.ts'
import type { Context } from '../../kind.ts'
import { checkConditions } from '../admission-expressions/check-conditions.ts'
import type { ExpressionChecker } from '../admission-expressions/checker.ts'
import { checkBasicMetadata } from '../metadata.ts'
import { checkMatchResources, defaultMatchResources } from './match-resources.ts'
import { checkParamKind } from './params.ts'
import type { Policy } from './types.ts'

export function defaultPolicy({ spec }: Policy): void {
  setDefault(spec, 'failurePolicy', 'Fail')
  defaultMatchResources(spec.matchConstraints)
}

/** The metadata, and the parts of the spec that say which requests the policy is for. */
export function checkTargets({ metadata, spec }: Policy, root: Field): void {
  const field = root.at('spec')
  checkBasicMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkChoice(spec.failurePolicy, field.at('failurePolicy'), ['Fail', 'Ignore'])
  if (spec.paramKind) checkParamKind(spec.paramKind, field.at('paramKind'))
  if (!spec.matchConstraints) return field.at('matchConstraints').required()
  checkMatchResources(spec.matchConstraints, field.at('matchConstraints'))
  if (!spec.matchConstraints.resourceRules?.length) field.at('matchConstraints', 'resourceRules').required()
}

/** An update that leaves the conditions and the paramKind as they are stored has no condition checked. */
export function checkPolicyConditions({ spec }: Policy, old: Policy | undefined, root: Field, context: Context): void {
  const stored = old?.spec.matchConditions ?? []
  if (old && sameMeaning(spec.matchConditions, stored) && sameMeaning(spec.paramKind, old.spec.paramKind)) return
  const options = { stored, hasParams: spec.paramKind !== undefined }
  checkConditions(spec.matchConditions ?? [], root.at('spec', 'matchConditions'), options, context)
}

export function checkVariables(variables: Variable[], field: Field, checker: ExpressionChecker): void {
  variables.forEach(({ name, expression }, index) => {
    const at = field.at(index)
    if (!name.trim()) at.at('name').required('name is not specified')
    else if (!/^[_a-zA-Z]\w*$/.test(name) || isReserved(name))
      at.at('name').invalid(
        name,
        field.release.since(34) ? 'must be a valid CEL identifier' : 'name is not a valid CEL identifier',
      )
    if (expression.trim()) checker.checkVariable(name, expression, at.at('expression'))
    else at.at('expression').required('expression is not specified')
  })
}
