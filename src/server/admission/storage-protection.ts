import { because } from '../../provenance/reasons.ts'
import type { Plugin } from './plugin.ts'

const FINALIZERS: Record<string, string> = {
  PersistentVolume: 'kubernetes.io/pv-protection',
  PersistentVolumeClaim: 'kubernetes.io/pvc-protection',
  VolumeAttributesClass: 'kubernetes.io/vac-protection',
}
const REASON =
  'The StorageObjectInUseProtection admission plugin adds a finalizer, so that it is not removed while in use.'

export const plugin: Plugin = {
  name: 'StorageObjectInUseProtection',
  mutate({ operation, resource, object: { metadata } }) {
    const finalizer = FINALIZERS[resource.kind]
    if (!finalizer || operation !== 'create' || metadata.finalizers?.includes(finalizer)) return
    const finalizers = (metadata.finalizers ??= [])
    finalizers.push(finalizer)
    because(finalizers, finalizers.length - 1, REASON)
    because(metadata, 'finalizers', REASON)
  },
}
