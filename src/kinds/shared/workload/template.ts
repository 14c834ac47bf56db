// What a workload asks of its pod template and its selector, beyond the pod's own rules.
import { sameMeaning } from '../../../checks/common.ts'
import { typed } from '../../../errors/field-error.ts'
import type { Field } from '../../../errors/field.ts'
import { checkSelector, matches, printedSelector, selectsEverything, type Selector } from '../../../checks/selector.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'

/** `owner` is how the message names the kind. */
export function checkWorkloadSelector(selector: Selector | undefined, owner: string, field: Field): void {
  if (!selector) return field.required()
  checkSelector(selector, field)
  if (selectsEverything(selector)) field.invalid(printedSelector(selector), `empty selector is invalid for ${owner}`)
}

export function checkSelectorKept(selector: Selector | undefined, old: Selector | undefined, field: Field): void {
  if (!sameMeaning(selector, old)) field.invalid(printedSelector(selector), 'field is immutable')
}

export function checkSelectsTemplate(selector: Selector | undefined, template: PodTemplateSpec, field: Field): void {
  const { labels } = template.metadata
  if (!matches(selector, labels))
    field
      .at('metadata', 'labels')
      .invalid(typed(labels, 'map[string]string'), '`selector` does not match template `labels`')
}

export function checkRunsForever({ spec }: PodTemplateSpec, owner: string, field: Field): void {
  field.at('spec', 'restartPolicy').oneOf(spec.restartPolicy, ['Always'])
  if (spec.activeDeadlineSeconds !== undefined)
    field.at('spec', 'activeDeadlineSeconds').forbidden(`activeDeadlineSeconds in ${owner} is not Supported`)
}

/** For a template that runs on several nodes at once. */
export function checkSharedDisks({ spec }: PodTemplateSpec, field: Field): void {
  if (field.release.enabled('SkipReadOnlyValidationGCE')) return
  spec.volumes?.forEach(({ gcePersistentDisk }, index) => {
    if (gcePersistentDisk && !gcePersistentDisk.readOnly)
      field
        .at('spec', 'volumes', index, 'gcePersistentDisk', 'readOnly')
        .invalid(
          false,
          'must be true for replicated pods > 1; GCE PD can only be mounted on multiple machines if it is read-only',
        )
  })
}
