import { setDefault } from '../../provenance/reasons.ts'
import type { PersistentVolumeClaimSpec } from '../../schema/generated/types/core-v1.ts'
import { roundResources } from '../shared/resource-list.ts'

export function defaultClaimSpec(spec: PersistentVolumeClaimSpec): void {
  setDefault(spec, 'volumeMode', 'Filesystem')
  roundResources(spec.resources)
}
