// The annotations that the server understands on a Pod, most of them forerunners of a field.
import { LARGEST_INT32 } from '../../../../checks/common.ts'
import type { Field } from '../../../../errors/field.ts'
import { quote } from '../../../../values/go-text.ts'
import type { Labels } from '../../../../checks/labels.ts'
import type { Release } from '../../../../releases/release.ts'
import { lastByName } from '../../../../values/lists.ts'
import type { PodTemplateSpec } from '../../../../schema/generated/types/core-v1.ts'
import { CONTAINER_APPARMOR, CONTAINER_SECCOMP, MIRROR, POD_SECCOMP } from '../annotation-keys.ts'
import { checkDescendingPath } from '../file-paths.ts'
import { allContainers, eachContainer, type Warn } from '../parts.ts'
import { annotationOfProfile, APPARMOR_ADVICE, profileOfAnnotation, type Profile } from './profiles.ts'
import { checkTolerationsAnnotation } from './tolerations-annotation.ts'

const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost'

const ANNOTATIONS = {
  'scheduler.alpha.kubernetes.io/critical-pod': 'non-functional in v1.16+; use the "priorityClassName" field instead',
  'security.alpha.kubernetes.io/sysctls': 'non-functional in v1.11+; use the "sysctls" field instead',
  'security.alpha.kubernetes.io/unsafe-sysctls': 'non-functional in v1.11+; use the "sysctls" field instead',
}

const seccompOfAnnotation = (value: string): Profile | undefined =>
  profileOfAnnotation(value === 'docker/default' ? 'runtime/default' : value)

function hasValidCost(annotations: Labels | undefined): boolean {
  const cost = annotations?.[DELETION_COST] ?? '0'
  return /^(?:0|-\d+|[1-9]\d*)$/.test(cost) && Number(cost) <= LARGEST_INT32 && Number(cost) >= -LARGEST_INT32 - 1
}

/** `field` is at the annotations. */
export function checkPodAnnotations(
  { metadata: { annotations }, spec }: PodTemplateSpec,
  old: PodTemplateSpec | undefined,
  field: Field,
): void {
  if (!annotations) return
  if (MIRROR in annotations && !spec.nodeName)
    field.key(MIRROR).invalid(annotations[MIRROR], 'must set spec.nodeName if mirror pod annotation is set')
  checkTolerationsAnnotation(annotations, old?.spec, field)
  if (field.release.enabled('PodDeletionCost') && !hasValidCost(annotations) && hasValidCost(old?.metadata.annotations))
    field.key(DELETION_COST).invalid(annotations[DELETION_COST], 'must be a 32bit integer')
  const containers = lastByName(allContainers(spec))
  for (const [key, value] of Object.entries(annotations)) {
    if (key === POD_SECCOMP || key.startsWith(CONTAINER_SECCOMP)) {
      const profile = seccompOfAnnotation(value)
      if (profile) checkDescendingPath(profile.localhostProfile ?? '', field.at(key))
      else field.at(key).invalid(value, 'must be a valid seccomp profile')
    } else if (key.startsWith(CONTAINER_APPARMOR)) {
      const name = key.slice(CONTAINER_APPARMOR.length)
      if (!containers.has(name)) field.key(key).invalid(name, 'container not found')
      if (value && !profileOfAnnotation(value))
        field.key(key).invalid(value, `invalid AppArmor profile name: ${quote(value)}`)
    }
  }
}

function checkAgreement(what: string, profile: Profile, annotated: Profile | undefined, field: Field): void {
  if (!['Localhost', 'RuntimeDefault', 'Unconfined'].includes(profile.type)) return
  if (profile.type !== annotated?.type) field.at('type').forbidden(`${what} type in annotation and field must match`)
  else if (profile.type === 'Localhost' && profile.localhostProfile !== annotated.localhostProfile)
    field.at('localhostProfile').forbidden(`${what} profile in annotation and field must match`)
}

/** Where an annotation and a field both name a profile, they must agree. `field` is at the spec. */
export function checkProfilesAgree({ metadata: { annotations }, spec }: PodTemplateSpec, field: Field): void {
  if (!annotations) return
  const checkSeccomp = (profile: Profile | undefined, value: string | undefined, at: Field): void => {
    if (profile && value !== undefined)
      checkAgreement('seccomp', profile, seccompOfAnnotation(value), at.at('securityContext', 'seccompProfile'))
  }
  checkSeccomp(spec.securityContext?.seccompProfile, annotations[POD_SECCOMP], field)
  eachContainer(spec, field, ({ name, securityContext }, at) => {
    checkSeccomp(securityContext?.seccompProfile, annotations[CONTAINER_SECCOMP + name], at)
    const profile = securityContext?.appArmorProfile ?? spec.securityContext?.appArmorProfile
    const value = annotations[CONTAINER_APPARMOR + name]
    if (profile && value !== undefined && spec.os?.name !== 'windows')
      checkAgreement('apparmor', profile, profileOfAnnotation(value), at.at('securityContext', 'appArmorProfile'))
  })
}

function seccompFate(release: Release): string {
  if (release.since(27)) return 'non-functional in v1.27+'
  if (release.since(25)) return 'deprecated since v1.19, non-functional in a future release'
  return release.since(23) ? 'deprecated since v1.19, non-functional in v1.25+' : 'deprecated since v1.19'
}

export function annotationWarnings(
  { metadata: { annotations }, spec }: PodTemplateSpec,
  root: Field,
  warn: Warn,
): void {
  if (!annotations) return
  const { release } = root
  const check = (key: string, text: string): void => {
    if (key in annotations) warn(root.at('metadata', 'annotations').key(key), text)
  }
  for (const [key, text] of Object.entries(ANNOTATIONS)) check(key, text)
  const seccomp = `${seccompFate(release)}; use the "seccompProfile" field instead`
  if (!spec.securityContext?.seccompProfile) check(POD_SECCOMP, seccomp)
  const ofPod = spec.securityContext?.appArmorProfile
  eachContainer(spec, root, ({ name, securityContext }) => {
    if (!securityContext?.seccompProfile) check(CONTAINER_SECCOMP + name, seccomp)
    const key = CONTAINER_APPARMOR + name
    const repeatsPod = ofPod && annotationOfProfile(ofPod) === annotations[key]
    if (release.enabled('AppArmorFields') && !securityContext?.appArmorProfile && !repeatsPod)
      check(key, APPARMOR_ADVICE)
  })
}
