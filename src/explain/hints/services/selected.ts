import { own, type Json, type JsonObject } from '../../../values/json.ts'
import type { Facts } from '../facts.ts'
import { mappingAt } from '../lookup.ts'

export const SELECTED_KINDS = ['apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet']
export const POD_LABELS = ['spec', 'template', 'metadata', 'labels']

/** A StatefulSet's controller adds labels to each pod, and those may match. */
export const selects = (service: Json, labels: JsonObject): boolean =>
  Object.entries(mappingAt(service, ['spec', 'selector'])).every(
    ([key, value]) => own(labels, key) === value || /pod-(name|index|template-hash)$/.test(key),
  )

/** The workload that has a Service's name, if the Service doesn't select its pods. */
export function missedWorkload({ cluster, write }: Facts): { resourceId: string; labels: JsonObject } | undefined {
  for (const resourceId of SELECTED_KINDS) {
    const workload = cluster.get(resourceId, write.address?.name ?? '', write.address?.namespace)
    const labels = mappingAt(workload, POD_LABELS)
    if (workload && !selects(write.current, labels)) return { resourceId, labels }
  }
  return undefined
}
