import { compareQuantities } from '../../values/quantity.ts'
import { storageClassOf } from '../../kinds/persistent-volume-claim/storage-class.ts'
import type { PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import type { StorageClass } from '../../schema/generated/types/storage-v1.ts'
import { denial, type Plugin } from './plugin.ts'

const sizeOf = ({ spec }: PersistentVolumeClaim): string => spec.resources.requests?.storage ?? '0'

export const plugin: Plugin<PersistentVolumeClaim> = {
  name: 'PersistentVolumeClaimResize',
  validate({ object: claim, old }, context) {
    if (!old || context.subresource || compareQuantities(sizeOf(claim), sizeOf(old)) <= 0) return
    const name = storageClassOf(claim)
    const isKept = name && name === storageClassOf(old)
    if (isKept && context.cluster.get<StorageClass>('storage.k8s.io/StorageClass', name)?.allowVolumeExpansion) return
    throw denial(
      claim,
      context,
      'only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize',
    ).at(['spec', 'resources', 'requests', 'storage'])
  },
}
