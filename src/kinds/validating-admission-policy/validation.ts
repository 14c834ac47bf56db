import { checkChoice } from '../../checks/common.ts'
import { qualifiedName } from '../../checks/names.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import type { AuditAnnotation, Validation } from '../../schema/generated/types/admissionregistration-v1.ts'
import { byteLength } from '../../values/json.ts'
import { isRepeat } from '../../values/lists.ts'
import type { Context } from '../kind.ts'
import { ExpressionChecker } from '../shared/admission-expressions/checker.ts'
import { checkPolicyConditions, checkTargets, checkVariables } from '../shared/admission-policy/policy.ts'
import type { ValidatingPolicy } from '../shared/admission-policy/types.ts'

const MOST_AUDIT_ANNOTATIONS = 20
const LONGEST_AUDIT_EXPRESSION = 5 * 1024

function checkValidation(validation: Validation, field: Field, checker: ExpressionChecker): void {
  const { expression, message = '', messageExpression = '', reason } = validation
  const worded = (key: string, problem: string): string => (field.release.since(34) ? problem : `${key} ${problem}`)
  if (expression.trim()) checker.check(expression, 'validation', field.at('expression'))
  else field.at('expression').required('expression is not specified')
  if (messageExpression.trim()) checker.check(messageExpression, 'message', field.at('messageExpression'))
  else if (messageExpression) field.at('messageExpression').invalid(messageExpression, 'must be non-empty if specified')
  if (message && !message.trim())
    field.at('message').invalid(message, worded('message', 'must be non-empty if specified'))
  else if (/[\n\r]/.test(message.trim()))
    field.at('message').invalid(message, worded('message', 'must not contain line breaks'))
  checkChoice(reason, field.at('reason'), ['Forbidden', 'Invalid', 'RequestEntityTooLarge'])
}

function checkAuditExpression(expression: string, field: Field, checker: ExpressionChecker): void {
  const source = expression.trim()
  if (!source) field.required('valueExpression is not specified')
  else if (byteLength(source) > LONGEST_AUDIT_EXPRESSION)
    field.required(`must not exceed ${LONGEST_AUDIT_EXPRESSION} bytes in length`)
  else checker.check(source, 'audit-annotation', field, expression)
}

function checkAuditAnnotations(
  annotations: AuditAnnotation[],
  policyName: string | undefined,
  field: Field,
  checker: ExpressionChecker,
): void {
  if (annotations.length > MOST_AUDIT_ANNOTATIONS)
    field.invalid(
      typed(annotations, '[]admissionregistration.AuditAnnotation'),
      `must not have more than ${MOST_AUDIT_ANNOTATIONS} auditAnnotations`,
    )
  const keys = new Set<string>()
  annotations.forEach(({ key, valueExpression }, index) => {
    const keyField = field.at(index, 'key')
    const qualifiedKey = `${policyName}/${key}`
    if (policyName) keyField.invalid(qualifiedKey, qualifiedName(qualifiedKey, field.release))
    else keyField.invalid(key, 'requires metadata.name be non-empty')
    checkAuditExpression(valueExpression, field.at(index, 'valueExpression'), checker)
    if (isRepeat(keys, key)) keyField.duplicate(key)
  })
}

function storedExpressions(old: ValidatingPolicy | undefined): string[] {
  const { validations = [], auditAnnotations = [] } = old?.spec ?? {}
  return [
    ...validations.flatMap(({ expression, messageExpression = '' }) => [expression, messageExpression]),
    ...auditAnnotations.map(({ valueExpression }) => valueExpression),
  ]
}

export function validate(
  policy: ValidatingPolicy,
  old: ValidatingPolicy | undefined,
  root: Field,
  context: Context,
): void {
  const { paramKind, variables = [], validations = [], auditAnnotations = [] } = policy.spec
  const field = root.at('spec')
  checkTargets(policy, root)
  checkPolicyConditions(policy, old, root, context)
  const checker = new ExpressionChecker(context, {
    hasParams: paramKind !== undefined,
    hasVariables: variables.length > 0,
    stored: storedExpressions(old),
  })
  checkVariables(variables, field.at('variables'), checker)
  if (validations.length === 0 && auditAnnotations.length === 0)
    for (const list of ['validations', 'auditAnnotations'])
      field.at(list).required('validations or auditAnnotations must contain at least one item')
  validations.forEach((validation, index) => checkValidation(validation, field.at('validations', index), checker))
  checkAuditAnnotations(auditAnnotations, policy.metadata.name, field.at('auditAnnotations'), checker)
}
