// The server settles a Pod's grace period before it asks validating admission about a delete, and may ask twice.
import type { KubeObject } from '../../../kinds/kind.ts'
import type { Pod } from '../../../schema/generated/types/core-v1.ts'
import { clone } from '../../../values/json.ts'
import { markDeleted } from '../../persist.ts'
import type { Review } from '../plugin.ts'

const isPod = (object: KubeObject, { resource }: Review): object is Pod => resource.id === 'Pod' && 'spec' in object

/** The reviews that validating admission gets for this one. Only the delete of a Pod has none, or two. */
export function reviewsFor(review: Review, now: string): Review[] {
  const { object: pod, request, operation } = review
  if (operation !== 'delete' || !isPod(pod, review)) return [review]
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = pod.metadata
  if (deletionTimestamp) {
    const isShortened = (request.gracePeriodSeconds ?? Infinity) < (deletionGracePeriodSeconds ?? 0)
    return deletionGracePeriodSeconds && !isShortened ? [] : [review]
  }
  const isRunning = pod.spec.nodeName && pod.status.phase !== 'Succeeded' && pod.status.phase !== 'Failed'
  const asked = request.gracePeriodSeconds ?? Number(pod.spec.terminationGracePeriodSeconds ?? 0)
  const gracePeriodSeconds = isRunning ? asked : 0
  const first = { ...review, request: { ...request, gracePeriodSeconds } }
  const isHeld = finalizers?.length || (request.propagationPolicy ?? 'Background') !== 'Background'
  if (gracePeriodSeconds !== 0 || isHeld) return [first]
  // A Pod that goes at once is first marked, and then removed.
  const marked = clone(pod)
  markDeleted(marked, now)
  return [first, { ...first, object: marked }]
}
