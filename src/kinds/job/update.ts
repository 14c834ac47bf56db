// What an update may change in a Job's spec.
import { checkImmutable, sameMeaning } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { isEmpty } from '../../values/json.ts'
import type { Job, JobSpec } from '../../schema/generated/types/batch-v1.ts'
import type { PodTemplateSpec } from '../../schema/generated/types/core-v1.ts'
import { checkSelectorKept } from '../shared/workload/template.ts'

function checkCompletions({ completionMode, completions, parallelism }: JobSpec, old: JobSpec, field: Field): void {
  if (completionMode !== 'Indexed' || !field.release.enabled('ElasticIndexedJob'))
    checkImmutable(completions, old.completions, field)
  else if (completions !== undefined && completions !== old.completions && completions !== parallelism)
    field.invalid(completions, 'can only be modified in tandem with spec.parallelism')
}

/** The old template with the new one's say on where its pods run. */
function rescheduled(old: PodTemplateSpec, { metadata, spec }: PodTemplateSpec): PodTemplateSpec {
  const { nodeSelector, tolerations, schedulingGates } = spec
  const affinity = { ...old.spec.affinity, nodeAffinity: spec.affinity?.nodeAffinity }
  return {
    metadata: { ...old.metadata, labels: metadata.labels, annotations: metadata.annotations },
    spec: {
      ...old.spec,
      nodeSelector,
      tolerations,
      schedulingGates,
      affinity: !spec.affinity && isEmpty(affinity) ? undefined : affinity,
    },
  }
}

function checkTemplateKept({ template }: JobSpec, { spec, status }: Job, field: Field): void {
  const hasNotStarted = spec.suspend && !status.startTime && field.release.enabled('JobMutableNodeSchedulingDirectives')
  if (!sameMeaning(template, hasNotStarted ? rescheduled(spec.template, template) : spec.template))
    field.invalid(template, 'field is immutable')
}

export function checkSpecUpdate(spec: JobSpec, old: Job, field: Field): void {
  checkCompletions(spec, old.spec, field.at('completions'))
  checkSelectorKept(spec.selector, old.spec.selector, field.at('selector'))
  checkTemplateKept(spec, old, field.at('template'))
  for (const name of [
    'completionMode',
    'podFailurePolicy',
    'backoffLimitPerIndex',
    'managedBy',
    'successPolicy',
  ] as const)
    checkImmutable(spec[name], old.spec[name], field.at(name))
}
