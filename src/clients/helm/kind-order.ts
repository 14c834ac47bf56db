// The order in which Helm writes a render's kinds.
import { compareText } from '../../values/json.ts'
import type { HelmVersion } from './version.ts'

const HELM_3_KINDS =
  `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition
  ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList Role RoleList RoleBinding RoleBindingList Service
  DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass
  Ingress APIService`.split(/\s+/)

const KINDS: Record<HelmVersion, string[]> = {
  3: HELM_3_KINDS,
  4: [...HELM_3_KINDS, 'MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'],
}

/** Kinds that Helm doesn't know come last, in alphabetical order. */
export function compareKinds(one: string, other: string, version: HelmVersion): number {
  const kinds = KINDS[version]
  const rank = (kind: string): number => (kinds.includes(kind) ? kinds.indexOf(kind) : kinds.length)
  return rank(one) - rank(other) || compareText(one, other)
}
