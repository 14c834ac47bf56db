import type { Field } from '../../../errors/field.ts'
import { quote } from '../../../values/go-text.ts'
import { addToGroup, isRepeat } from '../../../values/lists.ts'
import type { Container, PodSpec, PodTemplateSpec, Volume } from '../../../schema/generated/types/core-v1.ts'
import { onDemand } from '../../on-demand.ts'
import { fractionProblems, SIDES } from '../resource-list.ts'
import { hasKnownAnnotation } from './annotations.ts'
import { nodeLabelWarnings } from './deprecations.ts'
import { eachContainer, POD_AFFINITIES, PREFERRED, REQUIRED, type Warn } from './parts.ts'
import { rareRules } from './rare-rules.ts'
import { hasRareSource } from './volumes.ts'

const IN_BYTES = ['memory', 'ephemeral-storage']

const overlapping = onDemand(() => import('./overlapping-paths.ts'))

const mayHaveOverlaps = ({ configMap, secret, downwardAPI, projected }: Volume): boolean =>
  projected !== undefined || [configMap, secret, downwardAPI].some((source) => (source?.items?.length ?? 0) > 1)

function fractionWarning(amount: string | undefined, field: Field, warn: Warn): void {
  for (const problem of fractionProblems(amount, field.release)) warn(field, problem)
}

function selectorWarnings({ topologySpreadConstraints, affinity }: PodSpec, field: Field, warn: Warn): void {
  const check = ({ labelSelector }: { labelSelector?: object }, at: Field): void => {
    if (!labelSelector) warn(at.at('labelSelector'), 'a null labelSelector results in matching no pod')
  }
  topologySpreadConstraints?.forEach((constraint, index) =>
    check(constraint, field.at('topologySpreadConstraints', index)),
  )
  for (const sort of POD_AFFINITIES) {
    const at = field.at('affinity', sort)
    affinity?.[sort]?.[REQUIRED]?.forEach((term, index) => check(term, at.at(REQUIRED, index)))
    affinity?.[sort]?.[PREFERRED]?.forEach(({ podAffinityTerm }, index) =>
      check(podAffinityTerm, at.at(PREFERRED, index, 'podAffinityTerm')),
    )
  }
}

function repeatWarnings({ hostAliases, imagePullSecrets, volumes }: PodSpec, field: Field, warn: Warn): void {
  const check = (list: string, key: string, values: string[] = []): void => {
    const seen = new Set<string>()
    values.forEach((value, index) => {
      if (isRepeat(seen, value)) warn(field.at(list, index, key), `duplicate ${key} ${quote(value)}`)
    })
  }
  check(
    'hostAliases',
    'ip',
    hostAliases?.map(({ ip }) => ip ?? ''),
  )
  check(
    'imagePullSecrets',
    'name',
    imagePullSecrets?.map(({ name = '' }) => name),
  )
  imagePullSecrets?.forEach(({ name }, index) => {
    if (!name) warn(field.at('imagePullSecrets', index, 'name'), 'invalid empty name ""')
  })
  volumes?.forEach(({ ephemeral }, index) => {
    if (!ephemeral) return
    const at = field.at('volumes', index, 'ephemeral', 'volumeClaimTemplate', 'spec', 'resources')
    for (const side of field.release.since(27) ? SIDES : [])
      fractionWarning(ephemeral.volumeClaimTemplate?.spec.resources[side]?.storage, at.at(side).key('storage'), warn)
  })
}

function envWarnings({ env = [] }: Container, field: Field, warn: Warn): void {
  const { release } = field
  const names = new Set<string>()
  env.forEach(({ name, value = '' }, index) => {
    if (!isRepeat(names, name)) return
    if (release.before(28)) return warn(field.at(index, 'name'), `duplicate name ${quote(name)}`)
    // A variable that builds on its earlier value is repeated on purpose.
    const extendsEarlier = value.includes(`$(${name})`) && value !== `$(${name})`
    if (!extendsEarlier)
      warn(
        field.at(index),
        `hides previous definition of ${quote(name)}${release.since(30) ? ', which may be dropped when using apply' : ''}`,
      )
  })
}

function portWarnings(spec: PodSpec, field: Field, warn: Warn): void {
  const byNumber = new Map<string, { hostIP: string; hostPort: number; at: Field }[]>()
  const byName = new Map<string, Field>()
  eachContainer(spec, field, ({ ports }, container) =>
    ports?.forEach((port, index) => {
      const { name, containerPort, protocol, hostIP = '', hostPort = 0 } = port
      const at = container.at('ports', index)
      const id = `${containerPort}/${protocol}`
      if (hostIP && !hostPort) {
        const dump = `{Name:${name ?? ''} HostPort:${hostPort} ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`
        warn(at, `hostIP set without hostPort: ${dump}`)
      }
      for (const other of byNumber.get(id) ?? []) {
        if (hostIP === other.hostIP && hostPort === other.hostPort)
          warn(at, `duplicate port definition with ${other.at.toString()}`)
        else if (!hostPort || !other.hostPort) warn(at, `overlapping port definition with ${other.at.toString()}`)
        else if (hostPort === other.hostPort && (!hostIP || !other.hostIP))
          warn(at, `dangerously ambiguous port definition with ${other.at.toString()}`)
      }
      const namesake = name && field.release.since(33) && byName.get(name)
      if (namesake)
        warn(
          at,
          `duplicate port name ${quote(name)} with ${namesake.toString()}, services and probes that select ports by name will use ${namesake.toString()}`,
        )
      addToGroup(byNumber, id, { hostIP, hostPort, at })
      if (name && !byName.has(name)) byName.set(name, at)
    }),
  )
}

/** `root` is at the template, or at the root of a Pod.  */
export function podTemplateWarnings(template: PodTemplateSpec, root: Field): string[] {
  const { release } = root
  if (release.before(22)) return []
  const { spec } = template
  const field = root.at('spec')
  const warnings: string[] = []
  const warn: Warn = (place, text) => warnings.push(`${place.toString()}: ${text}`)
  nodeLabelWarnings(spec, field, warn)
  if (hasKnownAnnotation(template)) rareRules().annotationWarnings(template, root, warn)
  if (spec.volumes?.some(hasRareSource)) rareRules().volumeWarnings(spec, field, warn)
  if (release.since(27)) selectorWarnings(spec, field, warn)
  for (const volume of release.since(32) ? (spec.volumes ?? []) : [])
    if (mayHaveOverlaps(volume)) warnings.push(...overlapping().overlapWarnings(volume, release))
  repeatWarnings(spec, field, warn)
  for (const name of IN_BYTES) fractionWarning(spec.overhead?.[name], field.at('overhead').key(name), warn)
  eachContainer(spec, field, (container, at) => {
    for (const side of SIDES)
      for (const name of IN_BYTES)
        for (const problem of fractionProblems(container.resources[side]?.[name], release))
          warn(at.at('resources', side).key(name), problem)
    envWarnings(container, at.at('env'), warn)
  })
  if (release.since(28)) portWarnings(spec, field, warn)
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0 && release.since(26))
    warn(
      field.at('terminationGracePeriodSeconds'),
      'must be >= 0; negative values are invalid and will be treated as 1',
    )
  if (release.since(33) && (spec.dnsConfig || spec.hostAliases))
    warnings.push(...rareRules().addressFormWarnings(spec, field))
  return warnings
}
