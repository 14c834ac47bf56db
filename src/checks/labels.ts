import type { Field } from '../errors/field.ts'
import { byteLength } from '../values/json.ts'
import { labelValue, qualifiedName } from './names.ts'

export type Labels = Record<string, string>

export const ANNOTATIONS_LIMIT = 256 * 1024

export function checkLabels(labels: Labels | undefined, field: Field): void {
  for (const [key, value] of Object.entries(labels ?? {})) {
    field.invalid(key, qualifiedName(key, field.release))
    field.invalid(value, labelValue(value, field.release))
  }
}

export const annotationsSize = (annotations: Labels | undefined): number =>
  Object.entries(annotations ?? {}).reduce((size, [key, value]) => size + byteLength(key) + byteLength(value), 0)

export function checkAnnotations(annotations: Labels | undefined, field: Field): void {
  for (const key of Object.keys(annotations ?? {})) field.invalid(key, qualifiedName(key.toLowerCase(), field.release))
  if (annotationsSize(annotations) > ANNOTATIONS_LIMIT) field.tooLong(ANNOTATIONS_LIMIT)
}
