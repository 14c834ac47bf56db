import { equal } from '../../field/json.ts'
import { change, setDefault } from '../../field/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { CSIDriver, CSIDriverSpec } from '../../schema/generated/types/storage-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { countSpecChange, nextGeneration } from '../strategy.ts'
import { validate, validateUpdate } from './validation.ts'

function defaults({ spec }: CSIDriver, release: Release): void {
  setDefault(spec, 'attachRequired', true)
  for (const name of ['podInfoOnMount', 'storageCapacity', 'requiresRepublish'] as const) setDefault(spec, name, false)
  setDefault(spec, 'fsGroupPolicy', 'ReadWriteOnceWithFSType')
  if (!spec.volumeLifecycleModes?.length)
    change(spec, 'volumeLifecycleModes', ['Persistent'], 'A driver that names no mode serves persistent volumes.')
  if (release.since(27)) setDefault(spec, 'seLinuxMount', false)
}

function dropPeriod(spec: CSIDriverSpec, old: CSIDriverSpec | undefined, context: Context): void {
  const key = 'nodeAllocatableUpdatePeriodSeconds'
  if (spec[key] === undefined || old?.[key] !== undefined) return
  change(spec, key, undefined, 'Dropped, because its feature gate is off by default.')
  context.caveat(`The gate MutableCSINodeAllocatableCount isn't modelled: with it on, the server keeps ${key}.`)
}

const countedParts = ({ tokenRequests = [], requiresRepublish, seLinuxMount }: CSIDriverSpec): unknown => [
  tokenRequests,
  requiresRepublish,
  seLinuxMount,
]

export const kind: Kind<CSIDriver> = {
  needsResourceVersion: true,
  defaults,
  prepareCreate: ({ spec }, context) => dropPeriod(spec, undefined, context),
  prepareUpdate(driver, old, context) {
    dropPeriod(driver.spec, old.spec, context)
    if (context.release.since(30)) countSpecChange(driver, old)
    else if (!equal(countedParts(driver.spec), countedParts(old.spec)))
      nextGeneration(
        driver,
        old,
        'The generation goes up when tokenRequests, requiresRepublish or seLinuxMount change.',
      )
  },
  validate,
  validateUpdate,
}
