import type { Field } from '../../errors/field.ts'
import { change, dropGated, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { PersistentVolume } from '../../schema/generated/types/core-v1.ts'
import type { Kind, UpdateRules } from '../kind.ts'
import { checkMetadataUpdate } from '../shared/metadata.ts'
import { defaultSharedSources } from '../shared/pod-spec/volume-defaults.ts'
import { roundResourceList } from '../shared/resource-list.ts'
import { clearStatus, dropGatedFields, keepSpec, keepStatus } from '../shared/strategy.ts'
import { checkSpecUpdate } from './update.ts'
import { checkMountAnnotation, checkVolume } from './validation.ts'
import { volumeWarnings } from './warnings.ts'

const TIME_GATE = 'PersistentVolumeLastPhaseTransitionTime'
const TIME_REASON = 'The server notes when the phase last changed.'

function dropDisabled({ spec }: PersistentVolume, old: PersistentVolume | undefined, release: Release): void {
  // Before 1.31 the server keeps volumeAttributesClassName even with its gate off.
  if (release.since(31))
    dropGatedFields(spec, old?.spec, { volumeAttributesClassName: 'VolumeAttributesClass' }, release)
}

function check(volume: PersistentVolume, old: PersistentVolume | undefined, root: Field): void {
  checkVolume(volume, old, root)
  checkMountAnnotation(volume, root)
}

const status: UpdateRules<PersistentVolume> = {
  resetFields: [['spec']],
  prepareUpdate(volume, old, { release, now }) {
    keepSpec(volume, old)
    const sent = volume.status.lastPhaseTransitionTime
    const before = old.status.lastPhaseTransitionTime
    if (!release.enabled(TIME_GATE)) {
      if (!before) dropGated(volume.status, 'lastPhaseTransitionTime', TIME_GATE)
    } else if (!sent || sent === before)
      change(
        volume.status,
        'lastPhaseTransitionTime',
        volume.status.phase === old.status.phase ? before : now,
        TIME_REASON,
      )
  },
  validateUpdate: ({ metadata }, old, root) => checkMetadataUpdate(metadata, old.metadata, root.at('metadata')),
}

export const kind: Kind<PersistentVolume> = {
  resetFields: [['status']],
  defaults({ spec, status }) {
    setDefault(status, 'phase', 'Pending')
    setDefault(spec, 'persistentVolumeReclaimPolicy', 'Retain')
    setDefault(spec, 'volumeMode', 'Filesystem')
    roundResourceList(spec.capacity)
    defaultSharedSources(spec)
  },
  prepareCreate(volume, { release, now }) {
    clearStatus(volume, release.enabled(TIME_GATE) ? { phase: 'Pending' } : {})
    if (release.enabled(TIME_GATE)) change(volume.status, 'lastPhaseTransitionTime', now, TIME_REASON)
    dropDisabled(volume, undefined, release)
  },
  prepareUpdate(volume, old, { release }) {
    keepStatus(volume, old)
    dropDisabled(volume, old, release)
  },
  validate: (volume, root) => check(volume, undefined, root),
  validateUpdate(volume, old, root) {
    // The server checks the object twice, and so reports its errors twice.
    check(volume, old, root)
    checkVolume(volume, old, root)
    checkSpecUpdate(volume.spec, old.spec, root)
  },
  warnings: (volume, _old, { release }) => volumeWarnings(volume, release),
  subresources: { status },
}
