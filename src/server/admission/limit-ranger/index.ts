import { aggregate } from '../../../errors/field-error.ts'
import type { Context } from '../../../kinds/kind.ts'
import type { LimitRange, PersistentVolumeClaim, Pod } from '../../../schema/generated/types/core-v1.ts'
import { denial, type Plugin, type Review } from '../plugin.ts'
import { claimProblems, podProblems } from './bounds.ts'
import { fillResources } from './defaults.ts'

type Limited = Pod | PersistentVolumeClaim

function rangesFor({ operation, resource, namespace, old }: Review<Limited>, context: Context): LimitRange[] {
  const canChangeAmounts = context.subresource === (resource.id === 'Pod' ? 'resize' : undefined)
  const applies = operation === 'create' || (old && canChangeAmounts && !old.metadata.deletionTimestamp)
  return applies ? context.cluster.list('LimitRange', namespace) : []
}

export const plugin: Plugin<Limited> = {
  name: 'LimitRanger',
  mutate(review, context) {
    if (review.resource.id !== 'Pod') return
    const changing = rangesFor(review, context).filter(({ spec }) =>
      spec.limits?.some((limit) => limit.type === 'Container' && limit.defaultRequest),
    )
    const acted = changing.map((range) => fillResources(review.object as Pod, range))
    if (changing.length > 1 && acted.includes(true))
      context.caveat(
        'Several LimitRanges set defaults here. The server takes them in no fixed order; this goes by name.',
      )
  },
  validate(review, context) {
    const { object, old, resource } = review
    for (const { spec } of rangesFor(review, context)) {
      const problems = (spec.limits ?? []).flatMap((limit) =>
        resource.id === 'Pod'
          ? podProblems(object as Pod, old as Pod | undefined, limit, context.release)
          : claimProblems(
              object as PersistentVolumeClaim,
              old as PersistentVolumeClaim | undefined,
              limit,
              context.release,
            ),
      )
      if (problems.length > 0)
        throw denial(object, context, aggregate(problems.map(({ text }) => text))).at(
          ...problems.map(({ path }) => path),
        )
    }
  },
}
