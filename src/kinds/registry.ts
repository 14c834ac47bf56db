// The kinds whose rules are modelled. Each loads when it is first used.
import { groupOf } from '../schema/resources.ts'
import { entry, type Entry } from './entry.ts'
import { CLUSTER_KINDS } from './table-cluster.ts'
import { EXTENSIONS_KINDS } from './table-extensions.ts'
import { POD_KINDS } from './table-pod.ts'
import { WORKLOADS_KINDS } from './table-workloads.ts'

export const KINDS: Readonly<Record<string, Entry>> = {
  ConfigMap: entry(() => import('./config-map/index.ts'), 21),
  Service: entry(() => import('./service/index.ts'), 21),
  ...POD_KINDS,
  ...WORKLOADS_KINDS,
  ...CLUSTER_KINDS,
  ...EXTENSIONS_KINDS,
}

/** `apps/Deployment`, or `Pod` in the core group. */
export const kindId = (apiVersion: string, kind: string): string =>
  [groupOf(apiVersion), kind].filter(Boolean).join('/')

export const DEFINITION_KIND = 'apiextensions.k8s.io/CustomResourceDefinition'
