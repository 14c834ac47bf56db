// What a kind with a pod template needs.
import type { Field } from '../../field/field.ts'
import { checkAnnotations, checkLabels } from '../../field/labels.ts'
import type { PodTemplateSpec } from '../../schema/generated/types/core-v1.ts'

export { defaultPodTemplate, roundResourceList } from './defaults.ts'
export { dropDisabledTemplateFields } from './gates.ts'

/** `field` is at the template. So far only its metadata is checked. */
export function checkPodTemplate({ metadata }: PodTemplateSpec, _old: PodTemplateSpec | undefined, field: Field): void {
  checkLabels(metadata.labels, field.at('labels'))
  checkAnnotations(metadata.annotations, field.at('annotations'))
}

/** `field` is at the template. No warning is modelled so far. */
export function podTemplateWarnings(
  _template: PodTemplateSpec,
  _old: PodTemplateSpec | undefined,
  _field: Field,
): string[] {
  return []
}
