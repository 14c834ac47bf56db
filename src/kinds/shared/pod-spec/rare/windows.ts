// Windows options, and what `spec.os` rules out.
import type { Field } from '../../../../errors/field.ts'
import { byteLength } from '../../../../values/json.ts'
import { dnsSubdomain } from '../../../../checks/names.ts'
import type { PodSpec, WindowsSecurityContextOptions } from '../../../../schema/generated/types/core-v1.ts'
import { allContainers, eachContainer } from '../parts.ts'

const LINUX_ONLY = ['appArmorProfile', 'seLinuxOptions', 'seccompProfile', 'runAsUser', 'runAsGroup'] as const
const LINUX_ONLY_OF_SPEC = ['hostUsers', 'hostPID', 'hostIPC', 'shareProcessNamespace'] as const
const LINUX_ONLY_OF_POD = [
  ...LINUX_ONLY,
  'fsGroup',
  'fsGroupChangePolicy',
  'supplementalGroups',
  'supplementalGroupsPolicy',
  'seLinuxChangePolicy',
] as const
const LINUX_ONLY_OF_CONTAINER = [
  ...LINUX_ONLY,
  'capabilities',
  'readOnlyRootFilesystem',
  'privileged',
  'allowPrivilegeEscalation',
  'procMount',
] as const
const NETBIOS_NAME = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/
const DOMAIN_PART = /^[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?$/

function userNameProblems(name: string): string[] {
  if (!name) return ['runAsUserName cannot be an empty string']
  if (/\p{Cc}/u.test(name.replace(/[^\0-~\u007f]/gu, ''))) return ['runAsUserName cannot contain control characters']
  const parts = name.split('\\')
  if (parts.length > 2) return ['runAsUserName cannot contain more than one backslash']
  const [user = '', domain] = parts.reverse()
  const problems: string[] = []
  if (domain !== undefined && byteLength(domain) >= 256)
    problems.push("runAsUserName's Domain length must be under 256 characters")
  if (domain !== undefined && !NETBIOS_NAME.test(domain) && !domain.split('.').every((part) => DOMAIN_PART.test(part)))
    problems.push("runAsUserName's Domain doesn't match the NetBios nor the DNS format")
  if (!user) problems.push("runAsUserName's User cannot be empty")
  else if (byteLength(user) > 104) problems.push("runAsUserName's User length must not be longer than 104 characters")
  if (/^[. ]+$/.test(user)) problems.push("runAsUserName's User cannot contain only periods or spaces")
  if (/["/\\:;|=,+*?<>@[\]]/.test(user))
    problems.push(`runAsUserName's User cannot contain the following characters: "/\\:;|=,+*?<>@[]`)
  return problems
}

export function checkWindowsOptions(options: WindowsSecurityContextOptions, field: Field): void {
  const { gmsaCredentialSpecName: name, gmsaCredentialSpec: credentials, runAsUserName } = options
  if (name !== undefined) field.at('gmsaCredentialSpecName').invalid(name, dnsSubdomain(name, field.release))
  if (credentials === '') field.at('gmsaCredentialSpec').invalid('', 'gmsaCredentialSpec cannot be an empty string')
  if (credentials && byteLength(credentials) > 64 * 1024)
    field.at('gmsaCredentialSpec').invalid(credentials, 'gmsaCredentialSpec size must be under 64 KiB')
  if (runAsUserName !== undefined) field.at('runAsUserName').invalid(runAsUserName, userNameProblems(runAsUserName))
}

const usesHostProcess = (spec: PodSpec): boolean =>
  [spec, ...allContainers(spec)].some(
    ({ securityContext }) => securityContext?.windowsOptions?.hostProcess !== undefined,
  )

export function checkHostProcess(spec: PodSpec, old: PodSpec | undefined, field: Field): void {
  if (!usesHostProcess(spec)) return
  const ofPod = spec.securityContext?.windowsOptions?.hostProcess
  const isAllowed = field.release.enabled('WindowsHostProcessContainers') || (old && usesHostProcess(old))
  const gateOff = "not allowed when feature gate 'WindowsHostProcessContainers' is not enabled"
  const place = (at: Field): Field => at.at('securityContext', 'windowsOptions', 'hostProcess')
  if (!isAllowed && ofPod !== undefined) return place(field).forbidden(gateOff)
  const settings: boolean[] = []
  eachContainer(spec, field, ({ securityContext }, at) => {
    const own = securityContext?.windowsOptions?.hostProcess
    if (own !== undefined && !isAllowed) place(at).forbidden(gateOff)
    if (own !== undefined && ofPod !== undefined && own !== ofPod)
      place(at).invalid(own, `pod hostProcess value must be identical if both are specified, was ${ofPod}`)
    settings.push(own ?? ofPod ?? false)
  })
  if (!settings.includes(true)) return
  if (!isAllowed)
    return field.forbidden(
      "pod must not contain Windows hostProcess containers when feature gate 'WindowsHostProcessContainers' is not enabled",
    )
  if (settings.includes(false))
    field.invalid('', 'If pod contains any hostProcess containers then all containers must be HostProcess containers')
  if (!spec.hostNetwork)
    field.at('hostNetwork').invalid(false, 'hostNetwork must be true if pod contains any hostProcess containers')
}

function forbidOnWindows<T extends object>(
  parent: T | undefined,
  field: Field,
  keys: readonly (keyof T & string)[],
): void {
  for (const key of keys) if (parent?.[key] !== undefined) field.at(key).forbidden('cannot be set for a windows pod')
}

export function checkOperatingSystem(spec: PodSpec, field: Field): void {
  const { os, securityContext } = spec
  if (!os) return
  if (!os.name) field.at('os', 'name').required(field.release.since(34) ? '' : 'cannot be empty')
  else if (os.name === 'linux') {
    const check = (holder: Pick<PodSpec, 'securityContext'>, at: Field): void => {
      if (holder.securityContext?.windowsOptions)
        at.at('securityContext', 'windowsOptions').forbidden('windows options cannot be set for a linux pod')
    }
    check(spec, field)
    eachContainer(spec, field, check)
  } else if (os.name === 'windows') {
    forbidOnWindows(spec, field, LINUX_ONLY_OF_SPEC)
    forbidOnWindows(securityContext, field.at('securityContext'), LINUX_ONLY_OF_POD)
    if (securityContext?.sysctls?.length) forbidOnWindows(securityContext, field.at('securityContext'), ['sysctls'])
    eachContainer(spec, field, (container, at) =>
      forbidOnWindows(container.securityContext, at.at('securityContext'), LINUX_ONLY_OF_CONTAINER),
    )
  } else field.at('os').unsupported(os.name, ['linux', 'windows'])
}
