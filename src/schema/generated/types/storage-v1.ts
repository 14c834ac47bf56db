// Written by `npm run extract`.
import type { LabelSelector, ObjectMeta } from './meta-v1.ts'
import type { Int64 } from '../../../values/json.ts'
import type { PersistentVolumeSpec, TopologySelectorTerm } from './core-v1.ts'

export type CSIDriver = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CSIDriverSpec }
export type CSIDriverSpec = { attachRequired?: boolean; podInfoOnMount?: boolean; volumeLifecycleModes?: string[]; storageCapacity?: boolean; fsGroupPolicy?: string; tokenRequests?: TokenRequest[]; requiresRepublish?: boolean; seLinuxMount?: boolean; nodeAllocatableUpdatePeriodSeconds?: Int64; serviceAccountTokenInSecrets?: boolean; preventPodSchedulingIfMissing?: boolean }
export type CSINode = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CSINodeSpec; status: CSINodeStatus }
export type CSINodeDriver = { name: string; nodeID: string; topologyKeys?: string[]; allocatable?: VolumeNodeResources }
export type CSINodeSpec = { drivers?: CSINodeDriver[] }
export type CSINodeStatus = { storageHealth?: StorageHealth[] }
export type CSIStorageCapacity = { kind?: string; apiVersion?: string; metadata: ObjectMeta; nodeTopology?: LabelSelector; storageClassName: string; capacity?: string; maximumVolumeSize?: string }
export type StorageClass = { kind?: string; apiVersion?: string; metadata: ObjectMeta; provisioner: string; parameters?: Record<string, string>; reclaimPolicy?: string; mountOptions?: string[]; allowVolumeExpansion?: boolean; volumeBindingMode?: string; allowedTopologies?: TopologySelectorTerm[] }
export type StorageHealth = { name: string; healthConditions?: StorageHealthCondition[] }
export type StorageHealthCondition = { status: string; reason: string; message?: string; accessMode?: string; volumeMode?: string; lastTransitionTime?: string }
export type TokenRequest = { audience: string; expirationSeconds?: Int64 }
export type VolumeAttachment = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: VolumeAttachmentSpec; status: VolumeAttachmentStatus }
export type VolumeAttachmentSource = { persistentVolumeName?: string; inlineVolumeSpec?: PersistentVolumeSpec }
export type VolumeAttachmentSpec = { attacher: string; source: VolumeAttachmentSource; nodeName: string }
export type VolumeAttachmentStatus = { attached: boolean; attachmentMetadata?: Record<string, string>; attachError?: VolumeError; detachError?: VolumeError }
export type VolumeAttributesClass = { kind?: string; apiVersion?: string; metadata: ObjectMeta; driverName: string; parameters?: Record<string, string> }
export type VolumeError = { time?: string; message?: string; errorCode?: number }
export type VolumeNodeResources = { count?: number }
