// While a Pod has scheduling gates, the choice of its node may be narrowed.
import { sameMeaning } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import type { NodeSelectorTerm, PodSpec } from '../../schema/generated/types/core-v1.ts'
import { REQUIRED } from '../shared/pod-spec/parts.ts'

const LISTS = ['matchExpressions', 'matchFields'] as const

function onlyAdds(term: NodeSelectorTerm, old: NodeSelectorTerm): boolean {
  // An empty term matches no node, so adding to it would widen the choice.
  if (LISTS.every((list) => !old[list]?.length)) return LISTS.every((list) => !term[list]?.length)
  return LISTS.every((list) =>
    (old[list] ?? []).every((requirement, index) => sameMeaning(requirement, term[list]?.[index])),
  )
}

export function checkGatedPlacement(spec: PodSpec, old: PodSpec, field: Field): void {
  if (Object.entries(old.nodeSelector ?? {}).some(([key, value]) => spec.nodeSelector?.[key] !== value))
    field
      .at('nodeSelector')
      .invalid(
        typed(spec.nodeSelector, 'map[string]string'),
        'only additions to spec.nodeSelector are allowed (no mutations or deletions)',
      )
  const terms = spec.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms
  const oldTerms = old.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? []
  const at = field.at('affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms')
  if (oldTerms.length === 0) return
  if (terms?.length !== oldTerms.length)
    return at.invalid(
      typed(terms, '[]core.NodeSelectorTerm'),
      'no additions/deletions to non-empty NodeSelectorTerms list are allowed',
    )
  terms.forEach((term, index) => {
    if (!onlyAdds(term, oldTerms[index] ?? {}))
      at.at(index).invalid(term, 'only additions are allowed (no mutations or deletions)')
  })
}

export function withOldPlacement(spec: PodSpec, old: PodSpec): PodSpec {
  const nodeAffinity = old.affinity?.nodeAffinity
  let { affinity } = spec
  if (!sameMeaning(affinity?.nodeAffinity, nodeAffinity))
    affinity =
      old.affinity || affinity?.podAffinity || affinity?.podAntiAffinity ? { ...affinity, nodeAffinity } : undefined
  return { ...spec, nodeSelector: old.nodeSelector, affinity }
}
