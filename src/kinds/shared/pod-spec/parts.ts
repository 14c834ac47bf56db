// Ways to walk a pod spec.
import type { Field } from '../../../errors/field.ts'
import type { Container, PodAffinityTerm, PodSpec, Probe } from '../../../schema/generated/types/core-v1.ts'

const CONTAINER_LISTS = ['initContainers', 'containers', 'ephemeralContainers'] as const
export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'] as const
export const HOOKS = ['postStart', 'preStop'] as const
export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution'
export const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution'
export const POD_AFFINITIES = ['podAffinity', 'podAntiAffinity'] as const

/** The init containers and the ordinary ones, without the ephemeral ones. */
export const lastingContainers = (spec: PodSpec): Container[] => [
  ...(spec.initContainers ?? []),
  ...(spec.containers ?? []),
]

export const allContainers = (spec: PodSpec): Container[] => [
  ...lastingContainers(spec),
  ...(spec.ephemeralContainers ?? []),
]

/** Visits containers of all three sorts. `field` is at the spec. */
export function eachContainer(spec: PodSpec, field: Field, visit: (container: Container, at: Field) => void): void {
  for (const list of CONTAINER_LISTS) spec[list]?.forEach((container, index) => visit(container, field.at(list, index)))
}

/** For an init container: whether it keeps running beside the others. */
export const isSidecar = (container: Container): boolean => container.restartPolicy === 'Always'

export const probesOf = (container: Container): Probe[] =>
  PROBES.map((name) => container[name]).filter((probe) => probe !== undefined)

export const podAffinityTerms = ({ affinity }: PodSpec): PodAffinityTerm[] =>
  POD_AFFINITIES.flatMap((name) => [
    ...(affinity?.[name]?.[REQUIRED] ?? []),
    ...(affinity?.[name]?.[PREFERRED] ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
  ])

export type Warn = (place: Field, text: string) => void
