import { checkNotNegative } from '../../checks/common.ts'
import type { Field } from '../../errors/field.ts'
import { dnsSubdomain, qualifiedName } from '../../checks/names.ts'
import type { Lease, LeaseSpec } from '../../schema/generated/types/coordination-v1.ts'
import type { Kind } from '../kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate } from '../shared/metadata.ts'
import { dropGatedFields } from '../shared/strategy.ts'

const GATED_FIELDS = { strategy: 'CoordinatedLeaderElection', preferredHolder: 'CoordinatedLeaderElection' }

function checkSpec(
  { leaseDurationSeconds, leaseTransitions, strategy, preferredHolder }: LeaseSpec,
  field: Field,
): void {
  if (leaseDurationSeconds !== undefined && leaseDurationSeconds <= 0)
    field.at('leaseDurationSeconds').invalid(leaseDurationSeconds, 'must be greater than 0')
  checkNotNegative(leaseTransitions, field.at('leaseTransitions'))
  // The server names the field twice.
  const at = field.at('strategy', 'strategy')
  if (strategy?.includes('/')) at.invalid(strategy, qualifiedName(strategy, field.release))
  else if (strategy !== undefined) at.oneOf(strategy, ['OldestEmulationVersion'])
  if (preferredHolder && !strategy)
    field.at('preferredHolder').forbidden('may only be specified if `strategy` is defined')
}

export const kind: Kind<Lease> = {
  createOnUpdate: true,
  needsResourceVersion: true,
  prepareCreate: (lease, { release }) => dropGatedFields(lease.spec, undefined, GATED_FIELDS, release),
  prepareUpdate: (lease, old, { release }) => dropGatedFields(lease.spec, old.spec, GATED_FIELDS, release),
  validate({ metadata, spec }, root) {
    checkBasicMetadata(metadata, root.at('metadata'), dnsSubdomain)
    checkSpec(spec, root.at('spec'))
  },
  validateUpdate({ metadata, spec }, old, root) {
    checkBasicMetadataUpdate(metadata, old.metadata, root.at('metadata'))
    checkSpec(spec, root.at('spec'))
  },
}
