import type { Field } from '../../errors/field.ts'
import { isRepeat, repeatsIn } from '../../values/lists.ts'
import { qualifiedName } from '../../checks/names.ts'
import type { TopologySelectorLabelRequirement, TopologySelectorTerm } from '../../schema/generated/types/core-v1.ts'

function checkRequirement({ key, values = [] }: TopologySelectorLabelRequirement, field: Field): void {
  if (values.length === 0) field.at('values').required()
  for (const index of repeatsIn(values)) field.at('values', index).duplicate(values[index])
  field.at('key').invalid(key, qualifiedName(key, field.release))
}

/** A text that is equal for terms that select the same nodes. If a key is repeated, its last values count. */
function meaningOf(requirements: TopologySelectorLabelRequirement[]): string {
  const byKey = new Map(requirements.map(({ key, values }) => [key, [...new Set(values)].sort()]))
  return [...byKey]
    .map((entry) => JSON.stringify(entry))
    .sort()
    .join()
}

export function checkTopologies(terms: TopologySelectorTerm[], field: Field): void {
  // The server starts with an empty term for each real one, so an empty term is always a repeat.
  const counts = new Map([[meaningOf([]), terms.length]])
  terms.forEach(({ matchLabelExpressions: requirements = [] }, index) => {
    const at = field.at(index, 'matchLabelExpressions')
    const keys = new Set<string>()
    requirements.forEach((requirement, position) => {
      checkRequirement(requirement, at.at(position))
      if (isRepeat(keys, requirement.key)) at.at(position, 'key').duplicate(requirement.key)
    })
    const meaning = meaningOf(requirements)
    const earlier = counts.get(meaning) ?? 0
    for (let repeat = 0; repeat < earlier; repeat++) at.duplicate('')
    counts.set(meaning, earlier + 1)
  })
}
