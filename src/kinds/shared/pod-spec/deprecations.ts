// Warnings about node labels that are on their way out.
import type { Field } from '../../../errors/field.ts'
import { labelValue } from '../../../checks/names.ts'
import type { NodeSelectorTerm, PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { nodeLabelAdvice } from './node-labels.ts'
import { PREFERRED, REQUIRED, type Warn } from './parts.ts'

export function nodeLabelWarnings(
  { nodeSelector, affinity, topologySpreadConstraints }: PodSpec,
  field: Field,
  warn: Warn,
): void {
  const { release } = field
  const checkKey = (key: string, at: Field): void => {
    const advice = nodeLabelAdvice(key, release)
    if (advice) warn(at, `${key} is ${advice}`)
  }
  const checkTerm = ({ matchExpressions }: NodeSelectorTerm, at: Field, checksValues: boolean): void =>
    matchExpressions?.forEach(({ key, values = [] }, index) => {
      checkKey(key, at.at('matchExpressions', index, 'key'))
      if (checksValues)
        values.forEach((value, position) => {
          for (const problem of labelValue(value, at.release))
            warn(at.at('matchExpressions', index, 'values', position), `${value} is invalid, ${problem}`)
        })
    })
  for (const key in nodeSelector) {
    const advice = nodeLabelAdvice(key, release)
    if (advice) warn(field.at('nodeSelector').key(key), advice)
  }
  const nodeAffinity = affinity?.nodeAffinity
  const at = field.at('affinity', 'nodeAffinity')
  nodeAffinity?.[REQUIRED]?.nodeSelectorTerms?.forEach((term, index) =>
    checkTerm(term, at.at(REQUIRED, 'nodeSelectorTerms', index), false),
  )
  nodeAffinity?.[PREFERRED]?.forEach(({ preference }, index) =>
    checkTerm(preference, at.at(PREFERRED, index, 'preference'), release.since(33)),
  )
  topologySpreadConstraints?.forEach(({ topologyKey }, index) =>
    checkKey(topologyKey, field.at('topologySpreadConstraints', index, 'topologyKey')),
  )
}
