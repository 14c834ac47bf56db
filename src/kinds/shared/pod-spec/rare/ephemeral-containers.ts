// What an ephemeral container may not have, and whom it may target.
import type { Field } from '../../../../errors/field.ts'
import type { EphemeralContainer } from '../../../../schema/generated/types/core-v1.ts'
import { LONG_RUNNING_ONLY } from '../containers.ts'
import { lastingContainers } from '../parts.ts'
import { perSpec, type Scope } from '../scope.ts'

const NOT_EPHEMERAL = ['ports', 'resizePolicy', 'restartPolicy', 'restartPolicyRules', ...LONG_RUNNING_ONLY] as const
const NOT_FOR_EPHEMERAL = 'cannot be set for an Ephemeral Container'

const lastingNames = perSpec(({ spec }) => new Set(lastingContainers(spec).map(({ name }) => name)))

/** Before 1.25 an earlier ephemeral container can be the target too. */
function isTarget(name: string, container: EphemeralContainer, field: Field, scope: Scope): boolean {
  if (lastingNames(scope, field).has(name)) return true
  const { ephemeralContainers: all = [] } = scope.spec
  return field.release.before(25) && all.slice(0, all.indexOf(container)).some((other) => other.name === name)
}

export function checkEphemeral(container: EphemeralContainer, field: Field, scope: Scope): void {
  const { targetContainerName: target, resources, volumeMounts } = container
  if (target && !isTarget(target, container, field, scope)) field.at('targetContainerName').notFound(target)
  for (const key of NOT_EPHEMERAL) if (container[key] !== undefined) field.at(key).forbidden(NOT_FOR_EPHEMERAL)
  if (Object.values(resources).some(Boolean)) field.at('resources').forbidden(NOT_FOR_EPHEMERAL)
  if (field.release.before(22))
    for (const key of ['securityContext', 'volumeDevices'] as const)
      if (container[key]) field.at(key).forbidden(NOT_FOR_EPHEMERAL)
  if (field.release.since(23))
    volumeMounts?.forEach((mount, index) => {
      for (const key of ['subPath', 'subPathExpr'] as const)
        if (mount[key]) field.at('volumeMounts', index, key).forbidden(NOT_FOR_EPHEMERAL)
    })
}
