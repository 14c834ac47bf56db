import { checkChoice, checkRange, LARGEST_INT32 } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import type {
  PodSecurityContext,
  PodSpec,
  SeccompProfile,
  SecurityContext,
} from '../../../schema/generated/types/core-v1.ts'
import { checkDescendingPath } from './file-paths.ts'
import { rareRules } from './rare-rules.ts'
import type { Scope } from './scope.ts'

export const PROFILE_TYPES = ['Localhost', 'RuntimeDefault', 'Unconfined']

function checkSeccomp({ type, localhostProfile }: SeccompProfile, field: Field): void {
  const at = field.at('localhostProfile')
  if (type) field.at('type').oneOf(type, PROFILE_TYPES)
  else field.at('type').required('type is required when seccompProfile is set')
  if (type !== 'Localhost') {
    if (localhostProfile !== undefined)
      at.invalid({ Type: type, LocalhostProfile: localhostProfile }, 'can only be set when seccomp type is Localhost')
  } else if (localhostProfile === undefined) at.required('must be set when seccomp type is Localhost')
  else checkDescendingPath(localhostProfile, at)
}

/** What a container's context and the Pod's have in common. */
function checkShared(context: SecurityContext | PodSecurityContext, field: Field): void {
  checkRange(context.runAsUser, field.at('runAsUser'), 0, LARGEST_INT32)
  checkRange(context.runAsGroup, field.at('runAsGroup'), 0, LARGEST_INT32)
  if (context.seccompProfile) checkSeccomp(context.seccompProfile, field.at('seccompProfile'))
  if (context.appArmorProfile) rareRules().checkAppArmor(context.appArmorProfile, field.at('appArmorProfile'))
  if (context.windowsOptions) rareRules().checkWindowsOptions(context.windowsOptions, field.at('windowsOptions'))
}

export function checkContainerSecurity(context: SecurityContext, field: Field, { hostUsers }: PodSpec): void {
  const { procMount, allowPrivilegeEscalation, privileged, capabilities } = context
  checkShared(context, field)
  checkChoice(procMount, field.at('procMount'), ['Default', 'Unmasked'])
  if (procMount === 'Unmasked' && hostUsers !== false && field.release.since(30))
    field.at('procMount').invalid(procMount, '`hostUsers` must be false to use `Unmasked`')
  if (allowPrivilegeEscalation !== false) return
  if (privileged) field.invalid(context, 'cannot set `allowPrivilegeEscalation` to false and `privileged` to true')
  for (const capability of capabilities?.add ?? [])
    if (capability === 'CAP_SYS_ADMIN')
      field.invalid(context, 'cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN')
}

export function checkPodSecurity(scope: Scope, field: Field): void {
  const { spec, old } = scope
  const { securityContext: context = {} } = spec
  checkShared(context, field)
  checkRange(context.fsGroup, field.at('fsGroup'), 0, LARGEST_INT32)
  context.supplementalGroups?.forEach((group, index) =>
    checkRange(group, field.at('supplementalGroups', index), 0, LARGEST_INT32),
  )
  if (spec.shareProcessNamespace && spec.hostPID)
    field.at('shareProcessNamespace').invalid(true, 'ShareProcessNamespace and HostPID cannot both be enabled')
  if (context.sysctls) rareRules().checkSysctls(scope, field.at('sysctls'))
  checkChoice(context.fsGroupChangePolicy, field.at('fsGroupChangePolicy'), ['Always', 'OnRootMismatch'])
  checkChoice(context.supplementalGroupsPolicy, field.at('supplementalGroupsPolicy'), ['Merge', 'Strict'])
  const canMount = field.release.enabled('SELinuxMount') || old?.securityContext?.seLinuxChangePolicy !== undefined
  checkChoice(
    context.seLinuxChangePolicy,
    field.at('seLinuxChangePolicy'),
    canMount ? ['MountOption', 'Recursive'] : ['Recursive'],
  )
}
