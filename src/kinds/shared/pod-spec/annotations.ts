// Few Pods have an annotation that the server understands. The rules of those are in rare/annotations.ts.
import type { Field } from '../../../errors/field.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import { MIRROR } from './annotation-keys.ts'
import { rareRules } from './rare-rules.ts'

const KNOWN_DOMAIN = /^(?:[^/]*\.alpha|[^/]*\.beta|controller)\.kubernetes\.io\//

export const hasKnownAnnotation = ({ metadata: { annotations = {} } }: PodTemplateSpec): boolean =>
  Object.keys(annotations).some((key) => key === MIRROR || KNOWN_DOMAIN.test(key))

/** `field` is at the annotations. */
export function checkPodAnnotations(template: PodTemplateSpec, old: PodTemplateSpec | undefined, field: Field): void {
  if (hasKnownAnnotation(template)) rareRules().checkPodAnnotations(template, old, field)
}

/** `field` is at the spec. */
export function checkProfilesAgree(template: PodTemplateSpec, field: Field): void {
  if (hasKnownAnnotation(template)) rareRules().checkProfilesAgree(template, field)
}
