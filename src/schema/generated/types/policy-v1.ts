// Written by `npm run extract`.
import type { Condition, LabelSelector, ObjectMeta } from './meta-v1.ts'
import type { Int64 } from '../../../values/json.ts'

export type PodDisruptionBudget = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: PodDisruptionBudgetSpec; status: PodDisruptionBudgetStatus }
export type PodDisruptionBudgetSpec = { minAvailable?: number | string; selector?: LabelSelector; maxUnavailable?: number | string; unhealthyPodEvictionPolicy?: string }
export type PodDisruptionBudgetStatus = { observedGeneration?: Int64; disruptedPods?: Record<string, string>; disruptionsAllowed: number; currentHealthy: number; desiredHealthy: number; expectedPods: number; conditions?: Condition[] }
