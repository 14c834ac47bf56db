// Tolerations as JSON in an annotation, from before they were a field.
import type { Field } from '../../field/field.ts'
import type { Labels } from '../../field/labels.ts'
import type { Toleration } from '../../schema/generated/types/core-v1.ts'
import { checkTolerations } from './tolerations.ts'

export const TOLERATIONS = 'scheduler.alpha.kubernetes.io/tolerations'

export function checkTolerationsAnnotation(annotations: Labels, field: Field): void {
  const text = annotations[TOLERATIONS]
  if (!text) return
  try {
    checkTolerations(JSON.parse(text) as Toleration[], field.at(TOLERATIONS))
  } catch {
    field.invalid(TOLERATIONS, 'invalid JSON')
  }
}
