// metadata.managedFields, read into field sets and written back.
import { cachedIn } from '../values/cached.ts'
import { compareText, isEmpty, isObject, type Json, type JsonObject } from '../values/json.ts'
import type { ManagedFieldsEntry } from '../schema/generated/types/meta-v1.ts'
import { FieldSet } from './field-set.ts'

export interface Manager {
  name: string
  operation: 'Apply' | 'Update'
  apiVersion: string
  subresource?: string
  time?: string
  fields: FieldSet
}

export type ManagerId = Pick<Manager, 'name' | 'operation' | 'apiVersion' | 'subresource'>

/** An applier has one entry whatever the version; an updater has one for each. */
export const isSameManager = (one: ManagerId, other: ManagerId): boolean =>
  one.name === other.name &&
  one.operation === other.operation &&
  one.subresource === other.subresource &&
  (one.operation === 'Apply' || one.apiVersion === other.apiVersion)

/** Each `fieldsV1` that was written here, and so needs no checks. */
const written = new WeakSet<object>()
/** So that a stored object's entries are read only once. */
const setsByJson = new WeakMap<object, FieldSet>()

function fieldSetOf(json: Json | undefined): FieldSet {
  if (!isObject(json)) return FieldSet.parse(json)
  return cachedIn(setsByJson, json, () => (written.has(json) ? FieldSet.ofJson(json) : FieldSet.parse(json)))
}

function jsonOf(fields: FieldSet): JsonObject {
  const json = fields.toJson()
  written.add(json)
  return json
}

/** The managers that the entries describe, or `undefined` if any entry is malformed. */
export function readManagers(entries: ManagedFieldsEntry[] = []): Manager[] | undefined {
  let managers: Manager[] = []
  for (const { manager = '', operation, apiVersion, subresource, time, fieldsType, fieldsV1 } of entries) {
    if ((operation !== 'Apply' && operation !== 'Update') || !apiVersion || fieldsType !== 'FieldsV1') return undefined
    try {
      const read: Manager = {
        name: manager,
        operation,
        apiVersion,
        subresource,
        time,
        fields: fieldSetOf(fieldsV1),
      }
      managers = [...managers.filter((other) => !isSameManager(other, read)), read]
    } catch {
      return undefined
    }
  }
  return managers
}

/** `[]` and `[{}]` are how a client asks for all entries to be forgotten. */
export const asksForReset = (entries: ManagedFieldsEntry[] | undefined): boolean =>
  entries !== undefined && entries.length <= 1 && entries.every(isEmpty)

const byAge = (one: Manager, other: Manager): number =>
  compareText(one.time ?? '', other.time ?? '') ||
  compareText(one.name, other.name) ||
  compareText(one.apiVersion, other.apiVersion) ||
  compareText(one.subresource ?? '', other.subresource ?? '')

export function writeManagers(managers: Manager[]): ManagedFieldsEntry[] | undefined {
  const entries = managers
    .filter(({ fields }) => !fields.isEmpty)
    .sort((one, other) => compareText(one.operation, other.operation) || byAge(one, other))
    .map(({ name, operation, apiVersion, time, fields, subresource }) => ({
      ...(name && { manager: name }),
      operation,
      apiVersion,
      ...(time && { time }),
      fieldsType: 'FieldsV1',
      fieldsV1: jsonOf(fields),
      ...(subresource && { subresource }),
    }))
  return entries.length > 0 ? entries : undefined
}

const MOST_UPDATERS = 10
const ANCIENT = 'ancient-changes'

/** Folds the oldest updaters of each version into one entry, until no more than ten are left. */
export function capUpdaters(managers: Manager[]): Manager[] {
  const updaters = managers.filter(({ operation }) => operation === 'Update').sort(byAge)
  let capped = managers
  let excess = updaters.length - MOST_UPDATERS
  const oldest = new Map<string, Manager>()
  for (const updater of updaters) {
    if (excess <= 0) break
    const first = oldest.get(updater.apiVersion)
    if (!first) {
      oldest.set(updater.apiVersion, updater)
      continue
    }
    const bucket = capped.find(({ name, apiVersion }) => name === ANCIENT && apiVersion === updater.apiVersion) ?? first
    if (bucket === updater) continue
    const folded = { ...updater, name: ANCIENT, subresource: undefined, fields: bucket.fields.union(updater.fields) }
    capped = [...capped.filter((manager) => manager !== bucket && manager !== updater), folded]
    excess--
  }
  return capped
}
