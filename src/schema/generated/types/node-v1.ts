// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'
import type { Toleration } from './core-v1.ts'

export type Overhead = { podFixed?: Record<string, string> }
export type RuntimeClass = { kind?: string; apiVersion?: string; metadata: ObjectMeta; handler: string; overhead?: Overhead; scheduling?: Scheduling }
export type Scheduling = { nodeSelector?: Record<string, string>; tolerations?: Toleration[] }
