// The tables of Nodes, configuration, quotas and bindings.
import type { Lease } from '../../schema/generated/types/coordination-v1.ts'
import type * as core from '../../schema/generated/types/core-v1.ts'
import type { RuntimeClass } from '../../schema/generated/types/node-v1.ts'
import type { RoleBinding } from '../../schema/generated/types/rbac-v1.ts'
import type { PriorityClass } from '../../schema/generated/types/scheduling-v1.ts'
import { sortedKeys } from '../../values/json.ts'
import { AGE, ageText, column, NAME, NONE, since, through, UNKNOWN, wide } from './cells.ts'
import type { Column, TableContext } from './table.ts'

function nodeStatus({ spec, status }: core.Node): string {
  const ready = status.conditions?.findLast(({ type }) => type === 'Ready')
  const state = !ready ? 'Unknown' : ready.status === 'True' ? 'Ready' : 'NotReady'
  return spec.unschedulable ? `${state},SchedulingDisabled` : state
}

function rolesText({ metadata: { labels = {} } }: core.Node): string {
  const roles = Object.keys(labels).map((key) => /^node-role\.kubernetes\.io\/(.*)/.exec(key)?.[1])
  return [...new Set([...roles, labels['kubernetes.io/role']].flatMap((role) => role || []))].sort().join(',') || NONE
}

const addressOf = ({ status }: core.Node, wanted: string): string =>
  status.addresses?.find(({ type }) => type === wanted)?.address ?? NONE

function kernelText({ status: { nodeInfo } }: core.Node, { release }: TableContext): string {
  const { kernelVersion, architecture } = nodeInfo
  if (!kernelVersion) return UNKNOWN
  return architecture && release.since(36) ? `${kernelVersion} (${architecture})` : kernelVersion
}

export const NODE: Column<core.Node>[] = [
  NAME,
  column('Status', nodeStatus),
  column('Roles', rolesText),
  AGE,
  column('Version', ({ status }) => status.nodeInfo.kubeletVersion),
  wide('Internal-IP', (node) => addressOf(node, 'InternalIP')),
  wide('External-IP', (node) => addressOf(node, 'ExternalIP')),
  wide('OS-Image', ({ status }) => status.nodeInfo.osImage || UNKNOWN),
  wide('Kernel-Version', kernelText),
  wide('Container-Runtime', ({ status }) => status.nodeInfo.containerRuntimeVersion || UNKNOWN),
]

export const NAMESPACE: Column<core.Namespace>[] = [NAME, column('Status', ({ status }) => status.phase), AGE]

export const CONFIG_MAP: Column<core.ConfigMap>[] = [
  NAME,
  column('Data', ({ data = {}, binaryData = {} }) => Object.keys(data).length + Object.keys(binaryData).length),
  AGE,
]

export const SECRET: Column<core.Secret>[] = [
  NAME,
  column('Type', ({ type }) => type),
  column('Data', ({ data = {} }) => Object.keys(data).length),
  AGE,
]

export const SERVICE_ACCOUNT: Column<core.ServiceAccount>[] = [
  NAME,
  through(
    34,
    column('Secrets', ({ secrets = [] }) => secrets.length),
  ),
  AGE,
]

const usageText = ({ status: { hard, used } }: core.ResourceQuota, ofLimits: boolean): string =>
  sortedKeys(hard)
    .filter((name) => name.startsWith('limits.') === ofLimits)
    .map((name) => `${name}: ${used?.[name] ?? 0}/${hard?.[name]}`)
    .join(', ')

export const QUOTA: Column<core.ResourceQuota>[] = [
  NAME,
  through(32, AGE),
  column('Request', (quota) => usageText(quota, false)),
  column('Limit', (quota) => usageText(quota, true)),
  since(33, AGE),
]

export const PRIORITY_CLASS: Column<PriorityClass>[] = [
  NAME,
  column('Value', ({ value }) => value),
  column('Global-Default', ({ globalDefault }) => globalDefault ?? false),
  AGE,
  since(
    32,
    column('PreemptionPolicy', ({ preemptionPolicy }) => preemptionPolicy),
  ),
]

export const LEASE: Column<Lease>[] = [NAME, column('Holder', ({ spec }) => spec.holderIdentity), AGE]

export const RUNTIME_CLASS: Column<RuntimeClass>[] = [NAME, column('Handler', ({ handler }) => handler), AGE]

const subjectsText = ({ subjects = [] }: RoleBinding, wanted: string): string =>
  subjects
    .filter(({ kind }) => kind === wanted)
    .map(({ name, namespace = '' }) => (wanted === 'ServiceAccount' ? `${namespace}/${name}` : name))
    .join(', ')

export const BINDING: Column<RoleBinding>[] = [
  NAME,
  column('Role', ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
  AGE,
  ...['User', 'Group', 'ServiceAccount'].map((kind) =>
    wide<RoleBinding>(`${kind}s`, (binding) => subjectsText(binding, kind)),
  ),
]

function sourceText({ source, reportingComponent, reportingInstance }: core.Event): string {
  return [source.component || reportingComponent, source.host || reportingInstance].filter(Boolean).join(', ')
}

const firstSeen = (event: core.Event): string | undefined => event.firstTimestamp ?? event.eventTime

export const EVENT: Column<core.Event>[] = [
  column('Last Seen', (event, context) =>
    ageText(event.series?.lastObservedTime ?? event.lastTimestamp ?? firstSeen(event), context),
  ),
  column('Type', ({ type }) => type),
  column('Reason', ({ reason }) => reason),
  column('Object', ({ involvedObject: { kind = '', name } }) => `${kind.toLowerCase()}${name ? `/${name}` : ''}`),
  wide('Subobject', ({ involvedObject }) => involvedObject.fieldPath),
  wide('Source', sourceText),
  column('Message', ({ message }) => message?.trim()),
  wide('First Seen', (event, context) => ageText(firstSeen(event), context)),
  wide('Count', ({ series, count }) => series?.count ?? (count || 1)),
  { ...NAME, wide: true },
]
