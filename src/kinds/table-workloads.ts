import { entry, type Entry } from './entry.ts'

export const WORKLOADS_KINDS: Record<string, Entry> = {
  'apps/DaemonSet': entry(() => import('./daemon-set/index.ts')),
  'apps/Deployment': entry(() => import('./deployment/index.ts'), 21),
  'apps/ReplicaSet': entry(() => import('./replica-set/index.ts')),
  'apps/StatefulSet': entry(() => import('./stateful-set/index.ts')),
  'autoscaling/HorizontalPodAutoscaler': entry(() => import('./horizontal-pod-autoscaler/index.ts'), 29, [
    'v1',
    'v2',
    'v2beta2',
  ]),
  'batch/CronJob': entry(() => import('./cron-job/index.ts'), 29, ['v1', 'v1beta1']),
  'batch/Job': entry(() => import('./job/index.ts')),
  'policy/PodDisruptionBudget': entry(() => import('./pod-disruption-budget/index.ts'), 29, ['v1', 'v1beta1']),
  PodTemplate: entry(() => import('./pod-template/index.ts')),
  ReplicationController: entry(() => import('./replication-controller/index.ts')),
}
