// What the checks of the Pod Security Standards are given, and the phrases that they share.
import type { Labels } from '../../../checks/labels.ts'
import type { Release } from '../../../releases/release.ts'
import type { Container, PodSpec, SecurityContext } from '../../../schema/generated/types/core-v1.ts'

export interface Candidate {
  annotations: Labels
  spec: PodSpec
  /** Init, ordinary and ephemeral containers alike. */
  containers: Container[]
  /** The minor version of the standard, which is never beyond the release. */
  version: number
  release: Release
}

export interface Violation {
  reason: string
  detail: string
}

export type Check = (pod: Candidate) => Violation | undefined

export const plural = (noun: string, items: readonly unknown[]): string => (items.length === 1 ? noun : `${noun}s`)
export const quoted = (items: readonly string[]): string => items.map((item) => `"${item}"`).join(', ')
export const distinct = (items: readonly string[]): string[] => [...new Set(items)].sort()
export const uses = (subjects: readonly unknown[]): string => (subjects.length === 1 ? 'uses' : 'use')

/** `containers "app", "side"` */
export const named = (noun: string, items: readonly { name: string }[]): string =>
  `${plural(noun, items)} ${quoted(items.map(({ name }) => name))}`

export interface Offence {
  /** `pod`, `container "app"`, both or neither. */
  by: string[]
  values: string[]
}

/** The containers in which `find` finds something, and all that it finds. */
export function inContainers(
  containers: Container[],
  find: (container: Container) => string[],
): { offenders: Container[]; values: string[] } {
  return {
    offenders: containers.filter((container) => find(container).length > 0),
    values: distinct(containers.flatMap(find)),
  }
}

/** For a setting that both the Pod's and a container's security context have. */
export function inContexts({ spec, containers }: Candidate, find: (context: SecurityContext) => string[]): Offence {
  const ofPod = find(spec.securityContext ?? {})
  const { offenders, values } = inContainers(containers, ({ securityContext = {} }) => find(securityContext))
  return {
    by: [...(ofPod.length > 0 ? ['pod'] : []), ...(offenders.length > 0 ? [named('container', offenders)] : [])],
    values: distinct([...ofPod, ...values]),
  }
}

export function forbidSetting(
  pod: Candidate,
  reason: string,
  setting: string,
  isSet: (context: SecurityContext) => boolean | undefined,
): Violation | undefined {
  const { by } = inContexts(pod, (context) => (isSet(context) ? [setting] : []))
  return by.length > 0 ? { reason, detail: `${by.join(' and ')} must not set ${setting}` } : undefined
}

/** Some checks are waived for a Pod in a user namespace, because its root user has no privileges on the host. */
export const isExcusedByUserNamespace = ({ spec, version, release }: Candidate): boolean =>
  spec.hostUsers === false &&
  (release.since(35) ? version >= 35 : release.enabled('UserNamespacesPodSecurityStandards'))
