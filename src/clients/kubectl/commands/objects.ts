// Small readings and changes of an object that many commands make.
import type { Labels } from '../../../checks/labels.ts'
import { isObject, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { withMetadata } from '../simple-verbs.ts'

export const CHANGE_CAUSE = 'kubernetes.io/change-cause'

/** Empty where there is no text. */
export function textAt(object: Json | undefined, ...path: string[]): string {
  const value = valueAt(object, path)
  return typeof value === 'string' ? value : ''
}

/** A map of texts, such as labels. It is shared with the object. */
export function textsAt(object: Json | undefined, ...path: string[]): Labels {
  const value = valueAt(object, path)
  return isObject(value) ? (value as Labels) : {}
}

export const withoutManagedFields = (object: JsonObject): JsonObject =>
  isObject(object.metadata) ? withMetadata(object, { managedFields: undefined }) : object

export const withAnnotation = (object: JsonObject, key: string, value: string): JsonObject =>
  withMetadata(object, { annotations: { ...textsAt(object, 'metadata', 'annotations'), [key]: value } })

/** With what `--record` adds, if it was given. */
export const withChangeCause = (object: JsonObject, cause: string | undefined): JsonObject =>
  cause === undefined ? object : withAnnotation(object, CHANGE_CAUSE, cause)
