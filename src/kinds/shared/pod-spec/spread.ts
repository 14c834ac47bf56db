// Topology spread constraints.
import { checkChoice, fails } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { qualifiedName } from '../../../checks/names.ts'
import { checkSelector } from '../../../checks/selector.ts'
import type { PodSpec, TopologySpreadConstraint } from '../../../schema/generated/types/core-v1.ts'
import { checkKeysNotRepeated, checkLabelKeys } from './affinity.ts'
import { ratchet, type Scope } from './scope.ts'

type Check = (constraint: TopologySpreadConstraint, field: Field) => void

const onEachConstraint =
  (check: Check) =>
  (spec: PodSpec, field: Field): void =>
    spec.topologySpreadConstraints?.forEach((constraint, index) => check(constraint, field.at(index)))

const checkMergedKeys: Check = ({ matchLabelKeys, labelSelector }, field) => {
  checkLabelKeys(matchLabelKeys, labelSelector, field.at('matchLabelKeys'))
  checkKeysNotRepeated(matchLabelKeys, labelSelector, field)
}

const checkUnmergedKeys: Check = ({ matchLabelKeys: keys = [], labelSelector: selector }, field) => {
  const list = field.at('matchLabelKeys')
  if (keys.length > 0 && !selector && field.release.since(27))
    list.forbidden('must not be specified when labelSelector is not set')
  const selected = new Set([
    ...Object.keys(selector?.matchLabels ?? {}),
    ...(selector?.matchExpressions ?? []).map(({ key }) => key),
  ])
  keys.forEach((key, index) => {
    list.at(index).invalid(key, qualifiedName(key, field.release))
    if (selected.has(key)) list.at(index).invalid(key, 'exists in both matchLabelKeys and labelSelector')
  })
}

const checkConstraint: Check = (constraint, field) => {
  const { maxSkew, topologyKey, whenUnsatisfiable, minDomains } = constraint
  if (maxSkew <= 0) field.at('maxSkew').invalid(maxSkew, 'must be greater than zero')
  if (!topologyKey) field.at('topologyKey').required('can not be empty')
  field.at('whenUnsatisfiable').oneOf(whenUnsatisfiable, ['DoNotSchedule', 'ScheduleAnyway'])
  if (minDomains !== undefined && minDomains <= 0)
    field.at('minDomains').invalid(minDomains, 'must be greater than zero')
  if (minDomains !== undefined && whenUnsatisfiable !== 'DoNotSchedule')
    field
      .at('minDomains')
      .invalid(minDomains, `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`)
  for (const key of ['nodeAffinityPolicy', 'nodeTaintsPolicy'] as const)
    checkChoice(constraint[key], field.at(key), ['Honor', 'Ignore'])
}

/** A stored spec that breaks the rule in force was written under the other one, and stays under it. */
function checkKeys({ spec, old }: Scope, field: Field): void {
  const { release } = field
  const merged = onEachConstraint(checkMergedKeys)
  const unmerged = onEachConstraint(checkUnmergedKeys)
  if (release.before(34)) return unmerged(spec, field)
  if (!release.enabled('MatchLabelKeysInPodTopologySpread')) return unmerged(spec, field)
  const mergesKeys = release.enabled('MatchLabelKeysInPodTopologySpreadSelectorMerge')
  const inForce = mergesKeys ? merged : unmerged
  const other = mergesKeys ? unmerged : merged
  const rule = old && fails(field, (aside) => inForce(old, aside)) ? other : inForce
  rule(spec, field)
}

export function checkSpread(scope: Scope, field: Field): void {
  const { topologySpreadConstraints: constraints } = scope.spec
  if (!constraints) return
  const pairs = constraints.map(({ topologyKey, whenUnsatisfiable }) => `{${topologyKey}, ${whenUnsatisfiable}}`)
  const lastPositions = new Map(pairs.map((pair, index) => [pair, index]))
  constraints.forEach((constraint, index) => {
    checkConstraint(constraint, field.at(index))
    if (lastPositions.get(pairs[index] ?? '') !== index)
      field.at(index, '{topologyKey, whenUnsatisfiable}').duplicate(pairs[index])
  })
  checkKeys(scope, field)
  if (field.release.since(27))
    ratchet(
      scope,
      field,
      onEachConstraint(({ labelSelector }, at) => checkSelector(labelSelector, at.at('labelSelector'))),
    )
}
