// The Pod's claims on devices, and the containers' uses of them.
import { checkName } from '../../../../checks/common.ts'
import type { Field } from '../../../../errors/field.ts'
import { isRepeat } from '../../../../values/lists.ts'
import { dnsLabel, dnsSubdomain } from '../../../../checks/names.ts'
import type { PodResourceClaim, ResourceClaim } from '../../../../schema/generated/types/core-v1.ts'
import { perSpec, type Scope } from '../scope.ts'

const claimNames = perSpec(({ spec }) => new Set(spec.resourceClaims?.flatMap(({ name }) => name || []).sort()))

export function checkClaimUses(claims: ResourceClaim[], field: Field, scope: Scope): void {
  const known = claimNames(scope, field)
  const whole = new Set<string>()
  const inPart = new Set<string>()
  const parts = new Set<string>()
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

function checkClaimSource(claim: PodResourceClaim, at: Field): void {
  const isNested = at.release.before(31)
  const source = isNested ? (claim.source ?? {}) : claim
  const field = isNested ? at.at('source') : at
  const keys = (['resourceClaimName', 'resourceClaimTemplateName'] as const).filter((key) => source[key] !== undefined)
  if (keys.length > 1)
    field.invalid(source, 'at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified')
  if (keys.length === 0) field.invalid(source, 'must specify one of: `resourceClaimName`, `resourceClaimTemplateName`')
  for (const key of keys) field.at(key).invalid(source[key], dnsSubdomain(source[key] ?? '', field.release))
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
