// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'
import type { Int64 } from '../../../values/json.ts'

export type CrossVersionObjectReference = { kind: string; name: string; apiVersion?: string }
export type HorizontalPodAutoscaler = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: HorizontalPodAutoscalerSpec; status: HorizontalPodAutoscalerStatus }
export type HorizontalPodAutoscalerSpec = { scaleTargetRef: CrossVersionObjectReference; minReplicas?: number; maxReplicas: number; targetCPUUtilizationPercentage?: number }
export type HorizontalPodAutoscalerStatus = { observedGeneration?: Int64; lastScaleTime?: string; currentReplicas: number; desiredReplicas: number; currentCPUUtilizationPercentage?: number }
export type Scale = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: ScaleSpec; status: ScaleStatus }
export type ScaleSpec = { replicas?: number }
export type ScaleStatus = { replicas: number; selector?: string }
