// Steps that the updates of a Pod and of its subresources share.
import { sameMeaning } from '../../checks/common.ts'
import { clone } from '../../values/json.ts'
import { firstByName } from '../../values/lists.ts'
import { change } from '../../provenance/reasons.ts'
import type { Release } from '../../releases/release.ts'
import type { Pod, PodSpec } from '../../schema/generated/types/core-v1.ts'
import { dropDisabledTemplateFields } from '../shared/pod-spec/index.ts'
import { countSpecChange, keepStatus } from '../shared/strategy.ts'
import { dropDisabledStatusFields } from './status-gates.ts'

export function finishUpdate(pod: Pod, old: Pod, release: Release): void {
  dropDisabledTemplateFields(pod, old, release)
  dropDisabledStatusFields(pod, old, release)
  if (release.since(33)) countSpecChange(pod, old)
}

/** Undoes everything that a write to a subresource sent, but for `changes`. */
export function keepAllBut(pod: Pod, old: Pod, changes: PodSpec, reason: string, release: Release): void {
  change(pod, 'spec', { ...clone(old.spec), ...changes }, reason)
  keepStatus(pod, old)
  for (const key of ['labels', 'annotations', 'finalizers', 'ownerReferences', 'deletionTimestamp'] as const)
    change(pod.metadata, key, clone(old.metadata[key]), reason)
  if (release.before(33)) change(pod.metadata, 'managedFields', clone(old.metadata.managedFields), reason)
}

/** Until 1.32 the server itself notes in the status that a running container is to be resized. */
export function markResize({ spec: { containers = [] }, status }: Pod, old: Pod): void {
  const before = old.spec.containers ?? []
  if (containers.length !== before.length) return
  const statuses = firstByName(status.containerStatuses)
  const isResized = containers.some(({ name, resources }, index) => {
    const running = statuses.get(name)
    if (!resources.requests || sameMeaning(resources, before[index]?.resources)) return false
    return running !== undefined && !sameMeaning(resources.requests, running.allocatedResources, true)
  })
  if (isResized) change(status, 'resize', 'Proposed', "A container's resources changed, and its node has yet to agree.")
}
