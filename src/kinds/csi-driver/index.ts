import { sameMeaning } from '../../checks/common.ts'
import { equal } from '../../values/json.ts'
import { change, setDefault } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { CSIDriver, CSIDriverSpec } from '../../schema/generated/types/storage-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { countSpecChange, dropGatedFields, nextGeneration } from '../shared/strategy.ts'
import { validate, validateUpdate } from './validation.ts'

const GATES = {
  seLinuxMount: 'SELinuxMountReadWriteOncePod',
  nodeAllocatableUpdatePeriodSeconds: 'MutableCSINodeAllocatableCount',
  serviceAccountTokenInSecrets: 'CSIServiceAccountTokenSecrets',
  preventPodSchedulingIfMissing: 'VolumeLimitScaling',
}

function defaults({ spec }: CSIDriver, release: Release): void {
  setDefault(spec, 'attachRequired', true)
  for (const name of ['podInfoOnMount', 'storageCapacity', 'requiresRepublish'] as const) setDefault(spec, name, false)
  setDefault(spec, 'fsGroupPolicy', 'ReadWriteOnceWithFSType')
  if (!spec.volumeLifecycleModes?.length)
    change(spec, 'volumeLifecycleModes', ['Persistent'], 'A driver that names no mode serves persistent volumes.')
  if (release.enabled(GATES.seLinuxMount)) setDefault(spec, 'seLinuxMount', false)
  if (release.since(36) && release.enabled(GATES.preventPodSchedulingIfMissing))
    setDefault(spec, 'preventPodSchedulingIfMissing', false)
}

/** The only fields whose change raises the generation before 1.30. */
const countedParts = ({ tokenRequests = [], requiresRepublish, seLinuxMount }: CSIDriverSpec): object => ({
  tokenRequests,
  requiresRepublish,
  seLinuxMount,
})

function warnings({ spec }: CSIDriver, old: CSIDriver | undefined, { release }: Context): string[] {
  const asksForNewTokens = spec.tokenRequests?.length && !sameMeaning(spec.tokenRequests, old?.spec.tokenRequests)
  if (!asksForNewTokens || spec.serviceAccountTokenInSecrets !== undefined) return []
  if (!release.enabled(GATES.serviceAccountTokenInSecrets)) return []
  return [
    'spec.serviceAccountTokenInSecrets is unset; if supported by this CSI driver, set to true to prevent possible logging of tokens in volume attributes',
  ]
}

export const kind: Kind<CSIDriver> = {
  needsResourceVersion: true,
  defaults,
  prepareCreate: ({ spec }, { release }) => dropGatedFields(spec, undefined, GATES, release),
  prepareUpdate(driver, old, { release }) {
    dropGatedFields(driver.spec, old.spec, GATES, release)
    if (release.since(30)) countSpecChange(driver, old)
    else if (!equal(countedParts(driver.spec), countedParts(old.spec)))
      nextGeneration(
        driver,
        old,
        'The generation goes up when tokenRequests, requiresRepublish or seLinuxMount change.',
      )
  },
  validate,
  validateUpdate,
  warnings,
}
