// The baseline standard's checks of AppArmor, SELinux and seccomp.
import { quote } from '../../../values/go-text.ts'
import { CONTAINER_APPARMOR, CONTAINER_SECCOMP, POD_SECCOMP } from '../../../kinds/shared/pod-spec/annotation-keys.ts'
import type { SecurityContext } from '../../../schema/generated/types/core-v1.ts'
import { inContexts, plural, quoted, type Candidate, type Check } from './check.ts'

const SELINUX_TYPES = ['container_t', 'container_init_t', 'container_kvm_t']

const unconfinedType = (profile: { type: string } | undefined): string[] =>
  profile && profile.type !== 'RuntimeDefault' && profile.type !== 'Localhost' ? [profile.type] : []

/** The annotations that name a forbidden profile, sorted and as `key="value"`. A `localhost/` profile is always allowed. */
const unconfinedAnnotations = (
  { annotations }: Candidate,
  isRead: (key: string) => boolean,
  allowed: string[],
): string[] =>
  Object.entries(annotations)
    .filter(([key, value]) => isRead(key) && !allowed.includes(value) && !value.startsWith('localhost/'))
    .map(([key, value]) => `${key}=${quote(value)}`)
    .sort()

export const appArmor: Check = (pod) => {
  const annotations = unconfinedAnnotations(pod, (key) => key.startsWith(CONTAINER_APPARMOR), ['', 'runtime/default'])
  const fields = inContexts(pod, (context) => unconfinedType(context.appArmorProfile))
  const values = [...fields.values, ...annotations]
  if (values.length === 0) return undefined
  const by = [...fields.by, ...(annotations.length > 0 ? [plural('annotation', annotations)] : [])]
  return {
    reason: plural('forbidden AppArmor profile', values),
    detail: pod.release.since(30)
      ? `${by.join(' and ')} must not set AppArmor profile type to ${quoted(values)}`
      : values.join(', '),
  }
}

export const seLinux: Check = (pod) => {
  const allowed = pod.version >= 31 ? [...SELINUX_TYPES, 'container_engine_t'] : SELINUX_TYPES
  const badType = ({ seLinuxOptions: { type } = {} }: SecurityContext): string[] =>
    type && !allowed.includes(type) ? [type] : []
  const badKeys = ({ seLinuxOptions }: SecurityContext): string[] =>
    (['user', 'role'] as const).filter((key) => seLinuxOptions?.[key])
  const { by } = inContexts(pod, (context) => [...badType(context), ...badKeys(context)])
  if (by.length === 0) return undefined
  const types = inContexts(pod, badType).values
  const keys = inContexts(pod, badKeys).values
  const parts = [
    ...(types.length > 0 ? [`${plural('type', types)} ${quoted(types)}`] : []),
    ...['user', 'role'].filter((key) => keys.includes(key)).map((key) => `${key} may not be set`),
  ]
  return {
    reason: 'seLinuxOptions',
    detail: `${by.join(' and ')} set forbidden securityContext.seLinuxOptions: ${parts.join('; ')}`,
  }
}

const seccompAnnotations: Check = (pod) => {
  const keys = new Set([POD_SECCOMP, ...pod.containers.map(({ name }) => CONTAINER_SECCOMP + name)])
  const found = unconfinedAnnotations(pod, (key) => keys.has(key), ['runtime/default', 'docker/default'])
  if (found.length === 0) return undefined
  return { reason: 'seccompProfile', detail: `forbidden ${plural('annotation', found)} ${found.join(', ')}` }
}

export const confinedSeccomp: Check = (pod) => {
  if (pod.version < 19) return seccompAnnotations(pod)
  const { by, values } = inContexts(pod, (context) => unconfinedType(context.seccompProfile))
  if (by.length === 0) return undefined
  const detail = `${by.join(' and ')} must not set securityContext.seccompProfile.type to ${quoted(values)}`
  return { reason: 'seccompProfile', detail }
}
