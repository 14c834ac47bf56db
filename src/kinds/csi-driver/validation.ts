import { checkChoice, checkImmutable, sameMeaning } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { isRepeat } from '../../values/lists.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import type { CSIDriver, CSIDriverSpec } from '../../schema/generated/types/storage-v1.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'

function checkTokenRequests({ tokenRequests = [] }: CSIDriverSpec, spec: Field): void {
  const audiences = new Set<string>()
  tokenRequests.forEach(({ audience, expirationSeconds: seconds }, index) => {
    const field = spec.at('tokenRequests', index)
    if (isRepeat(audiences, audience)) return field.at('audience').duplicate(audience)
    if (seconds === undefined) return
    if (seconds < 600) field.at('expirationSeconds').invalid(seconds, 'may not specify a duration less than 10 minutes')
    if (seconds > 2 ** 32)
      field.at('expirationSeconds').invalid(seconds, 'may not specify a duration larger than 2^32 seconds')
  })
}

function checkSpec(spec: CSIDriverSpec, field: Field): void {
  const { fsGroupPolicy, volumeLifecycleModes = [], nodeAllocatableUpdatePeriodSeconds: period } = spec
  checkChoice(fsGroupPolicy, field.at('fsGroupPolicy'), ['File', 'None', 'ReadWriteOnceWithFSType'])
  checkTokenRequests(spec, field)
  for (const mode of volumeLifecycleModes) field.at('volumeLifecycleModes').oneOf(mode, ['Persistent', 'Ephemeral'])
  if (period !== undefined && period < 10)
    field.at('nodeAllocatableUpdatePeriodSeconds').invalid(period, 'must be greater than or equal to 10 seconds')
  if (spec.serviceAccountTokenInSecrets !== undefined && !spec.tokenRequests?.length)
    field
      .at('serviceAccountTokenInSecrets')
      .invalid(
        spec.serviceAccountTokenInSecrets,
        'serviceAccountTokenInSecrets is set but no tokenRequests are specified',
      )
}

export function validate({ metadata, spec }: CSIDriver, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkSpec(spec, root.at('spec'))
}

export function validateUpdate({ metadata, spec }: CSIDriver, old: CSIDriver, root: Field): void {
  const field = root.at('spec')
  checkMetadataUpdate(metadata, old.metadata, root.at('metadata'))
  checkSpec(spec, field)
  checkImmutable(
    spec.attachRequired,
    old.spec.attachRequired,
    field.alias(root.release.since(38) ? 'attachRequired' : 'attachedRequired', 'attachRequired'),
  )
  if (root.release.before(30))
    for (const name of ['fsGroupPolicy', 'podInfoOnMount'] as const)
      checkImmutable(spec[name], old.spec[name], field.at(name))
  if (!sameMeaning(spec.volumeLifecycleModes, old.spec.volumeLifecycleModes))
    field
      .at('volumeLifecycleModes')
      .invalid(typed(spec.volumeLifecycleModes, '[]storage.VolumeLifecycleMode'), 'field is immutable')
  if (root.release.before(30)) checkTokenRequests(spec, field)
}
