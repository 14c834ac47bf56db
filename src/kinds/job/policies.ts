// The rules that decide when a Job has failed or succeeded.
import { checkItemCount, checkNotNegative } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { quote } from '../../values/go-text.ts'
import { byteLength } from '../../values/json.ts'
import { qualifiedName } from '../../checks/names.ts'
import type {
  JobSpec,
  PodFailurePolicyOnExitCodesRequirement,
  PodFailurePolicyOnPodConditionsPattern,
  PodFailurePolicyRule,
  SuccessPolicyRule,
} from '../../schema/generated/types/batch-v1.ts'
import { countIndexes } from './indexes.ts'

const MOST_RULES = 20
const LONGEST_INDEX_LIST = 64 * 1024

function checkListedChoice(value: string, choices: string[], field: Field): void {
  if (value === '') field.required(`valid values: [${choices.map(quote).join(' ')}]`)
  else field.oneOf(value, choices)
}

function checkExitCodes(
  { containerName, operator, values }: PodFailurePolicyOnExitCodesRequirement,
  { template }: JobSpec,
  field: Field,
): void {
  const { containers = [], initContainers = [] } = template.spec
  checkListedChoice(operator, ['In', 'NotIn'], field.at('operator'))
  if (containerName !== undefined && ![...containers, ...initContainers].some(({ name }) => name === containerName))
    field
      .at('containerName')
      .invalid(containerName, 'must be one of the container or initContainer names in the pod template')
  const at = field.at('values')
  const shown = typed(values, '[]int32')
  if (!values?.length) return at.invalid(shown, 'at least one value is required')
  checkItemCount(values.length, at, 255)
  const seen = new Set<number>()
  values.forEach((value, index) => {
    if (operator === 'In' && value === 0) at.at(index).invalid(value, 'must not be 0 for the In operator')
    if (seen.has(value)) at.at(index).duplicate(value)
    seen.add(value)
  })
  if (values.some((value, index) => (values[index - 1] ?? value) > value)) at.invalid(shown, 'must be ordered')
}

function checkPodConditions(patterns: PodFailurePolicyOnPodConditionsPattern[], field: Field): void {
  checkItemCount(patterns.length, field, MOST_RULES)
  patterns.forEach(({ type, status }, index) => {
    field.at(index, 'type').invalid(type, qualifiedName(type, field.release))
    checkListedChoice(status, ['False', 'True', 'Unknown'], field.at(index, 'status'))
  })
}

function checkFailureRule(
  { action, onExitCodes, onPodConditions = [] }: PodFailurePolicyRule,
  spec: JobSpec,
  field: Field,
): void {
  if (action !== 'FailIndex') checkListedChoice(action, ['Count', 'FailIndex', 'FailJob', 'Ignore'], field.at('action'))
  else if (spec.backoffLimitPerIndex === undefined)
    field.at('action').invalid(action, 'requires the backoffLimitPerIndex to be set')
  if (onExitCodes) checkExitCodes(onExitCodes, spec, field.at('onExitCodes'))
  checkPodConditions(onPodConditions, field.at('onPodConditions'))
  if (onExitCodes && onPodConditions.length > 0)
    field.report('FieldValueInvalid', 'specifying both OnExitCodes and OnPodConditions is not supported')
  if (!onExitCodes && onPodConditions.length === 0)
    field.report('FieldValueInvalid', 'specifying one of OnExitCodes and OnPodConditions is required')
}

export function checkFailurePolicy(spec: JobSpec, field: Field): void {
  const rules = spec.podFailurePolicy?.rules ?? []
  checkItemCount(rules.length, field.at('rules'), MOST_RULES)
  rules.forEach((rule, index) => checkFailureRule(rule, spec, field.at('rules', index)))
}

function checkSuccessRule(
  { succeededIndexes, succeededCount }: SuccessPolicyRule,
  completions: number,
  field: Field,
): void {
  if (succeededIndexes === undefined && succeededCount === undefined)
    field.required('at least one of succeededCount or succeededIndexes must be specified')
  const indexesField = field.at('succeededIndexes')
  const countField = field.at('succeededCount')
  if (byteLength(succeededIndexes ?? '') > LONGEST_INDEX_LIST) indexesField.tooLong(LONGEST_INDEX_LIST)
  const counted = countIndexes(succeededIndexes ?? '', completions)
  if (typeof counted !== 'number')
    indexesField.invalid(succeededIndexes, `error parsing succeededIndexes: ${counted.problem}`)
  if (succeededCount === undefined) return
  checkNotNegative(succeededCount, countField)
  if (succeededCount > completions)
    countField.invalid(
      succeededCount,
      `must be less than or equal to ${completions} (the number of specified completions)`,
    )
  const named = typeof counted === 'number' ? counted : 0
  if (succeededIndexes !== undefined && succeededCount > named)
    countField.invalid(
      succeededCount,
      `must be less than or equal to ${named} (the number of indexes in the specified succeededIndexes field)`,
    )
}

export function checkSuccessPolicy({ successPolicy, completionMode, completions = 0 }: JobSpec, field: Field): void {
  if (!successPolicy) return
  if (completionMode !== 'Indexed') return field.invalid(successPolicy, 'requires indexed completion mode')
  const { rules = [] } = successPolicy
  if (rules.length === 0)
    field.at('rules').required('at least one rules must be specified when the successPolicy is specified')
  checkItemCount(rules.length, field.at('rules'), MOST_RULES)
  rules.forEach((rule, index) => checkSuccessRule(rule, completions, field.at('rules', index)))
}
