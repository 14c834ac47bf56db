// Written by `npm run extract`.
import type { Int64, Json } from '../../../values/json.ts'

export type Condition = { type: string; status: string; observedGeneration?: Int64; lastTransitionTime?: string; reason: string; message: string }
export type FieldSelectorRequirement = { key: string; operator: string; values?: string[] }
export type GroupResource = { group: string; resource: string }
export type LabelSelector = { matchLabels?: Record<string, string>; matchExpressions?: LabelSelectorRequirement[] }
export type LabelSelectorRequirement = { key: string; operator: string; values?: string[] }
export type ManagedFieldsEntry = { manager?: string; operation?: string; apiVersion?: string; time?: string; fieldsType?: string; fieldsV1?: Json; subresource?: string }
export type ObjectMeta = { name?: string; generateName?: string; namespace?: string; selfLink?: string; uid?: string; resourceVersion?: string; generation?: Int64; creationTimestamp?: string; deletionTimestamp?: string; deletionGracePeriodSeconds?: Int64; labels?: Record<string, string>; annotations?: Record<string, string>; ownerReferences?: OwnerReference[]; finalizers?: string[]; managedFields?: ManagedFieldsEntry[]; clusterName?: string }
export type OwnerReference = { apiVersion: string; kind: string; name: string; uid: string; controller?: boolean; blockOwnerDeletion?: boolean }
