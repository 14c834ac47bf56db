import type { Field } from '../../../../errors/field.ts'
import { isRepeat } from '../../../../values/lists.ts'
import type { PodSpec } from '../../../../schema/generated/types/core-v1.ts'
import { ratchet, type Scope } from '../scope.ts'

const SYSCTL_PART = '[a-z0-9]([-_a-z0-9]*[a-z0-9])?'
const sysctlPattern = (separator: string): string => `(${SYSCTL_PART}${separator})*${SYSCTL_PART}`
const SYSCTL_PATTERNS = { dots: sysctlPattern('\\.'), slashes: sysctlPattern('[\\./]') }
const IPC_SYSCTL =
  /^(?:kernel\.(?:sem|shm|shmall|shmmax|shmmni|shm_rmid_forced|msg|msgmax|msgmnb|msgmni)$|fs\.mqueue\.)/

function checkSysctlNames({ spec, old }: Scope, field: Field): void {
  const names = new Set<string>()
  const hadSlash = field.release.since(23) && old?.securityContext?.sysctls?.some(({ name }) => name.includes('/'))
  const pattern = field.release.since(25) || hadSlash ? SYSCTL_PATTERNS.slashes : SYSCTL_PATTERNS.dots
  spec.securityContext?.sysctls?.forEach(({ name }, index) => {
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

export function checkSysctls(scope: Scope, field: Field): void {
  checkSysctlNames(scope, field)
  if (field.release.since(29)) ratchet(scope, field, checkHostSysctls)
}
