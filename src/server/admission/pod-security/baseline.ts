// The baseline standard's checks of what a Pod takes from its host.
import type { Container } from '../../../schema/generated/types/core-v1.ts'
import {
  forbidSetting,
  inContainers,
  isExcusedByUserNamespace,
  named,
  plural,
  quoted,
  uses,
  type Candidate,
  type Check,
} from './check.ts'

const DEFAULT_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  )

/** The safe sysctls, each with the version of the standard that first allows it. */
const SAFE_SYSCTLS = new Map([
  ['kernel.shm_rmid_forced', 0],
  ['net.ipv4.ip_local_port_range', 0],
  ['net.ipv4.ip_unprivileged_port_start', 0],
  ['net.ipv4.ping_group_range', 0],
  ['net.ipv4.tcp_syncookies', 0],
  ['net.ipv4.ip_local_reserved_ports', 27],
  ['net.ipv4.tcp_fin_timeout', 29],
  ['net.ipv4.tcp_keepalive_intvl', 29],
  ['net.ipv4.tcp_keepalive_probes', 29],
  ['net.ipv4.tcp_keepalive_time', 29],
  ['net.ipv4.tcp_rmem', 32],
  ['net.ipv4.tcp_wmem', 32],
  ['net.ipv4.tcp_notsent_lowat', 37],
  ['net.ipv4.tcp_slow_start_after_idle', 37],
])

export function addedCapabilities({ containers }: Candidate, allowed: string[]): string | undefined {
  const { offenders, values } = inContainers(
    containers,
    ({ securityContext }) => securityContext?.capabilities?.add?.filter((name) => !allowed.includes(name)) ?? [],
  )
  if (offenders.length === 0) return undefined
  return `${named('container', offenders)} must not include ${quoted(values)} in securityContext.capabilities.add`
}

export const defaultCapabilities: Check = (pod) => {
  const detail = addedCapabilities(pod, DEFAULT_CAPABILITIES)
  return detail ? { reason: 'non-default capabilities', detail } : undefined
}

export const hostNamespaces: Check = ({ spec }) => {
  const shared = (['hostNetwork', 'hostPID', 'hostIPC'] as const).filter((name) => spec[name])
  if (shared.length === 0) return undefined
  return { reason: 'host namespaces', detail: shared.map((name) => `${name}=true`).join(', ') }
}

export const hostPaths: Check = ({ spec }) => {
  const volumes = spec.volumes?.filter(({ hostPath }) => hostPath) ?? []
  return volumes.length > 0 ? { reason: 'hostPath volumes', detail: named('volume', volumes) } : undefined
}

export const hostPorts: Check = ({ containers }) => {
  const { offenders, values } = inContainers(containers, ({ ports = [] }) =>
    ports.flatMap(({ hostPort }) => (hostPort ? [`${hostPort}`] : [])),
  )
  if (offenders.length === 0) return undefined
  const detail = `${named('container', offenders)} ${uses(offenders)} ${plural('hostPort', values)} ${values.join(', ')}`
  return { reason: 'hostPort', detail }
}

const handlerHosts = ({ livenessProbe, readinessProbe, startupProbe, lifecycle }: Container): string[] =>
  [livenessProbe, readinessProbe, startupProbe, lifecycle?.postStart, lifecycle?.preStop]
    .flatMap((handler) => [handler?.httpGet?.host, handler?.tcpSocket?.host])
    .filter((host) => host !== undefined)

export const probeHosts: Check = ({ containers, version, release }) => {
  const { offenders, values } = inContainers(containers, handlerHosts)
  if (offenders.length === 0 || version < 34 || !release.enabled('ProbeHostPodSecurityStandards')) return undefined
  const reason = 'probe or lifecycle host'
  const sorted = offenders.toSorted((a, b) => (a.name < b.name ? -1 : 1))
  return {
    reason,
    detail: `${named('container', sorted)} ${uses(offenders)} ${plural(reason, values)} ${quoted(values)}`,
  }
}

export const privileged: Check = (pod) =>
  forbidSetting(pod, 'privileged', 'securityContext.privileged=true', (context) => context.privileged)

export const procMount: Check = (pod) => (isExcusedByUserNamespace(pod) ? undefined : maskedProc(pod))

/** The same check as `procMount`, but it also holds for a Pod in a user namespace. */
export const maskedProc: Check = (pod) => {
  const { offenders, values } = inContainers(pod.containers, ({ securityContext }) =>
    [securityContext?.procMount ?? 'Default'].filter((type) => type !== 'Default'),
  )
  if (offenders.length === 0) return undefined
  const detail = `${named('container', offenders)} must not set securityContext.procMount to ${quoted(values)}`
  return { reason: 'procMount', detail }
}

export const sysctls: Check = ({ spec, version }) => {
  const unsafe = (spec.securityContext?.sysctls ?? [])
    .map(({ name }) => name)
    .filter((name) => version < (SAFE_SYSCTLS.get(name) ?? Infinity))
  return unsafe.length > 0 ? { reason: 'forbidden sysctls', detail: unsafe.join(', ') } : undefined
}

export const hostProcess: Check = (pod) =>
  forbidSetting(
    pod,
    'hostProcess',
    'securityContext.windowsOptions.hostProcess=true',
    (context) => context.windowsOptions?.hostProcess,
  )
