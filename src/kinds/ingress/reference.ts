import type { Field } from '../../errors/field.ts'
import { dnsSubdomain, pathSegment } from '../../checks/names.ts'
import type { TypedLocalObjectReference } from '../../schema/generated/types/core-v1.ts'

/** The object behind an Ingress's backend, or an IngressClass's parameters. */
export function checkReference(reference: TypedLocalObjectReference, field: Field): void {
  const { apiGroup } = reference
  if (apiGroup !== undefined) field.at('apiGroup').invalid(apiGroup, dnsSubdomain(apiGroup, field.release))
  for (const key of ['kind', 'name'] as const)
    if (reference[key]) field.at(key).invalid(reference[key], pathSegment(reference[key]))
    else field.at(key).required(field.release.since(34) ? '' : `${key} is required`)
}
