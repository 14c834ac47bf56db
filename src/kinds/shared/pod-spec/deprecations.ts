// Warnings about node labels, annotations and volume sources that are on their way out.
import type { Field } from '../../../errors/field.ts'
import { labelValue } from '../../../checks/names.ts'
import type { Release } from '../../../releases/release.ts'
import type { NodeSelectorTerm, PodSpec, PodTemplateSpec, Volume } from '../../../schema/generated/types/core-v1.ts'
import { CONTAINER_APPARMOR, CONTAINER_SECCOMP, POD_SECCOMP } from './annotation-keys.ts'
import { annotationOfProfile } from './annotations.ts'
import { nodeLabelAdvice } from './node-labels.ts'
import { eachContainer, PREFERRED, REQUIRED, type Warn } from './parts.ts'

export const APPARMOR_ADVICE = 'deprecated since v1.30; use the "appArmorProfile" field instead'

const ANNOTATIONS = {
  'scheduler.alpha.kubernetes.io/critical-pod': 'non-functional in v1.16+; use the "priorityClassName" field instead',
  'security.alpha.kubernetes.io/sysctls': 'non-functional in v1.11+; use the "sysctls" field instead',
  'security.alpha.kubernetes.io/unsafe-sysctls': 'non-functional in v1.11+; use the "sysctls" field instead',
}

/** The numbers are minor versions. */
const VOLUMES: { sort: keyof Volume; firstWarned: number; deprecated: number; removed: number }[] = [
  { sort: 'photonPersistentDisk', firstWarned: 22, deprecated: 11, removed: 16 },
  { sort: 'scaleIO', firstWarned: 22, deprecated: 16, removed: 22 },
  { sort: 'flocker', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'storageos', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'quobyte', firstWarned: 22, deprecated: 22, removed: 25 },
  { sort: 'glusterfs', firstWarned: 25, deprecated: 25, removed: 26 },
  { sort: 'cephfs', firstWarned: 28, deprecated: 28, removed: 31 },
  { sort: 'rbd', firstWarned: 28, deprecated: 28, removed: 31 },
]

export function nodeLabelWarnings(
  { nodeSelector, affinity, topologySpreadConstraints }: PodSpec,
  field: Field,
  warn: Warn,
): void {
  const { release } = field
  const checkKey = (key: string, at: Field): void => {
    const advice = nodeLabelAdvice(key, release)
    if (advice) warn(at, `${key} is ${advice}`)
  }
  const checkTerm = ({ matchExpressions }: NodeSelectorTerm, at: Field, checksValues: boolean): void =>
    matchExpressions?.forEach(({ key, values = [] }, index) => {
      checkKey(key, at.at('matchExpressions', index, 'key'))
      if (checksValues)
        values.forEach((value, position) => {
          for (const problem of labelValue(value, at.release))
            warn(at.at('matchExpressions', index, 'values', position), `${value} is invalid, ${problem}`)
        })
    })
  for (const key in nodeSelector) {
    const advice = nodeLabelAdvice(key, release)
    if (advice) warn(field.at('nodeSelector').key(key), advice)
  }
  const nodeAffinity = affinity?.nodeAffinity
  const at = field.at('affinity', 'nodeAffinity')
  nodeAffinity?.[REQUIRED]?.nodeSelectorTerms?.forEach((term, index) =>
    checkTerm(term, at.at(REQUIRED, 'nodeSelectorTerms', index), false),
  )
  nodeAffinity?.[PREFERRED]?.forEach(({ preference }, index) =>
    checkTerm(preference, at.at(PREFERRED, index, 'preference'), release.since(33)),
  )
  topologySpreadConstraints?.forEach(({ topologyKey }, index) =>
    checkKey(topologyKey, field.at('topologySpreadConstraints', index, 'topologyKey')),
  )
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

function volumeFate(removed: number, release: Release): string {
  if (release.since(26) || removed < 25) return `non-functional in v1.${removed}+`
  return removed === 25
    ? 'support removal is planned in v1.26'
    : 'this feature will be removed soon after in a subsequent release'
}

export function volumeWarnings({ volumes }: PodSpec, field: Field, warn: Warn): void {
  const { release } = field
  volumes?.forEach((volume, index) => {
    const at = field.at('volumes', index)
    const isDisabled = release.since(33) && !release.enabled('GitRepoVolumeDriver')
    if (volume.gitRepo)
      warn(at.at('gitRepo'), `deprecated in v1.11${isDisabled ? ', and disabled by default in v1.33+' : ''}`)
    for (const { sort, firstWarned, deprecated, removed } of VOLUMES)
      if (volume[sort] && release.since(firstWarned))
        warn(
          at.at(sort === 'storageos' ? 'storageOS' : sort),
          `deprecated in v1.${deprecated}, ${volumeFate(removed, release)}`,
        )
  })
}
