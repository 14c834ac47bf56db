import { entry, type Entry } from './entry.ts'

export const CLUSTER_KINDS: Record<string, Entry> = {
  Secret: entry(() => import('./secret/index.ts')),
  ServiceAccount: entry(() => import('./service-account/index.ts')),
  Namespace: entry(() => import('./namespace/index.ts')),
  LimitRange: entry(() => import('./limit-range/index.ts')),
  ResourceQuota: entry(() => import('./resource-quota/index.ts')),
  'scheduling.k8s.io/PriorityClass': entry(() => import('./priority-class/index.ts')),
  'coordination.k8s.io/Lease': entry(() => import('./lease/index.ts')),

  'networking.k8s.io/Ingress': entry(() => import('./ingress/index.ts')),
  'networking.k8s.io/IngressClass': entry(() => import('./ingress-class/index.ts')),
  'networking.k8s.io/NetworkPolicy': entry(() => import('./network-policy/index.ts')),
  Endpoints: entry(() => import('./endpoints/index.ts')),
  'discovery.k8s.io/EndpointSlice': entry(() => import('./endpoint-slice/index.ts')),

  PersistentVolumeClaim: entry(() => import('./persistent-volume-claim/index.ts')),
  PersistentVolume: entry(() => import('./persistent-volume/index.ts')),
  'storage.k8s.io/StorageClass': entry(() => import('./storage-class/index.ts')),

  'rbac.authorization.k8s.io/Role': entry(() => import('./role/index.ts')),
  'rbac.authorization.k8s.io/ClusterRole': entry(() => import('./cluster-role/index.ts')),
  'rbac.authorization.k8s.io/RoleBinding': entry(() => import('./role-binding/index.ts')),
  'rbac.authorization.k8s.io/ClusterRoleBinding': entry(() => import('./cluster-role-binding/index.ts')),
}
