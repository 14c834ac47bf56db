// Which Secrets a Pod may name. Each check returns its first problem.
import { lastByName } from '../../../values/lists.ts'
import type { Container, PodSpec, ServiceAccount, Volume } from '../../../schema/generated/types/core-v1.ts'

interface Use {
  secret: string
  /** The start of the message. */
  by: string
}

const TRUE = ['1', 't', 'T', 'true', 'True', 'TRUE']

const isEnforcing = ({ metadata }: ServiceAccount): boolean =>
  TRUE.includes(metadata.annotations?.['kubernetes.io/enforce-mountable-secrets'] ?? '')

const containerUses = (containers: Container[] = [], noun = 'container'): Use[] =>
  containers.flatMap(({ name, env = [], envFrom = [] }) =>
    [
      ...env.map((variable) => ({ ref: variable.valueFrom?.secretKeyRef, how: `envVar ${variable.name}` })),
      ...envFrom.map(({ secretRef }) => ({ ref: secretRef, how: 'envFrom' })),
    ].flatMap(({ ref, how }) =>
      ref ? [{ secret: ref.name ?? '', by: `${noun} ${name} with ${how} referencing` }] : [],
    ),
  )

function unlistedProblem(uses: Use[], { metadata, secrets = [] }: ServiceAccount): string | undefined {
  const listed = new Set(secrets.map(({ name = '' }) => name))
  const use = uses.find(({ secret }) => !listed.has(secret))
  return (
    use &&
    `${use.by} secret.secretName="${use.secret}" is not allowed because service account ${metadata.name} does not reference that secret`
  )
}

function pullSecretProblem({ imagePullSecrets = [] }: PodSpec, account: ServiceAccount): string | undefined {
  const listed = lastByName(account.imagePullSecrets)
  const at = imagePullSecrets.findIndex(({ name }) => !listed.has(name))
  if (at < 0) return undefined
  return `imagePullSecrets[${at}].name="${imagePullSecrets[at]?.name ?? ''}" is not allowed because service account ${account.metadata.name} does not reference that imagePullSecret`
}

export function secretProblem(spec: PodSpec, account: ServiceAccount): string | undefined {
  if (!isEnforcing(account)) return undefined
  const uses = [
    ...(spec.volumes ?? []).flatMap(({ secret }) =>
      secret ? [{ secret: secret.secretName ?? '', by: 'volume with' }] : [],
    ),
    ...containerUses(spec.initContainers, 'init container'),
    ...containerUses(spec.containers),
  ]
  return unlistedProblem(uses, account) ?? pullSecretProblem(spec, account)
}

export const ephemeralSecretProblem = (spec: PodSpec, account: ServiceAccount): string | undefined =>
  isEnforcing(account)
    ? unlistedProblem(containerUses(spec.ephemeralContainers, 'ephemeral container'), account)
    : undefined

function volumeSecrets(volume: Volume): (string | undefined)[] {
  const { azureFile, cephfs, cinder, csi, flexVolume, iscsi, projected, rbd, scaleIO, secret, storageos } = volume
  return [
    ...[azureFile, secret].map((source) => source?.secretName),
    ...[cephfs, cinder, flexVolume, iscsi, rbd, scaleIO, storageos].map((source) => source?.secretRef?.name),
    ...(projected?.sources ?? []).map((source) => source.secret?.name),
    csi?.nodePublishSecretRef?.name,
  ]
}

/** A mirror Pod stands for one that a kubelet runs from a file, which can use nothing from the API. */
export function mirrorPodProblem(spec: PodSpec): string | undefined {
  const { volumes = [], imagePullSecrets = [], initContainers, containers, ephemeralContainers } = spec
  if (spec.serviceAccountName) return 'a mirror pod may not reference service accounts'
  const secrets = [
    ...imagePullSecrets.map(({ name }) => name),
    ...[initContainers, containers, ephemeralContainers]
      .flatMap((list) => containerUses(list))
      .map((use) => use.secret),
    ...volumes.flatMap(volumeSecrets),
  ]
  if (secrets.some(Boolean)) return 'a mirror pod may not reference secrets'
  for (const source of volumes.flatMap(({ projected }) => projected?.sources ?? []))
    if (source.serviceAccountToken) return 'a mirror pod may not use ServiceAccountToken volume projections'
  return undefined
}
