import type { PriorityClass } from '../../schema/generated/types/scheduling-v1.ts'
import { ownedFromTheStart } from '../shared/initial.ts'

const API_VERSION = 'scheduling.k8s.io/v1'
const OWNED = { 'f:description': {}, 'f:preemptionPolicy': {}, 'f:value': {} }

const systemClass = (name: string, value: number, description: string): PriorityClass => ({
  apiVersion: API_VERSION,
  kind: 'PriorityClass',
  metadata: { name, generation: 1, managedFields: ownedFromTheStart('kube-apiserver', API_VERSION, OWNED) },
  value,
  description,
  preemptionPolicy: 'PreemptLowerPriority',
})

/** Every cluster has these. */
export const SYSTEM_CLASSES: readonly PriorityClass[] = [
  systemClass(
    'system-cluster-critical',
    2_000_000_000,
    'Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.',
  ),
  systemClass(
    'system-node-critical',
    2_000_001_000,
    'Used for system critical pods that must not be moved from their current node.',
  ),
]

export const systemClassNamed = (name: string | undefined): PriorityClass | undefined =>
  SYSTEM_CLASSES.find(({ metadata }) => metadata.name === name)
