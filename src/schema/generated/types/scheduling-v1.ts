// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'

export type PriorityClass = { kind?: string; apiVersion?: string; metadata: ObjectMeta; value: number; globalDefault?: boolean; description?: string; preemptionPolicy?: string }
