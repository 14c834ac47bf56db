import type { Release } from '../../releases/release.ts'
import type { PersistentVolume, PersistentVolumeSpec } from '../../schema/generated/types/core-v1.ts'
import { classAnnotationWarnings } from '../persistent-volume-claim/storage-class.ts'
import { nodeLabelAdvice } from '../shared/pod-spec/node-labels.ts'
import { MOUNT_ANNOTATION } from './validation.ts'

/** Each source with its name in the warning, and the minor versions in which it was deprecated and stopped working. */
const RETIRED_SOURCES = [
  { source: 'cephfs', name: 'cephfs', deprecated: 28, removed: 31 },
  { source: 'photonPersistentDisk', name: 'photonPersistentDisk', deprecated: 11, removed: 16 },
  { source: 'scaleIO', name: 'scaleIO', deprecated: 16, removed: 22 },
  { source: 'storageos', name: 'storageOS', deprecated: 22, removed: 25 },
  { source: 'glusterfs', name: 'glusterfs', deprecated: 25, removed: 26 },
  { source: 'rbd', name: 'rbd', deprecated: 28, removed: 31 },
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
  for (const { source, name, deprecated, removed } of RETIRED_SOURCES)
    if (spec[source]) warnings.push(`spec.${name}: deprecated in v1.${deprecated}, non-functional in v1.${removed}+`)
  return warnings
}
