// A Pod that may be running stays for its grace period, or until its kubelet confirms that it has stopped.
import { change } from '../../provenance/reasons.ts'
import type { Pod } from '../../schema/generated/types/core-v1.ts'
import { timeText } from '../../values/time.ts'
import type { Context } from '../kind.ts'
import { nextGeneration } from '../shared/strategy.ts'

/** Keeps an absurd grace period within what a date can hold. */
const LONGEST_GRACE = 2 ** 63 / 1e9

const later = (time: string, seconds: number): number => Date.parse(time) + Math.min(seconds, LONGEST_GRACE) * 1000

/** A second delete can only bring the deadline forward. */
function shortenGrace(
  { metadata }: Pod,
  deadline: string,
  now: string,
  asked: number | undefined,
): 'stays' | undefined {
  const current = Number(metadata.deletionGracePeriodSeconds ?? 0)
  if (current === 0) return undefined
  if (asked === undefined || asked >= current) return 'stays'
  const shortened = later(deadline, asked - current)
  const isPast = shortened < Date.parse(now)
  const reason = 'This delete asks for a shorter grace period, which counts from the first delete.'
  change(metadata, 'deletionTimestamp', isPast ? now : timeText(shortened), reason)
  change(metadata, 'deletionGracePeriodSeconds', isPast ? Math.min(asked, 1) : asked, reason)
  return asked > 0 ? 'stays' : undefined
}

export function beforeDelete(pod: Pod, { now }: Context, gracePeriodSeconds?: number): 'stays' | undefined {
  const { metadata, spec, status } = pod
  const asked = gracePeriodSeconds !== undefined && gracePeriodSeconds < 0 ? 1 : gracePeriodSeconds
  if (metadata.deletionTimestamp) return shortenGrace(pod, metadata.deletionTimestamp, now, asked)
  const seconds = asked ?? spec.terminationGracePeriodSeconds
  if (!seconds || !spec.nodeName || status.phase === 'Succeeded' || status.phase === 'Failed') return undefined
  change(
    metadata,
    'deletionTimestamp',
    timeText(later(now, Number(seconds))),
    'The Pod is on a node, so it stays until its kubelet has stopped it. This is the deadline.',
  )
  const source = asked === undefined ? 'spec.terminationGracePeriodSeconds' : 'the delete request'
  change(metadata, 'deletionGracePeriodSeconds', seconds, `Taken from ${source}.`)
  if (metadata.generation) nextGeneration(pod, pod, 'Marking an object for deletion counts as a new generation.')
  return 'stays'
}
