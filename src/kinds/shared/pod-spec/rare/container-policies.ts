// When a container restarts: after it exits, and when it is resized.
import { checkItemCount, checkRequiredChoice } from '../../../../checks/common.ts'
import type { Field } from '../../../../errors/field.ts'
import { isRepeat } from '../../../../values/lists.ts'
import type { Container, ContainerRestartRule, PodSpec } from '../../../../schema/generated/types/core-v1.ts'
import { isCpuOrMemory, printedName } from '../../resource-names.ts'
import { isSidecar, lastingContainers } from '../parts.ts'
import { inStoredSpec, perSpec, type Scope } from '../scope.ts'

export function checkResizePolicy({ resizePolicy }: Container, field: Field, spec: PodSpec): void {
  const names = new Set<string>()
  resizePolicy?.forEach(({ resourceName, restartPolicy }, index) => {
    if (isRepeat(names, resourceName)) field.at(index).duplicate(printedName(resourceName, field))
    if (!resourceName) field.required()
    else if (!isCpuOrMemory(resourceName)) field.unsupported(printedName(resourceName, field), ['cpu', 'memory'])
    checkRequiredChoice(restartPolicy, field, ['NotRequired', 'RestartContainer'])
    if (spec.restartPolicy === 'Never' && restartPolicy !== 'NotRequired')
      field.invalid(
        restartPolicy,
        `must be 'NotRequired' when ${field.release.since(36) ? 'pod ' : ''}\`restartPolicy\` is 'Never'`,
      )
  })
}

/** Whether a container's exit restarts the whole Pod. */
export const restartsAll = (spec: PodSpec): boolean =>
  lastingContainers(spec).some(({ restartPolicyRules }) =>
    restartPolicyRules?.some(({ action }) => action === 'RestartAllContainers'),
  )

const allowsRestartAll = perSpec(({ old }, { release }) => {
  if (release.enabled('RestartAllContainersOnContainerExits')) return true
  if (!old || release.before(35)) return false
  return restartsAll(old) || (old.initContainers ?? []).some((one) => isSidecar(one) && one.restartPolicyRules?.length)
})

/** Older servers call a list with too many items too long. */
function checkLength(items: unknown[] = [], limit: number, field: Field): void {
  if (field.release.since(36)) checkItemCount(items.length, field, limit)
  else if (items.length > limit) field.tooLong(limit)
}

function checkRule({ action = '', exitCodes }: ContainerRestartRule, field: Field, scope: Scope): void {
  const actions = allowsRestartAll(scope, field) ? ['Restart', 'RestartAllContainers'] : ['Restart']
  if (!actions.includes(action)) field.at('action').unsupported(action, field.release.since(36) ? actions : ['Restart'])
  if (!exitCodes) return field.at('exitCodes').required('must be specified')
  field.at('exitCodes', 'operator').oneOf(exitCodes.operator, ['In', 'NotIn'])
  checkLength(exitCodes.values, 255, field.at('exitCodes', 'values'))
}

const POLICY_NEEDED = 'must specify restartPolicy when restart rules are used'

export function checkRestartRules(container: Container, field: Field, scope: Scope): void {
  const { restartPolicy, restartPolicyRules: rules = [] } = container
  if (restartPolicy !== undefined) field.at('restartPolicy').oneOf(restartPolicy, ['Always', 'Never', 'OnFailure'])
  else if (rules.length > 0) field.at('restartPolicy').required(POLICY_NEEDED)
  checkLength(rules, 20, field.at('restartPolicyRules'))
  rules.forEach((rule, index) => checkRule(rule, field.at('restartPolicyRules', index), scope))
}

export function checkInitRestartRules(container: Container, field: Field, scope: Scope): void {
  const hasRules = Boolean(container.restartPolicyRules?.length)
  if (container.restartPolicy === undefined) {
    if (hasRules && field.release.since(35)) field.at('restartPolicy').required(POLICY_NEEDED)
  } else if (hasRules && isSidecar(container) && !allowsRestartAll(scope, field))
    field
      .at('restartPolicyRules')
      .forbidden('restartPolicyRules are not allowed for init containers with restart policy Always')
  else checkRestartRules(container, field, scope)
}

const hadRestartingInit = inStoredSpec(({ initContainers = [] }) =>
  initContainers.some((container) => !isSidecar(container) && restartingPolicies(container).length > 0),
)

/** The positions of the resize policies that restart the container. */
export const restartingPolicies = ({ resizePolicy = [] }: Container): number[] =>
  resizePolicy.flatMap(({ restartPolicy }, index) => (restartPolicy === 'RestartContainer' ? [index] : []))

/** An init container that runs to its end can't be restarted for a resize. */
export function checkInitResizePolicy(container: Container, field: Field, scope: Scope): void {
  if (field.release.before(36) || isSidecar(container) || hadRestartingInit(scope, field)) return
  for (const index of restartingPolicies(container))
    field
      .at(index, 'restartPolicy')
      .invalid('RestartContainer', "must not be set to 'RestartContainer' for non-sidecar initContainers")
}
