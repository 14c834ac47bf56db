import { checkChoice, checkRange, LARGEST_INT32 } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { byteLength } from '../../../values/json.ts'
import { isRepeat } from '../../../values/lists.ts'
import type {
  AppArmorProfile,
  PodSecurityContext,
  PodSpec,
  SeccompProfile,
  SecurityContext,
} from '../../../schema/generated/types/core-v1.ts'
import { checkDescendingPath } from './file-paths.ts'
import { ratchet, type Scope } from './scope.ts'
import { checkWindowsOptions } from './windows.ts'

const PROFILE_TYPES = ['Localhost', 'RuntimeDefault', 'Unconfined']
const SYSCTL_PART = '[a-z0-9]([-_a-z0-9]*[a-z0-9])?'
const sysctlPattern = (separator: string): string => `(${SYSCTL_PART}${separator})*${SYSCTL_PART}`
const SYSCTL_PATTERNS = { dots: sysctlPattern('\\.'), slashes: sysctlPattern('[\\./]') }
const IPC_SYSCTL =
  /^(?:kernel\.(?:sem|shm|shmall|shmmax|shmmni|shm_rmid_forced|msg|msgmax|msgmnb|msgmni)$|fs\.mqueue\.)/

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

export function checkAppArmor({ type, localhostProfile: name }: AppArmorProfile, field: Field): void {
  const at = field.at('localhostProfile')
  if (!type) field.at('type').required('type is required when appArmorProfile is set')
  else if (!PROFILE_TYPES.includes(type)) field.at('type').unsupported(type, PROFILE_TYPES)
  else if (type !== 'Localhost') {
    if (name !== undefined) at.invalid(name, 'can only be set when AppArmor type is Localhost')
  } else {
    if (!name) return at.required('must be set when AppArmor type is Localhost')
    if (name.trim() !== name) at.invalid(name, 'must not be padded with whitespace')
    if (byteLength(name) <= 4095) return
    if (field.release.since(32)) at.tooLong(4095)
    else at.report('FieldValueTooLong', 'may not be longer than 4095')
  }
}

/** What a container's context and the Pod's have in common. */
function checkShared(context: SecurityContext | PodSecurityContext, field: Field): void {
  checkRange(context.runAsUser, field.at('runAsUser'), 0, LARGEST_INT32)
  checkRange(context.runAsGroup, field.at('runAsGroup'), 0, LARGEST_INT32)
  if (context.seccompProfile) checkSeccomp(context.seccompProfile, field.at('seccompProfile'))
  if (context.appArmorProfile) checkAppArmor(context.appArmorProfile, field.at('appArmorProfile'))
  if (context.windowsOptions) checkWindowsOptions(context.windowsOptions, field.at('windowsOptions'))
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

function checkSysctlNames({ sysctls }: PodSecurityContext, old: PodSpec | undefined, field: Field): void {
  const names = new Set<string>()
  const hadSlash = field.release.since(23) && old?.securityContext?.sysctls?.some(({ name }) => name.includes('/'))
  const pattern = field.release.since(25) || hadSlash ? SYSCTL_PATTERNS.slashes : SYSCTL_PATTERNS.dots
  sysctls?.forEach(({ name }, index) => {
    const at = field.at(index, 'name')
    if (!name) at.required()
    else if (name.length > 253 || !new RegExp(`^${pattern}$`).test(name))
      at.invalid(
        name,
        `must have at most 253 characters and match regex ${field.release.since(25) ? `^${pattern}$` : pattern}`,
      )
    else if (isRepeat(names, name)) at.duplicate(name)
  })
}

/** In a name whose first separator is a slash, dots and slashes trade places. */
const dotted = (name: string): string =>
  /^[^.]*\//.test(name) ? name.replace(/[./]/g, (separator) => (separator === '.' ? '/' : '.')) : name

function checkHostSysctls({ securityContext, hostNetwork, hostIPC }: PodSpec, field: Field): void {
  securityContext?.sysctls?.forEach(({ name }, index) => {
    const at = field.at(index, 'name')
    if (hostNetwork && dotted(name).startsWith('net.'))
      at.invalid(name, "may not be specified when 'hostNetwork' is true")
    if (hostIPC && IPC_SYSCTL.test(dotted(name))) at.invalid(name, "may not be specified when 'hostIPC' is true")
  })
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
  checkSysctlNames(context, old, field.at('sysctls'))
  if (field.release.since(29)) ratchet(scope, field.at('sysctls'), checkHostSysctls)
  checkChoice(context.fsGroupChangePolicy, field.at('fsGroupChangePolicy'), ['Always', 'OnRootMismatch'])
  checkChoice(context.supplementalGroupsPolicy, field.at('supplementalGroupsPolicy'), ['Merge', 'Strict'])
  const canMount = field.release.enabled('SELinuxMount') || old?.securityContext?.seLinuxChangePolicy !== undefined
  checkChoice(
    context.seLinuxChangePolicy,
    field.at('seLinuxChangePolicy'),
    canMount ? ['MountOption', 'Recursive'] : ['Recursive'],
  )
}
