// The default admission plugins, in the server's order. Each loads when a write first concerns it.
import type { ClusterView, Resource } from '../../kinds/kind.ts'
import type { Cluster } from '../cluster.ts'
import { plugin as namespaceLifecycle } from './namespace-lifecycle.ts'
import type { Plugin } from './plugin.ts'

type Concerns = (resource: Resource, cluster: ClusterView) => boolean

/** A plugin that must load other kinds, or remember its first run, is made anew for each request. */
type PluginModule = { plugin: Plugin } | { pluginFor(resource: Resource, cluster: Cluster): Promise<Plugin> }

interface Entry {
  concerns: Concerns
  load(): Promise<PluginModule>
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

const configuredBy =
  (...kinds: string[]): Concerns =>
  (_resource, cluster) =>
    kinds.some((kind) => cluster.list(`admissionregistration.k8s.io/${kind}`).length > 0)

const PLUGINS: readonly Entry[] = [
  { concerns: () => true, load: () => Promise.resolve({ plugin: namespaceLifecycle }) },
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
  { concerns: writes('Pod'), load: () => import('./node-declared-features.ts') },
  { concerns: given('scheduling.k8s.io/PodGroup', writes('batch/Job')), load: () => import('./gang-jobs.ts') },
  { concerns: writes('Pod'), load: () => import('./pod-resize.ts') },
  { concerns: configuredBy('MutatingAdmissionPolicy'), load: () => import('./policies/mutating.ts') },
  {
    concerns: configuredBy('MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'),
    load: () => import('./webhooks.ts'),
  },
  { concerns: configuredBy('ValidatingAdmissionPolicy'), load: () => import('./policies/validating.ts') },
  { concerns: given('ResourceQuota', ({ namespaced }) => namespaced), load: () => import('./quota/index.ts') },
]

/** Even a module that is loaded already is slow to import again. */
const modules = new Map<Entry, PluginModule>()

async function pluginOf(entry: Entry, resource: Resource, cluster: Cluster): Promise<Plugin> {
  const module = modules.get(entry) ?? (await entry.load())
  modules.set(entry, module)
  return 'plugin' in module ? module.plugin : module.pluginFor(resource, cluster)
}

export function pluginsFor(resource: Resource, cluster: Cluster): Promise<Plugin[]> {
  const entries = PLUGINS.filter((entry) => entry.concerns(resource, cluster))
  return Promise.all(entries.map((entry) => pluginOf(entry, resource, cluster)))
}
