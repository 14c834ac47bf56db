// What `hostUsers: false` rules out.
import type { Field } from '../../../../errors/field.ts'
import type { Release } from '../../../../releases/release.ts'
import type { PodSpec } from '../../../../schema/generated/types/core-v1.ts'
import { eachContainer } from '../parts.ts'
import { ratchet, type Scope } from '../scope.ts'

const IN_USER_NAMESPACE = 'when `hostUsers` is false'

function checkNoDevices(spec: PodSpec, field: Field): void {
  if (spec.hostUsers !== false) return
  eachContainer(spec, field, ({ volumeDevices }, at) => {
    if (volumeDevices?.length) at.at('volumeDevices').forbidden(IN_USER_NAMESPACE)
  })
}

const allowsHostNetwork = (old: PodSpec | undefined, release: Release): boolean =>
  release.enabled('UserNamespacesHostNetworkSupport') ||
  (release.since(35) && old?.hostUsers === false && old.hostNetwork === true)

export function checkUserNamespace(scope: Scope, field: Field): void {
  const { spec } = scope
  const { release } = field
  if (release.before(28))
    spec.volumes?.forEach(({ emptyDir, secret, downwardAPI, configMap, projected }, index) => {
      if (!(emptyDir ?? secret ?? downwardAPI ?? configMap ?? projected))
        field.at('volumes', index).forbidden('volume type not supported when `pod.Spec.HostUsers` is false')
    })
  const refuse = (name: string): void =>
    field.at(name).forbidden(release.since(34) ? IN_USER_NAMESPACE : 'when `pod.Spec.HostUsers` is false')
  if (spec.hostNetwork && !allowsHostNetwork(scope.old, release)) refuse('hostNetwork')
  if (spec.hostPID) refuse('HostPID')
  if (spec.hostIPC) refuse('HostIPC')
  if (release.since(34)) ratchet(scope, field, checkNoDevices)
}
