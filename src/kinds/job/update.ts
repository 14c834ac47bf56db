// What an update may change in a Job's spec.
import { checkImmutable } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import type { Release } from '../../releases/release.ts'
import { isEmpty } from '../../values/json.ts'
import type { Job, JobSpec } from '../../schema/generated/types/batch-v1.ts'
import type { Container, PodTemplateSpec } from '../../schema/generated/types/core-v1.ts'
import { checkSelectorKept } from '../shared/workload/template.ts'

function checkCompletions({ completionMode, completions, parallelism }: JobSpec, old: JobSpec, field: Field): void {
  if (completionMode !== 'Indexed' || !field.release.enabled('ElasticIndexedJob'))
    checkImmutable(completions, old.completions, field)
  else if (completions !== undefined && completions !== old.completions && completions !== parallelism)
    field.invalid(completions, 'can only be modified in tandem with spec.parallelism')
}

/** The old template, with the new one's labels, annotations and scheduling fields. */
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

/** The old containers, each with the resources of the new one that stands in its place. */
function withNewResources(old: Container[] | undefined, sent: Container[] | undefined): Container[] | undefined {
  if (old?.length !== sent?.length) return old
  return old?.map((container, index) => {
    const other = sent?.[index]
    return other?.name === container.name ? { ...container, resources: other.resources } : container
  })
}

/** Whether a Job is suspended with no pod left running. In 1.35 it must also have the Suspended condition. */
function isAtRest({ spec, status }: Job, release: Release): boolean {
  const isConfirmed = status.conditions?.some(({ type, status: holds }) => type === 'Suspended' && holds === 'True')
  return Boolean(spec.suspend && !status.active && (isConfirmed || (release.since(36) && !status.startTime)))
}

function mayBeRescheduled(job: Job, release: Release): boolean {
  if (release.enabled('MutableSchedulingDirectivesForSuspendedJobs')) return isAtRest(job, release)
  return Boolean(job.spec.suspend) && !job.status.startTime && release.enabled('JobMutableNodeSchedulingDirectives')
}

function checkTemplateKept({ template }: JobSpec, old: Job, field: Field): void {
  const { release } = field
  const kept = mayBeRescheduled(old, release) ? rescheduled(old.spec.template, template) : old.spec.template
  if (!isAtRest(old, release) || !release.enabled('MutablePodResourcesForSuspendedJobs'))
    return checkImmutable(template, kept, field)
  // The server then leaves the template's metadata unchecked.
  const containers = withNewResources(kept.spec.containers, template.spec.containers)
  const initContainers = withNewResources(kept.spec.initContainers, template.spec.initContainers)
  checkImmutable(template.spec, { ...kept.spec, containers, initContainers }, field.at('spec'))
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
