import { sameMeaning } from '../../checks/common.ts'
import { quote } from '../../values/go-text.ts'
import { clone, emptyMap, equal, isEmpty } from '../../values/json.ts'
import { groupBy } from '../../values/lists.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import { unexpected } from '../../errors/refusal.ts'
import type { Context } from '../../kinds/kind.ts'
import type { Pod, Toleration } from '../../schema/generated/types/core-v1.ts'
import type { RuntimeClass } from '../../schema/generated/types/node-v1.ts'
import { denial, type Plugin } from './plugin.ts'

function classOf(pod: Pod, context: Context): RuntimeClass | undefined {
  const name = pod.spec.runtimeClassName
  if (name === undefined || (name === '' && context.release.since(38))) return undefined
  if (name === '') throw unexpected('resource name may not be empty').at(['spec', 'runtimeClassName'])
  const found = context.cluster.get<RuntimeClass>('node.k8s.io/RuntimeClass', name)
  if (found) return found
  throw denial(pod, context, `pod rejected: RuntimeClass ${quote(name)} not found`).at(['spec', 'runtimeClassName'])
}

/** Whether `wide` tolerates all that `narrow` does. */
function covers(wide: Toleration, narrow: Toleration): boolean {
  if (equal(wide, narrow)) return true
  const { key, operator = 'Equal', value, effect, tolerationSeconds } = wide
  const coversKey = key === narrow.key || (!key && operator === 'Exists')
  const coversEffect = !effect || effect === narrow.effect
  const coversTime = effect !== 'NoExecute' || (tolerationSeconds ?? Infinity) >= (narrow.tolerationSeconds ?? Infinity)
  const coversValue =
    operator === 'Exists' || (operator === 'Equal' && narrow.operator === 'Equal' && value === narrow.value)
  return coversKey && coversEffect && coversTime && coversValue
}

/** Drops each toleration that another covers. Of equal ones, the first stays. */
function withoutCovered(tolerations: Toleration[]): Toleration[] {
  const numbered = tolerations.map((toleration, index) => ({ toleration, index }))
  const byKey = groupBy(numbered, ({ toleration }) => toleration.key)
  const kept = new Map<number, Toleration>()
  for (const { toleration, index } of numbered) {
    const isCoveredBy = (other: { toleration: Toleration; index: number }): boolean => {
      const counts = other.index > index ? !equal(other.toleration, toleration) : kept.has(other.index)
      return counts && covers(other.toleration, toleration)
    }
    // Only a toleration with the same key, or with none, can cover this one.
    const isCovered = byKey.get(toleration.key)?.some(isCoveredBy) || byKey.get(undefined)?.some(isCoveredBy)
    if (!isCovered) kept.set(index, toleration)
  }
  return [...kept.values()]
}

function applyOverhead(pod: Pod, { metadata, overhead }: RuntimeClass, context: Context): void {
  if (!overhead) return
  if (!isEmpty(pod.spec.overhead) && !sameMeaning(pod.spec.overhead, overhead.podFixed, true))
    throw denial(pod, context, "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead").at([
      'spec',
      'overhead',
    ])
  change(pod.spec, 'overhead', clone(overhead.podFixed), `Copied from the RuntimeClass ${metadata.name}.`)
}

function applyScheduling(pod: Pod, { metadata, scheduling }: RuntimeClass, context: Context): void {
  if (!scheduling) return
  const { spec } = pod
  const reason = `Merged with the scheduling of the RuntimeClass ${metadata.name}.`
  for (const [key, value] of Object.entries(scheduling.nodeSelector ?? {})) {
    const selector = setDefault(spec, 'nodeSelector', emptyMap<string>(), reason)
    const own = selector[key]
    if (own !== undefined && own !== value)
      throw denial(
        pod,
        context,
        `conflict: runtimeClass.scheduling.nodeSelector[${key}] = ${value}; pod.spec.nodeSelector[${key}] = ${own}`,
      ).at(['spec', 'nodeSelector', key])
    change(selector, key, value, reason)
  }
  const tolerations = withoutCovered([...(spec.tolerations ?? []), ...clone(scheduling.tolerations ?? [])])
  change(spec, 'tolerations', tolerations, reason)
}

export const plugin: Plugin<Pod> = {
  name: 'RuntimeClass',
  mutate({ operation, object: pod }, context) {
    const found = operation === 'create' && classOf(pod, context)
    if (!found) return
    applyOverhead(pod, found, context)
    applyScheduling(pod, found, context)
  },
  validate({ operation, object: pod }, context) {
    if (operation === 'create' && pod.spec.overhead && !classOf(pod, context)?.overhead)
      throw denial(
        pod,
        context,
        'pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead',
      ).at(['spec', 'overhead'])
  },
}
