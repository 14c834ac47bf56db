// Written by `npm run extract`.
import type { LabelSelector, ObjectMeta } from './meta-v1.ts'

export type AggregationRule = { clusterRoleSelectors?: LabelSelector[] }
export type ClusterRole = { kind?: string; apiVersion?: string; metadata: ObjectMeta; rules?: PolicyRule[]; aggregationRule?: AggregationRule }
export type ClusterRoleBinding = { kind?: string; apiVersion?: string; metadata: ObjectMeta; subjects?: Subject[]; roleRef: RoleRef }
export type PolicyRule = { verbs?: string[]; apiGroups?: string[]; resources?: string[]; resourceNames?: string[]; nonResourceURLs?: string[] }
export type Role = { kind?: string; apiVersion?: string; metadata: ObjectMeta; rules?: PolicyRule[] }
export type RoleBinding = { kind?: string; apiVersion?: string; metadata: ObjectMeta; subjects?: Subject[]; roleRef: RoleRef }
export type RoleRef = { apiGroup: string; kind: string; name: string }
export type Subject = { kind: string; apiGroup?: string; name: string; namespace?: string }
