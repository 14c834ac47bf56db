// What the restricted standard asks beyond the baseline.
import { sortedKeys } from '../../../values/json.ts'
import type { SecurityContext, Volume } from '../../../schema/generated/types/core-v1.ts'
import { addedCapabilities } from './baseline.ts'
import {
  distinct,
  forbidSetting,
  isExcusedByUserNamespace,
  named,
  plural,
  quoted,
  uses,
  type Candidate,
  type Check,
} from './check.ts'
import { confinedSeccomp } from './profiles.ts'

const SAFE_VOLUMES = [
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'persistentVolumeClaim',
  'projected',
  'secret',
]

/** Skips a check for a Windows Pod, which can't have the setting. */
const onLinux =
  (check: Check): Check =>
  (pod) =>
    pod.version >= 25 && pod.spec.os?.name === 'windows' ? undefined : check(pod)

/** The phrase `container "app" must set …` for the containers that lack a setting, if any does. */
function demand(
  { containers }: Candidate,
  setting: string,
  isSet: (context: SecurityContext) => unknown,
): string | undefined {
  const lacking = containers.filter(({ securityContext = {} }) => !isSet(securityContext))
  return lacking.length > 0 ? `${named('container', lacking)} must set securityContext.${setting}` : undefined
}

/** Like `demand`, for a setting that the containers inherit from the Pod. */
function demandOfEither(
  pod: Candidate,
  setting: string,
  isSet: (context: SecurityContext) => unknown,
): string | undefined {
  const detail = isSet(pod.spec.securityContext ?? {}) ? undefined : demand(pod, setting, isSet)
  return detail && `pod or ${detail}`
}

export const noEscalation: Check = onLinux((pod) => {
  const detail = demand(pod, 'allowPrivilegeEscalation=false', (context) => context.allowPrivilegeEscalation === false)
  return detail ? { reason: 'allowPrivilegeEscalation != false', detail } : undefined
})

export const droppedCapabilities: Check = onLinux((pod) => {
  const details = [
    demand(pod, 'capabilities.drop=["ALL"]', ({ capabilities }) => capabilities?.drop?.includes('ALL')),
    addedCapabilities(pod, ['NET_BIND_SERVICE']),
  ].filter(Boolean)
  return details.length > 0 ? { reason: 'unrestricted capabilities', detail: details.join('; ') } : undefined
})

export const safeVolumes: Check = ({ spec, release }) => {
  const safe = release.since(33) ? [...SAFE_VOLUMES, 'image'] : SAFE_VOLUMES
  const typeOf = (volume: Volume): string => sortedKeys(volume).find((key) => key !== 'name') ?? 'unknown'
  const volumes = spec.volumes?.filter((volume) => !safe.includes(typeOf(volume))) ?? []
  if (volumes.length === 0) return undefined
  const types = distinct(volumes.map(typeOf).map((type) => (type === 'image' ? 'unknown' : type)))
  return {
    reason: 'restricted volume types',
    detail: `${named('volume', volumes)} ${uses(volumes)} ${plural('restricted volume type', types)} ${quoted(types)}`,
  }
}

export const nonRoot: Check = (pod) => {
  if (isExcusedByUserNamespace(pod)) return undefined
  const reason = 'runAsNonRoot != true'
  const detail = demandOfEither(pod, 'runAsNonRoot=true', (context) => context.runAsNonRoot)
  return (
    forbidSetting(pod, reason, 'securityContext.runAsNonRoot=false', (context) => context.runAsNonRoot === false) ??
    (detail ? { reason, detail } : undefined)
  )
}

export const nonRootUser: Check = (pod) =>
  isExcusedByUserNamespace(pod)
    ? undefined
    : forbidSetting(pod, 'runAsUser=0', 'runAsUser=0', (context) => context.runAsUser === 0)

export const statedSeccomp: Check = onLinux((pod) => {
  const detail = demandOfEither(
    pod,
    'seccompProfile.type to "RuntimeDefault" or "Localhost"',
    (context) => context.seccompProfile,
  )
  return confinedSeccomp(pod) ?? (detail ? { reason: 'seccompProfile', detail } : undefined)
})
