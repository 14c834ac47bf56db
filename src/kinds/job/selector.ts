// Unless `manualSelector` is set, the server ties a Job to its pods by labels of its own making.
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { emptyMap } from '../../values/json.ts'
import type { Labels } from '../../checks/labels.ts'
import { setDefault } from '../../provenance/reasons.ts'
import { isUsable, matches, printedSelector } from '../../checks/selector.ts'
import type { Release } from '../../releases/release.ts'
import type { Job } from '../../schema/generated/types/batch-v1.ts'

const PREFIX = 'batch.kubernetes.io/'

function generatedLabels({ metadata: { name = '', uid = '' } }: Job, withPrefixed: boolean): Labels {
  return Object.fromEntries(
    (withPrefixed ? ['', PREFIX] : ['']).flatMap((prefix) => [
      [`${prefix}controller-uid`, uid],
      [`${prefix}job-name`, name],
    ]),
  )
}

export function generateSelector(job: Job, release: Release): void {
  const { metadata, spec } = job
  if (spec.manualSelector) return
  const reason = 'Generated, so that the Job selects its own pods and no others. `manualSelector: true` turns this off.'
  const labels = setDefault(spec.template.metadata, 'labels', emptyMap(), reason)
  for (const [key, value] of Object.entries(generatedLabels(job, release.since(27))))
    setDefault(labels, key, value, reason)
  const selected = setDefault(setDefault(spec, 'selector', {}, reason), 'matchLabels', emptyMap(), reason)
  setDefault(selected, `${release.since(27) ? PREFIX : ''}controller-uid`, metadata.uid ?? '', reason)
}

/** A Job from before the prefixed labels can do without them. */
export function checkGeneratedSelector(job: Job, old: Job | undefined, field: Field): void {
  const { manualSelector, selector, template } = job.spec
  if (manualSelector || !selector) return
  const oldLabels = old?.spec.template.metadata.labels
  const hadPrefixed = ['job-name', 'controller-uid'].every((name) => oldLabels?.[PREFIX + name] !== undefined)
  const expected = generatedLabels(job, field.release.since(27) && (!old || hadPrefixed))
  const { labels } = template.metadata
  for (const [key, value] of Object.entries(expected)) {
    const at = field.at('template', 'metadata', 'labels').key(key)
    if (labels?.[key] === undefined) at.required(`must be '${value}'`)
    else if (labels[key] !== value) at.invalid(typed(labels, 'map[string]string'), `must be '${value}'`)
  }
  if (isUsable(selector, field) && !matches(selector, expected))
    field.at('selector').invalid(printedSelector(selector), '`selector` not auto-generated')
}
