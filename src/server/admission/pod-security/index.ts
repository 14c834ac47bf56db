import { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { equal } from '../../../values/json.ts'
import { groupBy } from '../../../values/lists.ts'
import { valueAt } from '../../../values/path.ts'
import { invalid } from '../../../errors/refusal.ts'
import type { Context, KubeObject } from '../../../kinds/kind.ts'
import type { Pod, PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import { denial, type Plugin, type Review } from '../plugin.ts'
import { plural } from './check.ts'
import { violations } from './evaluate.ts'
import {
  checkPolicyLabels,
  enforcedStandard,
  isStricter,
  standardText,
  warnedStandard,
  type Standard,
} from './policy.ts'

const TEMPLATE_PATHS: Record<string, string[]> = {
  Pod: [],
  PodTemplate: ['template'],
  CronJob: ['spec', 'jobTemplate', 'spec', 'template'],
}

function warnOfExistingPods(namespace: string, standard: Standard, context: Context): void {
  const byReasons = groupBy(context.cluster.list<Pod>('Pod', namespace), (pod) =>
    violations(pod, standard, context.release)
      .map(({ reason }) => reason)
      .join(', '),
  )
  byReasons.delete('')
  if (byReasons.size === 0) return
  context.warn(
    `existing pods in namespace ${quote(namespace)} violate the new PodSecurity enforce level ${quote(standardText(standard))}`,
  )
  for (const [reasons, [first, ...others]] of byReasons) {
    const more = others.length > 0 ? ` (and ${others.length} other ${plural('pod', others)})` : ''
    context.warn(`${first?.metadata.name}${more}: ${reasons}`)
  }
}

function labelErrors(namespace: KubeObject | undefined, { release }: Context): Field['errors'] {
  const root = Field.root(release)
  checkPolicyLabels(namespace?.metadata.labels, root.at('metadata', 'labels'))
  return root.errors
}

function admitNamespace({ object, old }: Review, context: Context): void {
  const errors = labelErrors(object, context)
  if (errors.length > 0 && !equal(errors, labelErrors(old, context)))
    throw invalid(context.subject(object), errors, context.release)
  if (!old) return
  const standard = enforcedStandard(object.metadata.labels)
  const before = enforcedStandard(old.metadata.labels)
  if (standard.version !== before.version || isStricter(standard, before))
    warnOfExistingPods(object.metadata.name ?? '', standard, context)
}

/** A running Pod is judged anew only when it gets another image or container. */
const imagesOf = ({ spec }: Pod): unknown =>
  [spec.initContainers, spec.containers, spec.ephemeralContainers].map((list = []) => list.map(({ image }) => image))

function admitPodSpec({ resource, namespace, object, old }: Review, context: Context): void {
  const isPod = resource.kind === 'Pod'
  if (isPod && old && equal(imagesOf(object as Pod), imagesOf(old as Pod))) return
  const template = valueAt(object, TEMPLATE_PATHS[resource.kind] ?? ['spec', 'template']) as PodTemplateSpec | undefined
  if (!template) return
  const labels = context.cluster.get<KubeObject>('Namespace', namespace ?? '')?.metadata.labels
  const breach = (standard: Standard): string | undefined => {
    const found = violations(template, standard, context.release).map(({ reason, detail }) => `${reason} (${detail})`)
    return found.length > 0 ? `PodSecurity ${quote(standardText(standard))}: ${found.join(', ')}` : undefined
  }
  const refused = isPod && breach(enforcedStandard(labels))
  if (refused) throw denial(object, context, `violates ${refused}`)
  const warned = breach(warnedStandard(labels))
  if (warned) context.warn(`would violate ${warned}`)
}

export const plugin: Plugin = {
  name: 'PodSecurity',
  validate(review, context) {
    const { release, subresource } = context
    if (review.operation === 'delete' || !release.enabled('PodSecurity')) return
    if (subresource && subresource !== 'ephemeralcontainers') return
    if (review.resource.id === 'Namespace') admitNamespace(review, context)
    else admitPodSpec(review, context)
  },
}
