// How a container uses the Pod's volumes: as mounts and as block devices.
import { checkChoice, checkPresent } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isRepeat } from '../../../values/lists.ts'
import type { Container, VolumeMount } from '../../../schema/generated/types/core-v1.ts'
import { checkDescendingPath, hasBackstep } from './file-paths.ts'
import type { Scope } from './scope.ts'

/** `list` is at `volumeMounts`: these errors name no index. */
function checkMountOptions(mount: VolumeMount, container: Container, list: Field): void {
  const { mountPropagation, recursiveReadOnly, readOnly } = mount
  checkChoice(mountPropagation, list.at('mountPropagation'), ['Bidirectional', 'HostToContainer', 'None'])
  if (mountPropagation === 'Bidirectional' && !container.securityContext?.privileged)
    list.at('mountPropagation').forbidden('Bidirectional mount propagation is available only to privileged containers')
  const recursive = list.at('recursiveReadOnly')
  checkChoice(recursiveReadOnly, recursive, ['Disabled', 'Enabled', 'IfPossible'])
  if (recursiveReadOnly !== 'Enabled' && recursiveReadOnly !== 'IfPossible') return
  if (!readOnly) recursive.forbidden('may only be specified when readOnly is true')
  if ((mountPropagation ?? 'None') !== 'None')
    recursive.forbidden('may only be specified when mountPropagation is None or not specified')
}

export function checkMounts(container: Container, list: Field, { volumes }: Scope): void {
  const devices = new Map(container.volumeDevices?.map(({ name, devicePath }) => [name, devicePath]))
  const devicePaths = new Set(devices.values())
  const paths = new Set<string>()
  container.volumeMounts?.forEach((mount, index) => {
    const { name, mountPath, subPath, subPathExpr } = mount
    const at = list.at(index)
    checkPresent(mount, at, 'name')
    if (!volumes.has(name)) at.at('name').notFound(name)
    checkPresent(mount, at, 'mountPath')
    if (isRepeat(paths, mountPath)) at.at('mountPath').invalid(mountPath, 'must be unique')
    if (devices.has(name)) at.at('name').invalid(name, 'must not already exist in volumeDevices')
    if (devicePaths.has(mountPath))
      at.at('mountPath').invalid(mountPath, 'must not already exist as a path in volumeDevices')
    if (volumes.get(name)?.image && list.release.before(33))
      for (const key of ['subPath', 'subPathExpr'] as const)
        if (mount[key]) at.at(key).invalid(mount[key], 'not allowed in image volume sources')
    if (subPath) checkDescendingPath(subPath, list.at('subPath'))
    if (subPath && subPathExpr)
      at.at('subPathExpr').invalid(subPathExpr, 'subPathExpr and subPath are mutually exclusive')
    if (subPathExpr) checkDescendingPath(subPathExpr, list.at('subPathExpr'))
    checkMountOptions(mount, container, list)
  })
}

export function checkDevices({ volumeDevices, volumeMounts }: Container, list: Field, { volumes }: Scope): void {
  if (!volumeDevices) return
  const mounts = new Map(volumeMounts?.map(({ name, mountPath }) => [name, mountPath]))
  const mountPaths = new Set(mounts.values())
  const names = new Set<string>()
  const paths = new Set<string>()
  volumeDevices.forEach((device, index) => {
    const { name, devicePath } = device
    const atName = list.at(index, 'name')
    const atPath = list.at(index, 'devicePath')
    const volume = volumes.get(name)
    checkPresent(device, list.at(index), 'name', 'devicePath')
    if (name && isRepeat(names, name)) atName.invalid(name, 'must be unique')
    if (!volume) atName.notFound(name)
    else if (!volume.persistentVolumeClaim && !(volume.ephemeral && list.release.since(23)))
      atName.invalid(
        name,
        `can only use volume source type of PersistentVolumeClaim${list.release.since(23) ? ' or Ephemeral' : ''} for block mode`,
      )
    if (hasBackstep(devicePath)) atPath.invalid(devicePath, "can not contain backsteps ('..')")
    else if (isRepeat(paths, devicePath)) atPath.invalid(devicePath, 'must be unique')
    if (mounts.has(name)) atName.invalid(name, 'must not already exist in volumeMounts')
    if (mountPaths.has(devicePath)) atPath.invalid(devicePath, 'must not already exist as a path in volumeMounts')
  })
}
