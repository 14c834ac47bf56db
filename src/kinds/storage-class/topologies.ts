import type { Field } from '../../field/field.ts'
import { qualifiedName } from '../../field/names.ts'
import type { TopologySelectorLabelRequirement, TopologySelectorTerm } from '../../schema/generated/types/core-v1.ts'

function checkRequirement({ key, values = [] }: TopologySelectorLabelRequirement, field: Field): void {
  if (values.length === 0) field.at('values').required()
  values.forEach((value, index) => {
    if (values.indexOf(value) < index) field.at('values', index).duplicate(value)
  })
  field.at('key').invalid(key, qualifiedName(key, field.release))
}

/** The same for terms that select the same nodes. Of a repeated key the last counts. */
function meaningOf(requirements: TopologySelectorLabelRequirement[]): string {
  const byKey = new Map(requirements.map(({ key, values }) => [key, [...new Set(values)].sort()]))
  return [...byKey]
    .map((entry) => JSON.stringify(entry))
    .sort()
    .join()
}

export function checkTopologies(terms: TopologySelectorTerm[], field: Field): void {
  // The server starts with an empty term for each real one, so an empty term is always a repeat.
  const seen = terms.map(() => meaningOf([]))
  terms.forEach(({ matchLabelExpressions: requirements = [] }, index) => {
    const at = field.at(index, 'matchLabelExpressions')
    requirements.forEach((requirement, position) => {
      checkRequirement(requirement, at.at(position))
      if (requirements.findIndex(({ key }) => key === requirement.key) < position)
        at.at(position, 'key').duplicate(requirement.key)
    })
    const meaning = meaningOf(requirements)
    for (const earlier of seen) if (earlier === meaning) at.duplicate('')
    seen.push(meaning)
  })
}
