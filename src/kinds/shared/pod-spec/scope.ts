import { fails } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import type { PodSpec, PodTemplateSpec, Volume } from '../../../schema/generated/types/core-v1.ts'

/** What the checks of one pod spec need beyond the part that they look at. */
export interface Scope {
  spec: PodSpec
  /** The stored spec. Many rules were added in later releases, and spare an object that already broke them. */
  old: PodSpec | undefined
  /** The Pod's metadata. A template has none here. */
  pod: PodTemplateSpec['metadata'] | undefined
  /** The volumes that passed their checks, by name. A mount can't name any other. */
  volumes: Map<string, Volume>
}

/** Applies a rule unless the stored spec already broke it. */
export function ratchet({ spec, old }: Scope, field: Field, rule: (spec: PodSpec, field: Field) => void): void {
  if (!old || !fails(field, (aside) => rule(old, aside))) rule(spec, field)
}

/** Caches a function of the whole spec, so that a check can call it for every container or variable. */
export function perSpec<T>(answer: (scope: Scope, field: Field) => T): (scope: Scope, field: Field) => T {
  let latest: { scope: Scope; value: T } | undefined
  return (scope, field) => {
    if (latest?.scope !== scope) latest = { scope, value: answer(scope, field) }
    return latest.value
  }
}

/** Whether there is a stored spec, and it passes the test. */
export const inStoredSpec = (
  test: (old: PodSpec, field: Field) => boolean,
): ((scope: Scope, field: Field) => boolean) => perSpec(({ old }, field) => old !== undefined && test(old, field))
