// The three sorts of container, and what each may have.
import { checkPresent, checkRequiredName } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isRepeat, repeatsIn } from '../../../values/lists.ts'
import { dnsLabel } from '../../../checks/names.ts'
import type { Container, EphemeralContainer } from '../../../schema/generated/types/core-v1.ts'
import { checkEnvironment } from './env.ts'
import { usesRestartRules } from './gates.ts'
import { PULL_POLICIES } from './image.ts'
import { checkDevices, checkMounts } from './mounts.ts'
import { isSidecar, PROBES } from './parts.ts'
import { checkHostPortClashes, checkPorts } from './ports.ts'
import { checkProbesAndHooks } from './probes.ts'
import { rareRules } from './rare-rules.ts'
import { checkResources } from './resources.ts'
import { inStoredSpec, perSpec, type Scope } from './scope.ts'
import { checkContainerSecurity } from './security-context.ts'

export const LONG_RUNNING_ONLY = ['lifecycle', ...PROBES] as const

const allowsRestartRules = perSpec(
  ({ old }, { release }) =>
    release.enabled('ContainerRestartRules') || (release.since(34) && old !== undefined && usesRestartRules(old)),
)
const hadResizableSidecar = inStoredSpec(({ initContainers = [] }) =>
  initContainers.some((container) => isSidecar(container) && container.resizePolicy?.length),
)

/** A Pod's image may not start or end with whitespace, though a template's may. */
export function checkImageSpacing({ image = '' }: Container, field: Field): void {
  if (image !== image.trim()) field.at('image').invalid(image, 'must not have leading or trailing whitespace')
}

function checkMessagePolicy({ terminationMessagePolicy: policy = '' }: Container, field: Field): void {
  if (policy === 'File' || policy === 'FallbackToLogsOnError') return
  if (field.release.since(25)) field.unsupported(policy, ['File', 'FallbackToLogsOnError'])
  else field.invalid(policy, "must be 'File' or 'FallbackToLogsOnError'")
}

function checkCommon(container: Container, field: Field, scope: Scope): void {
  checkRequiredName(container.name, field.at('name'), dnsLabel)
  checkPresent(container, field, 'image')
  checkMessagePolicy(container, field.at('terminationMessagePolicy'))
  checkPorts(container, field.at('ports'))
  checkEnvironment(container, field, scope)
  checkMounts(container, field.at('volumeMounts'), scope)
  checkDevices(container, field.at('volumeDevices'), scope)
  field.at('imagePullPolicy').oneOf(container.imagePullPolicy, PULL_POLICIES)
  checkResources(container.resources, field.at('resources'), scope)
  if (container.resizePolicy) rareRules().checkResizePolicy(container, field.at('resizePolicy'), scope.spec)
  if (container.securityContext)
    checkContainerSecurity(container.securityContext, field.at('securityContext'), scope.spec)
}

const saysWhenToRestart = ({ restartPolicy, restartPolicyRules }: Container): boolean =>
  restartPolicy !== undefined || restartPolicyRules !== undefined

function checkMain(container: Container, field: Field, scope: Scope): void {
  checkProbesAndHooks(container, field, scope)
  if (allowsRestartRules(scope, field) && saysWhenToRestart(container))
    rareRules().checkRestartRules(container, field, scope)
  else if (container.restartPolicy !== undefined)
    field.at('restartPolicy').forbidden('may not be set for non-init containers')
}

function checkInit(container: Container, field: Field, scope: Scope): void {
  const { release } = field
  if (allowsRestartRules(scope, field) && saysWhenToRestart(container))
    rareRules().checkInitRestartRules(container, field, scope)
  else if (container.restartPolicy !== undefined) field.at('restartPolicy').oneOf(container.restartPolicy, ['Always'])
  if (isSidecar(container) || release.before(25)) checkProbesAndHooks(container, field, scope)
  for (const key of isSidecar(container) ? [] : LONG_RUNNING_ONLY) {
    if (!container[key]) continue
    if (release.before(25)) field.at(key).invalid(container[key], 'must not be set for init containers')
    else
      field
        .at(key)
        .forbidden(`may not be set for init containers${release.since(28) ? ' without restartPolicy=Always' : ''}`)
  }
  if (container.resizePolicy) rareRules().checkInitResizePolicy(container, field.at('resizePolicy'), scope)
  const canResize =
    release.since(33) && (release.enabled('InPlacePodVerticalScaling') || hadResizableSidecar(scope, field))
  if (container.resizePolicy?.length && !canResize)
    field.at('resizePolicy').invalid(container.resizePolicy, 'must not be set for init containers')
}

const checkEphemeral = (container: EphemeralContainer, field: Field, scope: Scope): void =>
  rareRules().checkEphemeral(container, field, scope)

export function checkContainers(scope: Scope, field: Field): void {
  const { containers = [], initContainers = [] } = scope.spec
  const names = new Set<string>()
  if (containers.length === 0) field.at('containers').required()
  for (const { list, checkOwn } of [
    { list: 'containers', checkOwn: checkMain },
    { list: 'initContainers', checkOwn: checkInit },
    { list: 'ephemeralContainers', checkOwn: checkEphemeral },
  ] as const)
    scope.spec[list]?.forEach((container, index) => {
      const at = field.at(list, index)
      const isEphemeral = list === 'ephemeralContainers'
      // Older servers check each ephemeral container as a list of one ordinary container.
      const isWrapped = isEphemeral && field.release.before(25)
      if (isWrapped && !container.name) return at.required('ephemeralContainer requires a name')
      const inner = isWrapped ? at.at(0) : at
      checkCommon(container, inner, scope)
      if (isEphemeral) checkImageSpacing(container, inner)
      if (isWrapped) checkProbesAndHooks(container, inner, scope)
      if (isRepeat(names, container.name)) at.at('name').duplicate(container.name)
      checkOwn(container, at, scope)
    })
  // Older servers report a repeated name among init containers twice.
  if (field.release.before(25))
    for (const index of repeatsIn(initContainers.map(({ name }) => name)))
      field.at('initContainers', index, 'name').duplicate(initContainers[index]?.name)
  checkHostPortClashes(containers, field.at('containers'))
  // Init containers run one at a time, so the server checks each alone, and reports it at index 0.
  for (const container of initContainers) checkHostPortClashes([container], field.at('initContainers'))
}
