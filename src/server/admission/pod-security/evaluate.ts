import { allContainers } from '../../../kinds/shared/pod-spec/parts.ts'
import type { Release } from '../../../releases/release.ts'
import type { PodTemplateSpec } from '../../../schema/generated/types/core-v1.ts'
import * as baseline from './baseline.ts'
import type { Check, Violation } from './check.ts'
import type { Standard } from './policy.ts'
import { appArmor, confinedSeccomp, seLinux } from './profiles.ts'
import * as restricted from './restricted.ts'

/** In the order of the server's message. */
const BASELINE: Check[] = [
  appArmor,
  baseline.defaultCapabilities,
  baseline.hostNamespaces,
  baseline.hostPaths,
  baseline.hostPorts,
  baseline.probeHosts,
  baseline.privileged,
  baseline.procMount,
  seLinux,
  confinedSeccomp,
  baseline.sysctls,
  baseline.hostProcess,
]

const RESTRICTED: { check: Check; since: number; replaces?: Check }[] = [
  { check: restricted.noEscalation, since: 8 },
  { check: restricted.droppedCapabilities, since: 22, replaces: baseline.defaultCapabilities },
  { check: baseline.maskedProc, since: 35, replaces: baseline.procMount },
  { check: restricted.safeVolumes, since: 0, replaces: baseline.hostPaths },
  { check: restricted.nonRoot, since: 0 },
  { check: restricted.nonRootUser, since: 23 },
  { check: restricted.statedSeccomp, since: 19, replaces: confinedSeccomp },
]

export function violations({ metadata, spec }: PodTemplateSpec, standard: Standard, release: Release): Violation[] {
  if (standard.level === 'privileged') return []
  const version = Math.min(standard.version, release.minor)
  const stricter = standard.level === 'restricted' ? RESTRICTED.filter(({ since }) => version >= since) : []
  const checks = [
    ...BASELINE.filter((check) => !stricter.some(({ replaces }) => replaces === check)),
    ...stricter.map(({ check }) => check),
  ]
  const containers = allContainers(spec)
  const pod = { annotations: metadata.annotations ?? {}, spec, containers, version, release }
  return checks.flatMap((check) => check(pod) ?? [])
}
