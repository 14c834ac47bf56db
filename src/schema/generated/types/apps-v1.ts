// Written by `npm run extract`.
import type { LabelSelector, ObjectMeta } from './meta-v1.ts'
import type { Int64, Json } from '../../../values/json.ts'
import type { PersistentVolumeClaim, PodTemplateSpec } from './core-v1.ts'

export type ControllerRevision = { kind?: string; apiVersion?: string; metadata: ObjectMeta; data?: Json; revision: Int64 }
export type DaemonSet = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: DaemonSetSpec; status: DaemonSetStatus }
export type DaemonSetCondition = { type: string; status: string; lastTransitionTime?: string; reason?: string; message?: string }
export type DaemonSetSpec = { selector?: LabelSelector; template: PodTemplateSpec; updateStrategy: DaemonSetUpdateStrategy; minReadySeconds?: number; revisionHistoryLimit?: number }
export type DaemonSetStatus = { currentNumberScheduled: number; numberMisscheduled: number; desiredNumberScheduled: number; numberReady: number; observedGeneration?: Int64; updatedNumberScheduled?: number; numberAvailable?: number; numberUnavailable?: number; collisionCount?: number; conditions?: DaemonSetCondition[] }
export type DaemonSetUpdateStrategy = { type?: string; rollingUpdate?: RollingUpdateDaemonSet }
export type Deployment = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: DeploymentSpec; status: DeploymentStatus }
export type DeploymentCondition = { type: string; status: string; lastUpdateTime?: string; lastTransitionTime?: string; reason?: string; message?: string }
export type DeploymentSpec = { replicas?: number; selector?: LabelSelector; template: PodTemplateSpec; strategy: DeploymentStrategy; minReadySeconds?: number; revisionHistoryLimit?: number; paused?: boolean; progressDeadlineSeconds?: number }
export type DeploymentStatus = { observedGeneration?: Int64; replicas?: number; updatedReplicas?: number; readyReplicas?: number; availableReplicas?: number; unavailableReplicas?: number; terminatingReplicas?: number; conditions?: DeploymentCondition[]; collisionCount?: number }
export type DeploymentStrategy = { type?: string; rollingUpdate?: RollingUpdateDeployment }
export type ReplicaSet = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ReplicaSetSpec; status: ReplicaSetStatus }
export type ReplicaSetCondition = { type: string; status: string; lastTransitionTime?: string; reason?: string; message?: string }
export type ReplicaSetSpec = { replicas?: number; minReadySeconds?: number; selector?: LabelSelector; template: PodTemplateSpec }
export type ReplicaSetStatus = { replicas: number; fullyLabeledReplicas?: number; readyReplicas?: number; availableReplicas?: number; terminatingReplicas?: number; observedGeneration?: Int64; conditions?: ReplicaSetCondition[] }
export type RollingUpdateDaemonSet = { maxUnavailable?: number | string; maxSurge?: number | string }
export type RollingUpdateDeployment = { maxUnavailable?: number | string; maxSurge?: number | string }
export type RollingUpdateStatefulSetStrategy = { partition?: number; maxUnavailable?: number | string }
export type StatefulSet = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: StatefulSetSpec; status: StatefulSetStatus }
export type StatefulSetCondition = { type: string; status: string; lastTransitionTime?: string; reason?: string; message?: string }
export type StatefulSetOrdinals = { start: number }
export type StatefulSetPersistentVolumeClaimRetentionPolicy = { whenDeleted?: string; whenScaled?: string }
export type StatefulSetSpec = { replicas?: number; selector?: LabelSelector; template: PodTemplateSpec; volumeClaimTemplates?: PersistentVolumeClaim[]; serviceName: string; podManagementPolicy?: string; updateStrategy: StatefulSetUpdateStrategy; revisionHistoryLimit?: number; minReadySeconds?: number; persistentVolumeClaimRetentionPolicy?: StatefulSetPersistentVolumeClaimRetentionPolicy; ordinals?: StatefulSetOrdinals }
export type StatefulSetStatus = { observedGeneration?: Int64; replicas: number; readyReplicas?: number; currentReplicas?: number; updatedReplicas?: number; currentRevision?: string; updateRevision?: string; collisionCount?: number; conditions?: StatefulSetCondition[]; availableReplicas: number }
export type StatefulSetUpdateStrategy = { type?: string; rollingUpdate?: RollingUpdateStatefulSetStrategy }
