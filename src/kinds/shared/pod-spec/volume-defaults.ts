import { setDefault } from '../../../provenance/reasons.ts'
import type { Release } from '../../../releases/release.ts'
import type { DownwardAPIProjection, Volume } from '../../../schema/generated/types/core-v1.ts'
import { defaultClaimSpec } from '../../persistent-volume-claim/defaults.ts'
import { defaultPullPolicy } from './image.ts'

type SharedSources = Pick<Volume, 'hostPath' | 'iscsi' | 'rbd' | 'azureDisk' | 'scaleIO'>

/** The sources that a PersistentVolume has too. */
export function defaultSharedSources({ hostPath, iscsi, rbd, azureDisk, scaleIO }: SharedSources): void {
  if (hostPath) setDefault(hostPath, 'type', '', 'The empty type means that the path is mounted without any check.')
  if (iscsi) setDefault(iscsi, 'iscsiInterface', 'default')
  if (rbd) {
    setDefault(rbd, 'pool', 'rbd')
    setDefault(rbd, 'user', 'admin')
    setDefault(rbd, 'keyring', '/etc/ceph/keyring')
  }
  if (azureDisk) {
    setDefault(azureDisk, 'cachingMode', 'ReadWrite')
    setDefault(azureDisk, 'kind', 'Shared')
    setDefault(azureDisk, 'fsType', 'ext4')
    setDefault(azureDisk, 'readOnly', false)
  }
  if (scaleIO) {
    setDefault(scaleIO, 'storageMode', 'ThinProvisioned')
    setDefault(scaleIO, 'fsType', 'xfs')
  }
}

function defaultFieldRefs(source: DownwardAPIProjection | undefined): void {
  for (const { fieldRef } of source?.items ?? []) if (fieldRef) setDefault(fieldRef, 'apiVersion', 'v1')
}

export function defaultVolume(volume: Volume, release: Release): void {
  const { secret, configMap, downwardAPI, projected, image } = volume
  if (Object.entries(volume).every(([key, value]) => key === 'name' || value === undefined))
    setDefault(volume, 'emptyDir', {}, 'A volume with no source is an emptyDir.')
  defaultSharedSources(volume)
  for (const files of [secret, configMap, downwardAPI, projected])
    if (files) setDefault(files, 'defaultMode', 0o644, 'The default file mode: 420 is 0644 in octal.')
  defaultFieldRefs(downwardAPI)
  for (const source of projected?.sources ?? []) {
    defaultFieldRefs(source.downwardAPI)
    if (source.serviceAccountToken) setDefault(source.serviceAccountToken, 'expirationSeconds', 3600)
  }
  if (image && release.enabled('ImageVolume')) defaultPullPolicy(image, 'pullPolicy', image.reference, release)
  const claim = volume.ephemeral?.volumeClaimTemplate
  if (claim) defaultClaimSpec(claim.spec)
}
