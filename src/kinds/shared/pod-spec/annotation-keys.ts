// The annotations of a Pod that both its own rules and admission go by.
import type { Pod } from '../../../schema/generated/types/core-v1.ts'

export const MIRROR = 'kubernetes.io/config.mirror'

export const POD_SECCOMP = 'seccomp.security.alpha.kubernetes.io/pod'

export const CONTAINER_SECCOMP = 'container.seccomp.security.alpha.kubernetes.io/'

export const CONTAINER_APPARMOR = 'container.apparmor.security.beta.kubernetes.io/'

export const isMirror = ({ metadata }: Pod): boolean => metadata.annotations?.[MIRROR] !== undefined
