// When a container restarts: after it exits, and when it is resized.
import { checkRequiredChoice } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isRepeat } from '../../../values/lists.ts'
import type { Container, ContainerRestartRule, PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { isCpuOrMemory, printedName } from '../resource-names.ts'

export function checkResizePolicy({ resizePolicy }: Container, field: Field, spec: PodSpec): void {
  const names = new Set<string>()
  resizePolicy?.forEach(({ resourceName, restartPolicy }, index) => {
    if (isRepeat(names, resourceName)) field.at(index).duplicate(printedName(resourceName, field))
    if (!resourceName) field.required()
    else if (!isCpuOrMemory(resourceName)) field.unsupported(printedName(resourceName, field), ['cpu', 'memory'])
    checkRequiredChoice(restartPolicy, field, ['NotRequired', 'RestartContainer'])
    if (spec.restartPolicy === 'Never' && restartPolicy !== 'NotRequired')
      field.invalid(restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'")
  })
}

function checkRule({ action, exitCodes }: ContainerRestartRule, field: Field): void {
  field.at('action').oneOf(action, ['Restart'])
  if (!exitCodes) return field.at('exitCodes').required('must be specified')
  field.at('exitCodes', 'operator').oneOf(exitCodes.operator, ['In', 'NotIn'])
  if ((exitCodes.values?.length ?? 0) > 255) field.at('exitCodes', 'values').tooLong(255)
}

export function checkRestartRules({ restartPolicy, restartPolicyRules: rules = [] }: Container, field: Field): void {
  if (restartPolicy !== undefined) field.at('restartPolicy').oneOf(restartPolicy, ['Always', 'Never', 'OnFailure'])
  else if (rules.length > 0)
    field.at('restartPolicy').required('must specify restartPolicy when restart rules are used')
  if (rules.length > 20) field.at('restartPolicyRules').tooLong(20)
  rules.forEach((rule, index) => checkRule(rule, field.at('restartPolicyRules', index)))
}
