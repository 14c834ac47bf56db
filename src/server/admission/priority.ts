import { change, setDefault } from '../../provenance/reasons.ts'
import type { ClusterView, Context } from '../../kinds/kind.ts'
import { systemClassNamed } from '../../kinds/priority-class/system-classes.ts'
import type { Pod, PodSpec } from '../../schema/generated/types/core-v1.ts'
import type { PriorityClass } from '../../schema/generated/types/scheduling-v1.ts'
import { denial, type Plugin } from './plugin.ts'

const CLASS = 'scheduling.k8s.io/PriorityClass'

/** If several classes are marked as the global default, the one with the lowest value counts. */
const globalDefault = (cluster: ClusterView): PriorityClass | undefined =>
  cluster
    .list<PriorityClass>(CLASS)
    .filter((candidate) => candidate.globalDefault)
    .sort((a, b) => a.value - b.value)[0]

function classOf(pod: Pod, context: Context): PriorityClass | undefined {
  const name = pod.spec.priorityClassName
  if (!name) return globalDefault(context.cluster)
  const found = context.cluster.get<PriorityClass>(CLASS, name) ?? systemClassNamed(name)
  if (found) return found
  throw denial(pod, context, `no PriorityClass with name ${name} was found`).at(['spec', 'priorityClassName'])
}

function resolvePriority(pod: Pod, context: Context): void {
  const { spec } = pod
  const found = classOf(pod, context)
  const { value = 0, preemptionPolicy = 'PreemptLowerPriority' } = found ?? {}
  const source = found
    ? `The Priority admission plugin copies this from the PriorityClass ${found.metadata.name}.`
    : 'The Priority admission plugin sets this for a Pod that has no PriorityClass.'
  const setOrRefuse = <K extends 'priority' | 'preemptionPolicy'>(key: K, computed: PodSpec[K], what: string): void => {
    if (spec[key] !== undefined && spec[key] !== computed)
      throw denial(
        pod,
        context,
        `the ${what} (${spec[key]}) must not be provided in pod spec; priority admission controller computed ${computed} from the given PriorityClass name`,
      ).at(['spec', key])
    change(spec, key, computed, source)
  }
  if (found)
    setDefault(spec, 'priorityClassName', found.metadata.name ?? '', 'This PriorityClass is the global default.')
  setOrRefuse('priority', value, 'integer value of priority')
  if (context.release.enabled('NonPreemptingPriority'))
    setOrRefuse('preemptionPolicy', preemptionPolicy, 'string value of PreemptionPolicy')
}

function keepPriority({ spec }: Pod, { spec: old }: Pod): void {
  for (const key of ['priority', 'preemptionPolicy'] as const)
    if (old[key] !== undefined)
      setDefault(spec, key, old[key], 'The Priority admission plugin keeps this from the existing Pod.')
}

export const plugin: Plugin<Pod | PriorityClass> = {
  name: 'Priority',
  mutate({ operation, object, old }, context) {
    if (context.subresource || !('spec' in object)) return
    if (operation === 'create') resolvePriority(object, context)
    if (old && 'spec' in old) keepPriority(object, old)
  },
  validate({ operation, object }, context) {
    if (operation === 'delete' || 'spec' in object || !object.globalDefault) return
    const name = globalDefault(context.cluster)?.metadata.name
    if (name !== undefined && (operation === 'create' || name !== object.metadata.name))
      throw denial(
        object,
        context,
        `PriorityClass ${name} is already marked as default. Only one default can exist`,
      ).at(['globalDefault'])
  },
}
