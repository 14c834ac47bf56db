// Requests, limits and claims, of a container and of the Pod as a whole.
import { checkName } from '../../field/checks.ts'
import type { Field } from '../../field/field.ts'
import { isRepeat } from '../../field/lists.ts'
import { dnsLabel, dnsSubdomain } from '../../field/names.ts'
import { compareQuantities } from '../../field/quantity.ts'
import type { PodResourceClaim, ResourceClaim, ResourceRequirements } from '../../schema/generated/types/core-v1.ts'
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
import { inStoredSpec, perSpec, type Scope } from './scope.ts'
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

const claimNames = perSpec(({ spec }) => new Set(spec.resourceClaims?.flatMap(({ name }) => name || []).sort()))

function checkClaimUses(claims: ResourceClaim[], field: Field, scope: Scope): void {
  const known = claimNames(scope, field)
  const [whole, inPart, parts] = [new Set<string>(), new Set<string>(), new Set<string>()]
  claims.forEach(({ name, request }, index) => {
    const at = field.at(index)
    if (!name) return at.required()
    if (whole.has(name)) at.duplicate(name)
    else if (request) {
      checkName(request, at.at('request'), dnsLabel)
      inPart.add(name)
      if (isRepeat(parts, `${name}/${request}`)) at.duplicate(`${name}/${request}`)
    } else {
      if (inPart.has(name)) at.duplicate(name)
      whole.add(name)
    }
    if (known.has(name)) return
    const which = known.size === 0 ? ' which is empty' : `: ${[...known].join(', ')}`
    at.report('FieldValueNotFound', `must be one of the names in pod.spec.resourceClaims${which}`, { value: name })
  })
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

function checkClaimSource(claim: PodResourceClaim, at: Field): void {
  const [source, field] = at.release.since(31) ? [claim, at] : [claim.source ?? {}, at.at('source')]
  const keys = (['resourceClaimName', 'resourceClaimTemplateName'] as const).filter((key) => source[key] !== undefined)
  if (keys.length > 1)
    field.invalid(source, 'at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified')
  if (keys.length === 0) field.invalid(source, 'must specify one of: `resourceClaimName`, `resourceClaimTemplateName`')
  for (const key of keys) field.at(key).invalid(source[key], dnsSubdomain(source[key]!, field.release))
}

export function checkResourceClaims({ spec }: Scope, field: Field): void {
  const names = new Set<string>()
  spec.resourceClaims?.forEach((claim, index) => {
    const at = field.at(index, 'name')
    if (!claim.name) at.required()
    else if (isRepeat(names, claim.name)) at.duplicate(claim.name)
    else checkName(claim.name, at, dnsLabel)
    checkClaimSource(claim, field.at(index))
  })
}
