import type { PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import type { ObjectMeta } from '../../schema/generated/types/meta-v1.ts'

export const CLASS_ANNOTATION = 'volume.beta.kubernetes.io/storage-class'

/** The old annotation wins over the field. An empty name asks for no class at all. */
export const storageClassOf = ({ metadata, spec }: PersistentVolumeClaim): string | undefined =>
  metadata.annotations?.[CLASS_ANNOTATION] ?? spec.storageClassName

export const classAnnotationWarnings = ({ annotations }: ObjectMeta): string[] =>
  annotations?.[CLASS_ANNOTATION] === undefined
    ? []
    : [`metadata.annotations[${CLASS_ANNOTATION}]: deprecated since v1.8; use "storageClassName" attribute instead`]
