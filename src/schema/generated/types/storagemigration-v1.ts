// Written by `npm run extract`.
import type { Condition, GroupResource, ObjectMeta } from './meta-v1.ts'

export type StorageVersionMigration = { kind?: string; apiVersion?: string; metadata: ObjectMeta; spec: StorageVersionMigrationSpec; status: StorageVersionMigrationStatus }
export type StorageVersionMigrationSpec = { resource: GroupResource }
export type StorageVersionMigrationStatus = { conditions?: Condition[]; resourceVersion?: string }
