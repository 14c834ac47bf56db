import { Field } from '../../errors/field.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { PersistentVolumeClaim as Claim } from '../../schema/generated/types/core-v1.ts'
import type { Kind } from '../kind.ts'
import { checkMetadata, checkMetadataUpdate } from '../shared/metadata.ts'
import { roundResourceList } from '../shared/resource-list.ts'
import { clearStatus, keepStatus } from '../shared/strategy.ts'
import { dropDisabled, dropForeignSource, mirrorSources } from './sources.ts'
import { defaultClaimSpec } from './defaults.ts'
import { checkClaimSpec, claimSpecWarnings } from './spec.ts'
import { status } from './status.ts'
import { classAnnotationWarnings } from './storage-class.ts'
import { checkClaimUpdate } from './update.ts'

function prepareSpec({ spec }: Claim, old: Claim | undefined, release: Release): void {
  dropDisabled(spec, old?.spec, release)
  dropForeignSource(spec, old?.spec)
  mirrorSources(spec, release)
}

function check({ metadata, spec }: Claim, old: Claim | undefined, root: Field): void {
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  checkClaimSpec(spec, old?.spec, root.at('spec'))
}

export const kind: Kind<Claim> = {
  resetFields: [['status']],
  defaults(claim) {
    defaultClaimSpec(claim.spec)
    setDefault(claim.status, 'phase', 'Pending')
    roundResourceList(claim.status.capacity)
    roundResourceList(claim.status.allocatedResources)
  },
  prepareCreate(claim, { release }) {
    // The phase is stored empty and filled in by each read, so the first update is always a write.
    clearStatus(claim, {})
    prepareSpec(claim, undefined, release)
  },
  prepareUpdate(claim, old, { release }) {
    keepStatus(claim, old)
    prepareSpec(claim, old, release)
  },
  validate: (claim, root) => check(claim, undefined, root),
  validateUpdate(claim, old, root) {
    // Older servers make this check twice, and so report its errors twice.
    if (root.release.before(35)) check(claim, old, root)
    checkMetadataUpdate(claim.metadata, old.metadata, root.at('metadata'))
    check(claim, old, root)
    checkClaimUpdate(claim, old, root)
  },
  warnings({ metadata, spec }, _old, { release }) {
    if (release.before(26)) return []
    return [...classAnnotationWarnings(metadata), ...claimSpecWarnings(spec, Field.root(release).at('spec'))]
  },
  afterRead: ({ spec }, release) => mirrorSources(spec, release),
  subresources: { status },
}
