import { change } from '../../provenance/reasons.ts'
import { timeText } from '../../values/time.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import type { Context, Kind } from '../kind.ts'
import { nextGeneration } from '../shared/strategy.ts'
import { createWarnings, prepareCreate } from './create.ts'
import { defaultPod } from './defaults.ts'
import { ephemeralContainers } from './ephemeral-containers.ts'
import { resize } from './resize.ts'
import { status } from './status.ts'
import { prepareUpdate, validateUpdate } from './update.ts'
import { validate } from './validate.ts'

/** Keeps an absurd grace period within what a date can hold. */
const LONGEST_GRACE = 2 ** 63 / 1e9

/** A Pod that may be running stays for its grace period, or until its kubelet confirms that it has stopped. */
function beforeDelete(pod: Pod, { now }: Context): 'stays' | undefined {
  const { metadata, spec } = pod
  if (metadata.deletionTimestamp) return metadata.deletionGracePeriodSeconds ? 'stays' : undefined
  const seconds = spec.terminationGracePeriodSeconds
  if (!seconds || !spec.nodeName || pod.status.phase === 'Succeeded' || pod.status.phase === 'Failed') return undefined
  const deadline = timeText(Date.parse(now) + Math.min(Number(seconds), LONGEST_GRACE) * 1000)
  change(
    metadata,
    'deletionTimestamp',
    deadline,
    'The Pod is on a node, so it stays until its kubelet has stopped it. This is the deadline.',
  )
  change(metadata, 'deletionGracePeriodSeconds', seconds, 'Taken from spec.terminationGracePeriodSeconds.')
  if (metadata.generation) nextGeneration(pod, pod, 'Marking an object for deletion counts as a new generation.')
  return 'stays'
}

export const kind: Kind<Pod> = {
  resetFields: [['status']],
  defaults: defaultPod,
  prepareCreate,
  prepareUpdate,
  validate,
  validateUpdate,
  warnings: (pod, old, context) => (old ? [] : createWarnings(pod, context)),
  beforeDelete,
  subresources: { status, resize, ephemeralcontainers: ephemeralContainers },
}
