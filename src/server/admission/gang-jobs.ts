// A Job whose Pods are scheduled all at once, as a gang, keeps its parallelism.
import type { ClusterView, KubeObject } from '../../kinds/kind.ts'
import type { Job } from '../../schema/generated/types/batch-v1.ts'
import { quote } from '../../values/go-text.ts'
import { denial, type Plugin } from './plugin.ts'

type PodGroup = KubeObject & { spec: { schedulingPolicy: { gang?: object } } }

/** The group that the template names, or else those that the Job controls. */
function groupsOf({ metadata, spec }: Job, cluster: ClusterView): PodGroup[] {
  const named = spec.template.spec.schedulingGroup?.podGroupName
  return cluster
    .list<PodGroup>('scheduling.k8s.io/PodGroup', metadata.namespace)
    .filter(({ metadata: { name, ownerReferences } }) =>
      named === undefined
        ? ownerReferences?.some(({ controller, uid }) => controller && uid === metadata.uid)
        : name === named,
    )
}

export const plugin: Plugin<Job> = {
  name: 'JobValidation',
  validate({ operation, request, object: job, old }, context) {
    if (operation !== 'update' || request.subresource || !old || job.spec.parallelism === old.spec.parallelism) return
    const gang = groupsOf(old, context.cluster).find(({ spec }) => spec.schedulingPolicy.gang)
    if (!gang) return
    const why = `cannot change parallelism for a Job referencing gang-scheduled PodGroup ${quote(gang.metadata.name ?? '')}`
    throw denial(job, context, why).at(['spec', 'parallelism'])
  },
}
