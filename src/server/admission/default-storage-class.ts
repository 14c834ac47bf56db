import { change } from '../../provenance/reasons.ts'
import { storageClassOf } from '../../kinds/persistent-volume-claim/storage-class.ts'
import type { PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import { defaultClass } from './default-class.ts'
import type { Plugin } from './plugin.ts'

export const plugin: Plugin<PersistentVolumeClaim> = {
  name: 'DefaultStorageClass',
  mutate({ operation, object: claim }, { cluster }) {
    if (operation !== 'create' || storageClassOf(claim) !== undefined) return
    const name = defaultClass(
      cluster,
      'storage.k8s.io/StorageClass',
      'storageclass.kubernetes.io/is-default-class',
      'storageclass.beta.kubernetes.io/is-default-class',
    )
    const reason = 'A claim that names no class gets the newest StorageClass that is marked as the default.'
    if (name) change(claim.spec, 'storageClassName', name, reason)
  },
}
