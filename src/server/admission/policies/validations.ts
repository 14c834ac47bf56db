// Evaluates one validating policy for one binding and one param.
import type { ValidatingPolicy } from '../../../kinds/shared/admission-policy/types.ts'
import type { Validation } from '../../../schema/generated/types/admissionregistration-v1.ts'
import { byteLength } from '../../../values/json.ts'
import { Batch, BUDGET, errorOf, OUT_OF_BUDGET, valueOf, type Inputs } from './batch.ts'
import { Evaluator, type Round } from './invocation.ts'
import type { Invocation } from './policy-set.ts'
import type { ExpressionRecord, Failure } from './record.ts'

type Finding = Omit<Failure, 'actions'>

const LONGEST_MESSAGE = 5 * 1024

/** A messageExpression that fails, or gives a text that can't stand on one line, is passed over in silence. */
function messageOf({ expression, message = '' }: Validation, computed: ExpressionRecord | undefined): string {
  const value = valueOf(computed)
  const text = typeof value === 'string' ? value.trim() : ''
  if (text && !text.includes('\n') && byteLength(text) <= LONGEST_MESSAGE) return text
  return message.trim() || `failed expression: ${expression.trim()}`
}

const outOfBudget = (records: ExpressionRecord[]): Finding => ({
  message: OUT_OF_BUDGET,
  cause: 'budget',
  expression: records.at(-1),
})

/** The messages are computed whether or not their validations hold, from what the validations left of the budget. */
function findingsOf(
  validations: Validation[],
  results: ExpressionRecord[],
  evaluator: Evaluator,
  messageBatch: Batch,
): Finding[] {
  const messages = evaluator.expressions.messages.map((message) =>
    message && !messageBatch.isOverBudget ? messageBatch.evaluate(message) : undefined,
  )
  return validations.flatMap((validation, index): Finding[] => {
    const expression = results[index]
    if (!expression || expression.evaluation.kind === 'unmodelled') return []
    const error = errorOf(expression)
    if (error) return [{ message: error, cause: 'expression', expression }]
    if (messageBatch.isOverBudget)
      return [{ message: `failed messageExpression: ${OUT_OF_BUDGET}`, cause: 'budget', expression }]
    if (valueOf(expression) === true) return []
    return [{ message: messageOf(validation, messages[index]), cause: 'false', expression }]
  })
}

function evaluateValidations({ spec }: ValidatingPolicy, evaluator: Evaluator, inputs: Inputs): void {
  const { expressions, setting } = evaluator
  const batch = new Batch(setting, inputs, { budget: BUDGET, hasAuthorizer: true })
  const results = batch.evaluateAll(expressions.validations)
  if (batch.isOverBudget) return evaluator.fail(outOfBudget(results))
  const messageBatch = new Batch(setting, inputs, { budget: batch.budgetLeft, hasAuthorizer: false })
  const findings = findingsOf(spec.validations ?? [], results, evaluator, messageBatch)
  const auditBatch = new Batch(setting, inputs, { budget: BUDGET, hasAuthorizer: false })
  const annotations = auditBatch.evaluateAll(expressions.auditAnnotations)
  if (auditBatch.isOverBudget) return evaluator.fail(outOfBudget(annotations))
  for (const finding of findings) evaluator.fail(finding)
  for (const expression of annotations) {
    const error = errorOf(expression)
    // An error in an audit annotation denies even under a binding that only warns.
    if (error) evaluator.fail({ message: error, cause: 'expression', expression }, ['Deny'])
  }
}

/** Fills in the invocation's run. */
export function validateWith(invocation: Invocation<ValidatingPolicy>, round: Round): void {
  const evaluator = new Evaluator(invocation, round)
  const object = round.attributes.object(invocation.matched)
  if (evaluator.meetsConditions(object)) evaluateValidations(invocation.policy, evaluator, evaluator.inputs(object))
}
