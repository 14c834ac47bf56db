// Requests and limits, of a container and of the Pod as a whole.
import type { Field } from '../../../errors/field.ts'
import { compareQuantities } from '../../../values/quantity.ts'
import type { ResourceRequirements } from '../../../schema/generated/types/core-v1.ts'
import { SIDES } from '../resource-list.ts'
import {
  canOvercommit,
  checkAmount,
  checkContainerResourceName,
  checkPodResourceName,
  isCpuOrMemory,
  isHugePages,
  isWholePages,
} from '../resource-names.ts'
import { allContainers } from './parts.ts'
import { checkClaimUses } from './resource-claims.ts'
import { inStoredSpec, type Scope } from './scope.ts'
import { containerTotals } from './totals.ts'

const hadPartialPages = inStoredSpec((spec) =>
  [spec.overhead, ...allContainers(spec).flatMap(({ resources }) => [resources.limits, resources.requests])].some(
    (list) => Object.entries(list ?? {}).some(([name, amount]) => !isWholePages(name, amount)),
  ),
)

function checkAgainstLimit(name: string, request: string, limit: string | undefined, field: Field): void {
  if (limit === undefined) {
    if (!canOvercommit(name)) field.at('limits').required('Limit must be set for non overcommitable resources')
    return
  }
  const order = compareQuantities(request, limit)
  if (canOvercommit(name) ? order <= 0 : order === 0) return
  const relation = canOvercommit(name) ? 'less than or equal' : 'equal'
  field
    .at('requests')
    .invalid(request, `must be ${relation} to ${name} limit${field.release.since(27) ? ` of ${limit}` : ''}`)
}

export function checkResources(
  resources: ResourceRequirements,
  field: Field,
  scope: Scope,
  checkResourceName = checkContainerResourceName,
): void {
  const names: string[] = []
  for (const side of SIDES)
    for (const [name, amount] of Object.entries(resources[side] ?? {})) {
      const at = field.at(side).key(name)
      names.push(name)
      checkResourceName(name, at)
      checkAmount(name, amount, at)
      if (side === 'requests') checkAgainstLimit(name, amount, resources.limits?.[name], field)
      if (!isWholePages(name, amount) && !hadPartialPages(scope, field))
        at.invalid(amount, `${amount} is not positive integer multiple of ${name}`)
    }
  if (names.some(isHugePages) && !names.some(isCpuOrMemory)) field.forbidden('HugePages require cpu or memory')
  if (resources.claims) checkClaimUses(resources.claims, field.at('claims'), scope)
}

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
