// Written by `npm run extract`.
import type { LabelSelector, ObjectMeta } from './meta-v1.ts'
import type { Int64 } from '../../../values/json.ts'
import type { ObjectReference, PodTemplateSpec } from './core-v1.ts'
import type { WorkloadPodGroupDisruptionMode, WorkloadPodGroupResourceClaim, WorkloadPodGroupSchedulingConstraints, WorkloadPodGroupSchedulingPolicy } from './scheduling-v1alpha3.ts'

export type CronJob = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: CronJobSpec; status: CronJobStatus }
export type CronJobSpec = { schedule: string; timeZone?: string; startingDeadlineSeconds?: Int64; concurrencyPolicy?: string; suspend?: boolean; jobTemplate: JobTemplateSpec; successfulJobsHistoryLimit?: number; failedJobsHistoryLimit?: number }
export type CronJobStatus = { active?: ObjectReference[]; lastScheduleTime?: string; lastSuccessfulTime?: string }
export type Job = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: JobSpec; status: JobStatus }
export type JobCondition = { type: string; status: string; lastProbeTime?: string; lastTransitionTime?: string; reason?: string; message?: string }
export type JobSchedulingConfiguration = { schedulingPolicy?: WorkloadPodGroupSchedulingPolicy; schedulingConstraints?: WorkloadPodGroupSchedulingConstraints; disruptionMode?: WorkloadPodGroupDisruptionMode; resourceClaims?: WorkloadPodGroupResourceClaim[] }
export type JobSpec = { parallelism?: number; completions?: number; activeDeadlineSeconds?: Int64; podFailurePolicy?: PodFailurePolicy; successPolicy?: SuccessPolicy; backoffLimit?: number; backoffLimitPerIndex?: number; maxFailedIndexes?: number; selector?: LabelSelector; manualSelector?: boolean; template: PodTemplateSpec; ttlSecondsAfterFinished?: number; completionMode?: string; suspend?: boolean; podReplacementPolicy?: string; managedBy?: string; scheduling?: JobSchedulingConfiguration }
export type JobStatus = { conditions?: JobCondition[]; startTime?: string; completionTime?: string; active?: number; succeeded?: number; failed?: number; terminating?: number; completedIndexes?: string; failedIndexes?: string; uncountedTerminatedPods?: UncountedTerminatedPods; ready?: number }
export type JobTemplateSpec = { metadata: ObjectMeta; spec: JobSpec }
export type PodFailurePolicy = { rules?: PodFailurePolicyRule[] }
export type PodFailurePolicyOnExitCodesRequirement = { containerName?: string; operator: string; values?: number[] }
export type PodFailurePolicyOnPodConditionsPattern = { type: string; status: string }
export type PodFailurePolicyRule = { action: string; onExitCodes?: PodFailurePolicyOnExitCodesRequirement; onPodConditions?: PodFailurePolicyOnPodConditionsPattern[] }
export type SuccessPolicy = { rules?: SuccessPolicyRule[] }
export type SuccessPolicyRule = { succeededIndexes?: string; succeededCount?: number }
export type UncountedTerminatedPods = { succeeded?: string[]; failed?: string[] }
