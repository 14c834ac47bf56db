// The default admission plugins, in the server's order. Each loads when a write first concerns it.
import type { ClusterView, Resource } from '../../kinds/kind.ts'
import { plugin as namespaceLifecycle } from './namespace-lifecycle.ts'
import type { Plugin } from './plugin.ts'
import { plugin as unrunExtensions } from './unrun-extensions.ts'

type Concerns = (resource: Resource, cluster: ClusterView) => boolean

interface Entry {
  concerns: Concerns
  load(): Promise<{ plugin: Plugin }>
}

const CLAIM = 'PersistentVolumeClaim'
const WITH_POD_SPEC = [
  'Pod',
  'PodTemplate',
  'ReplicationController',
  'apps/DaemonSet',
  'apps/Deployment',
  'apps/ReplicaSet',
  'apps/StatefulSet',
  'batch/CronJob',
  'batch/Job',
]

const writes =
  (...kinds: string[]): Concerns =>
  ({ id }) =>
    kinds.includes(id)

/** For a plugin that acts only on what objects of another kind say. */
const given =
  (kind: string, concerns: Concerns): Concerns =>
  (resource, cluster) =>
    concerns(resource, cluster) && cluster.list(kind).length > 0

const always = (plugin: Plugin): Entry => ({ concerns: () => true, load: () => Promise.resolve({ plugin }) })

const PLUGINS: readonly Entry[] = [
  always(namespaceLifecycle),
  { concerns: given('LimitRange', writes('Pod', CLAIM)), load: () => import('./limit-ranger/index.ts') },
  { concerns: writes('Pod'), load: () => import('./service-account/index.ts') },
  { concerns: writes('Node'), load: () => import('./taint-nodes.ts') },
  {
    concerns: given('Namespace', writes('Namespace', ...WITH_POD_SPEC)),
    load: () => import('./pod-security/index.ts'),
  },
  { concerns: writes('Pod', 'scheduling.k8s.io/PriorityClass'), load: () => import('./priority.ts') },
  { concerns: writes('Pod'), load: () => import('./default-toleration-seconds.ts') },
  { concerns: given('storage.k8s.io/StorageClass', writes(CLAIM)), load: () => import('./default-storage-class.ts') },
  {
    concerns: writes(CLAIM, 'PersistentVolume', 'storage.k8s.io/VolumeAttributesClass'),
    load: () => import('./storage-protection.ts'),
  },
  { concerns: writes(CLAIM), load: () => import('./claim-resize.ts') },
  { concerns: writes('Pod'), load: () => import('./runtime-class.ts') },
  {
    concerns: given('networking.k8s.io/IngressClass', writes('networking.k8s.io/Ingress', 'extensions/Ingress')),
    load: () => import('./default-ingress-class.ts'),
  },
  { concerns: given('Node', writes('Pod')), load: () => import('./pod-topology-labels.ts') },
  always(unrunExtensions),
  { concerns: given('ResourceQuota', ({ namespaced }) => namespaced), load: () => import('./quota/index.ts') },
]

const loaded = new Map<Entry, Plugin>()

export async function pluginsFor(resource: Resource, cluster: ClusterView): Promise<Plugin[]> {
  const entries = PLUGINS.filter((entry) => entry.concerns(resource, cluster))
  await Promise.all(
    entries.filter((entry) => !loaded.has(entry)).map(async (entry) => loaded.set(entry, (await entry.load()).plugin)),
  )
  return entries.map((entry) => loaded.get(entry)!)
}
