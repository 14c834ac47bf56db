import type { JsonObject } from '../../values/json.ts'
import type { ManagedFieldsEntry } from '../../schema/generated/types/meta-v1.ts'

/** The managedFields of an object that was there before the scenario began. */
export const ownedFromTheStart = (manager: string, apiVersion: string, fieldsV1: JsonObject): ManagedFieldsEntry[] => [
  { manager, operation: 'Update', apiVersion, time: '2026-01-01T09:00:00Z', fieldsType: 'FieldsV1', fieldsV1 },
]
