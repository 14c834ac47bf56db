import type { Field } from '../../../errors/field.ts'
import { dnsLabel, qualifiedName } from '../../../checks/names.ts'
import { checkSelector, hasBadValue, type Selector } from '../../../checks/selector.ts'
import type { PodAffinityTerm, PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { checkNodeSelector, checkNodeSelectorTerm } from './node-selector.ts'
import { POD_AFFINITIES, podAffinityTerms, PREFERRED, REQUIRED } from './parts.ts'
import type { Scope } from './scope.ts'

export function checkLabelKeys(keys: string[] | undefined, selector: Selector | undefined, field: Field): void {
  if (!keys?.length) return
  if (!selector) return field.forbidden('must not be specified when labelSelector is not set')
  keys.forEach((key, index) => field.at(index).invalid(key, qualifiedName(key, field.release)))
}

/**
 * By now a Pod's keys were merged into its selector, so a key that the user wrote in both stands there twice.
 * The server reports the key's index on the term itself.
 */
export function checkKeysNotRepeated(keys: string[] | undefined, selector: Selector | undefined, term: Field): void {
  if (!keys?.length) return
  const positions = new Map(keys.map((key, index) => [key, index]))
  const seen = new Set(Object.keys(selector?.matchLabels ?? {}))
  for (const { key } of selector?.matchExpressions ?? []) {
    const position = positions.get(key)
    if (position !== undefined && seen.has(key))
      term.at(position).invalid(key, 'exists in both matchLabelKeys and labelSelector')
    seen.add(key)
  }
}

function checkTerm(term: PodAffinityTerm, field: Field, allowBadValues: boolean): void {
  const { labelSelector, namespaces = [], topologyKey, matchLabelKeys, mismatchLabelKeys } = term
  checkSelector(labelSelector, field.at('labelSelector'), allowBadValues)
  checkSelector(term.namespaceSelector, field.at('namespaceSelector'), allowBadValues)
  for (const name of namespaces) field.at('namespace').invalid(name, dnsLabel(name, field.release))
  checkLabelKeys(matchLabelKeys, labelSelector, field.at('matchLabelKeys'))
  checkLabelKeys(mismatchLabelKeys, labelSelector, field.at('mismatchLabelKeys'))
  checkKeysNotRepeated(matchLabelKeys, labelSelector, field)
  const mismatched = new Set(mismatchLabelKeys)
  matchLabelKeys?.forEach((key, index) => {
    if (mismatched.has(key))
      field.at('matchLabelKeys', index).invalid(key, 'exists in both matchLabelKeys and mismatchLabelKeys')
  })
  if (!topologyKey) field.at('topologyKey').required('can not be empty')
  field.at('topologyKey').invalid(topologyKey, qualifiedName(topologyKey, field.release))
}

function checkWeight(weight: number, field: Field): void {
  if (weight < 1 || weight > 100) field.at('weight').invalid(weight, 'must be in the range 1-100')
}

const hasBadTerm = (spec: PodSpec): boolean =>
  podAffinityTerms(spec).some((term) => hasBadValue(term.labelSelector) || hasBadValue(term.namespaceSelector))

export function checkAffinity({ spec: { affinity }, old }: Scope, field: Field): void {
  if (!affinity) return
  const { nodeAffinity } = affinity
  if (nodeAffinity?.[REQUIRED])
    checkNodeSelector(
      nodeAffinity[REQUIRED],
      old?.affinity?.nodeAffinity?.[REQUIRED],
      field.at('nodeAffinity', REQUIRED),
    )
  nodeAffinity?.[PREFERRED]?.forEach(({ weight, preference }, index) => {
    const at = field.at('nodeAffinity', PREFERRED, index)
    checkWeight(weight, at)
    checkNodeSelectorTerm(preference, at.at('preference'), true)
  })
  const allowBadValues = old !== undefined && hasBadTerm(old)
  for (const sort of POD_AFFINITIES) {
    affinity[sort]?.[REQUIRED]?.forEach((term, index) =>
      checkTerm(term, field.at(sort, REQUIRED, index), allowBadValues),
    )
    affinity[sort]?.[PREFERRED]?.forEach(({ weight, podAffinityTerm }, index) => {
      const at = field.at(sort, PREFERRED, index)
      checkWeight(weight, at)
      checkTerm(podAffinityTerm, at.at('podAffinityTerm'), allowBadValues)
    })
  }
}
