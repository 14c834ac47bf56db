import type { Release } from '../../releases/release.ts'
import type { PersistentVolume, PersistentVolumeSpec } from '../../schema/generated/types/core-v1.ts'
import { classAnnotationWarnings } from '../persistent-volume-claim/storage-class.ts'
import { nodeLabelAdvice } from '../shared/pod-spec/node-labels.ts'
import { MOUNT_ANNOTATION } from './validation.ts'

/** With the name in the warning, and the minor versions in which each was deprecated and stopped working. */
const RETIRED_SOURCES = [
  ['cephfs', 'cephfs', 28, 31],
  ['photonPersistentDisk', 'photonPersistentDisk', 11, 16],
  ['scaleIO', 'scaleIO', 16, 22],
  ['storageos', 'storageOS', 22, 25],
  ['glusterfs', 'glusterfs', 25, 26],
  ['rbd', 'rbd', 28, 31],
] as const

const labelWarnings = ({ nodeAffinity }: PersistentVolumeSpec, release: Release): string[] =>
  (nodeAffinity?.required?.nodeSelectorTerms ?? []).flatMap(({ matchExpressions = [] }, term) =>
    matchExpressions.flatMap(({ key }, index) => {
      const advice = nodeLabelAdvice(key, release)
      const place = `spec.nodeAffinity.required.nodeSelectorTerms[${term}].matchExpressions[${index}].key`
      return advice ? [`${place}: ${key} is ${advice}`] : []
    }),
  )

export function volumeWarnings({ metadata, spec }: PersistentVolume, release: Release): string[] {
  if (release.before(27)) return []
  const warnings = classAnnotationWarnings(metadata)
  if (metadata.annotations?.[MOUNT_ANNOTATION] !== undefined && release.since(31))
    warnings.push(
      `metadata.annotations[${MOUNT_ANNOTATION}]: deprecated since v1.31; use "mountOptions" attribute instead`,
    )
  if (spec.persistentVolumeReclaimPolicy === 'Recycle' && release.since(30))
    warnings.push(
      'spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.',
    )
  warnings.push(...labelWarnings(spec, release))
  for (const [source, name, deprecated, removed] of RETIRED_SOURCES)
    if (spec[source]) warnings.push(`spec.${name}: deprecated in v1.${deprecated}, non-functional in v1.${removed}+`)
  return warnings
}
