// Requests and limits.
import type { Field } from '../../../errors/field.ts'
import { compareQuantities } from '../../../values/quantity.ts'
import type { ResourceRequirements } from '../../../schema/generated/types/core-v1.ts'
import { SIDES } from '../resource-list.ts'
import {
  canOvercommit,
  checkAmount,
  checkContainerResourceName,
  isCpuOrMemory,
  isHugePages,
  isWholePages,
} from '../resource-names.ts'
import { allContainers } from './parts.ts'
import { rareRules } from './rare-rules.ts'
import { inStoredSpec, type Scope } from './scope.ts'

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
  if (resources.claims) rareRules().checkClaimUses(resources.claims, field.at('claims'), scope)
}
