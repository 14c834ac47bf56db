// What a kind with a pod template needs.
import type { Field } from '../../../errors/field.ts'
import { checkAnnotations, checkLabels } from '../../../checks/labels.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import { checkPodAnnotations, checkProfilesAgree } from './annotations.ts'
import { checkPodSpec } from './spec.ts'

export { defaultPodTemplate } from './defaults.ts'
export { dropDisabledTemplateFields } from './gates.ts'
export { podTemplateWarnings } from './warnings.ts'

/** `field` is at the template. */
export function checkPodTemplate(template: PodTemplateSpec, old: PodTemplateSpec | undefined, field: Field): void {
  const { metadata, spec } = template
  checkLabels(metadata.labels, field.at('labels'))
  checkAnnotations(metadata.annotations, field.at('annotations'))
  checkPodAnnotations(template, old, field.at('annotations'))
  checkPodSpec({ spec, old: old?.spec, pod: undefined }, field.at('spec'))
  checkProfilesAgree(template, field.at('spec'))
  if (spec.ephemeralContainers?.length)
    field.at('spec', 'ephemeralContainers').forbidden('ephemeral containers not allowed in pod template')
}
