// Written by `npm run extract`.
import type { ObjectMeta } from './meta-v1.ts'

export type Lease = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: LeaseSpec }
export type LeaseSpec = { holderIdentity?: string; leaseDurationSeconds?: number; acquireTime?: string; renewTime?: string; leaseTransitions?: number; strategy?: string; preferredHolder?: string }
