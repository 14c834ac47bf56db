import { seededSuffix } from '../../../values/random.ts'
import { because } from '../../../provenance/reasons.ts'
import { lastingContainers } from '../../../kinds/shared/pod-spec/parts.ts'
import type { PodSpec, Volume } from '../../../schema/generated/types/core-v1.ts'

const PREFIX = 'kube-api-access-'
const MOUNT_PATH = '/var/run/secrets/kubernetes.io/serviceaccount'
const REASON =
  "The ServiceAccount admission plugin mounts the account's token, unless automountServiceAccountToken is false."

const tokenVolume = (name: string): Volume => ({
  name,
  projected: {
    defaultMode: 0o644,
    sources: [
      { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
      { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
      {
        downwardAPI: {
          items: [{ path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } }],
        },
      },
    ],
  },
})

function append<K extends string, T>(parent: { [key in NoInfer<K>]?: T[] }, key: K, item: NoInfer<T>): void {
  const list: T[] = (parent[key] ??= [])
  list.push(item)
  because(list, list.length - 1, REASON)
  because(parent, key, REASON)
}

/** A container that mounts something of its own at the token's path is left alone. */
export function mountToken(spec: PodSpec, seed: string): void {
  const existing = spec.volumes?.find(({ name }) => name.startsWith(PREFIX))
  const name = existing?.name ?? PREFIX + seededSuffix(seed)
  const lackingMount = lastingContainers(spec).filter(
    ({ volumeMounts }) => !volumeMounts?.some(({ mountPath }) => mountPath === MOUNT_PATH),
  )
  for (const container of lackingMount)
    append(container, 'volumeMounts', { name, readOnly: true, mountPath: MOUNT_PATH })
  if (lackingMount.length > 0 && !existing) append(spec, 'volumes', tokenVolume(name))
}
