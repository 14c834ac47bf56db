// Requests and limits of the Pod as a whole.
import type { Field } from '../../../../errors/field.ts'
import { compareQuantities } from '../../../../values/quantity.ts'
import { SIDES } from '../../resource-list.ts'
import { checkPodResourceName, isHugePages } from '../../resource-names.ts'
import { checkResources } from '../resources.ts'
import type { Scope } from '../scope.ts'
import { containerTotals } from '../totals.ts'

export function checkPodResources(scope: Scope, field: Field): void {
  const { spec } = scope
  const { resources, containers = [] } = spec
  if (!resources) return
  if (spec.os?.name === 'windows' && field.release.since(34)) return field.forbidden('may not be set for a windows pod')
  if (resources.claims)
    field
      .at('claims')
      .forbidden(`claims ${field.release.since(34) ? 'may not' : 'cannot'} be set for Resources at pod-level`)
  checkResources(resources, field, scope, checkPodResourceName)
  for (const side of SIDES)
    for (const [name, total] of Object.entries(containerTotals(spec, side))) {
      const own = resources[side]?.[name] ?? (field.release.since(34) ? undefined : '0')
      const applies = side === 'requests' || (isHugePages(name) && field.release.since(34))
      if (applies && own !== undefined && compareQuantities(total, own) > 0)
        field
          .at(side)
          .key(name)
          .invalid(own, `must be greater than or equal to aggregate container ${side} of ${total}`)
    }
  containers.forEach((container, index) => {
    for (const [name, limit] of Object.entries(container.resources.limits ?? {})) {
      const own = resources.limits?.[name]
      if (own !== undefined && compareQuantities(limit, own) > 0)
        field
          .at('containers', index)
          .key(name)
          .at('limits')
          .invalid(limit, `must be less than or equal to pod limits of ${own}`)
    }
  })
}
