import { checkChoice, checkName } from '../../checks/common.ts'
import { typed } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { isEmpty, sortedKeys } from '../../values/json.ts'
import { dnsSubdomain } from '../../checks/names.ts'
import { nanosOf } from '../../values/quantity.ts'
import type { PersistentVolume, PersistentVolumeSpec } from '../../schema/generated/types/core-v1.ts'
import { checkMetadata } from '../shared/metadata.ts'
import { checkAccessModes, checkStorageAmount, VOLUME_MODES } from '../persistent-volume-claim/spec.ts'
import { checkNodeSelector } from '../shared/pod-spec/node-selector.ts'
import { checkSources } from './sources.ts'

export const MOUNT_ANNOTATION = 'volume.beta.kubernetes.io/mount-options'
const TAKE_MOUNT_ANNOTATION = [
  'awsElasticBlockStore',
  'azureDisk',
  'azureFile',
  'cephfs',
  'cinder',
  'gcePersistentDisk',
  'glusterfs',
  'iscsi',
  'nfs',
  'photonPersistentDisk',
  'quobyte',
  'rbd',
  'vsphereVolume',
] as const

function checkCapacity(capacity: PersistentVolumeSpec['capacity'], field: Field): void {
  if (isEmpty(capacity)) field.required()
  if (sortedKeys(capacity).join() !== 'storage') field.unsupported(typed(capacity, 'core.ResourceList'), ['storage'])
  for (const [name, amount] of Object.entries(capacity ?? {})) {
    checkStorageAmount(amount, field.key(name))
    if (nanosOf(amount) <= 0n) field.key(name).invalid(amount, 'must be greater than zero')
  }
}

function isRootPath(path: string): boolean {
  let depth = 0
  for (const part of path.split('/')) {
    if (part === '..') depth = Math.max(0, depth - 1)
    else if (part !== '' && part !== '.') depth++
  }
  return path.startsWith('/') && depth === 0
}

function checkAttributesClass({ volumeAttributesClassName: name, csi }: PersistentVolumeSpec, field: Field): void {
  if (name === undefined) return
  if (name === '') field.at('volumeAttributesClassName').required('an empty string is disallowed')
  checkName(name, field.at('volumeAttributesClassName'), dnsSubdomain)
  if (!csi) field.at('csi').required('has to be specified when using volumeAttributesClassName')
}

export function checkVolume(volume: PersistentVolume, old: PersistentVolume | undefined, root: Field): void {
  const { metadata, spec } = volume
  const field = root.at('spec')
  const { accessModes = [], nodeAffinity, hostPath, persistentVolumeReclaimPolicy: policy } = spec
  checkMetadata(metadata, root.at('metadata'), dnsSubdomain)
  if (accessModes.length === 0) field.at('accessModes').required()
  checkAccessModes(accessModes, field.at('accessModes'))
  checkCapacity(spec.capacity, field.at('capacity'))
  checkChoice(policy, field.at('persistentVolumeReclaimPolicy'), ['Delete', 'Recycle', 'Retain'])
  const required = field.at('nodeAffinity', 'required')
  if (nodeAffinity?.required) checkNodeSelector(nodeAffinity.required, old?.spec.nodeAffinity?.required, required)
  else if (nodeAffinity) required.required('must specify required node constraints')
  checkSources(volume, root)
  if (hostPath && policy === 'Recycle' && isRootPath(hostPath.path))
    field.at('persistentVolumeReclaimPolicy').forbidden("may not be 'recycle' for a hostPath mount of '/'")
  checkName(spec.storageClassName, field.at('storageClassName'), dnsSubdomain)
  checkChoice(spec.volumeMode, field.at('volumeMode'), VOLUME_MODES)
  if (root.release.enabled('VolumeAttributesClass') || old?.spec.volumeAttributesClassName !== undefined)
    checkAttributesClass(spec, field)
}

export function checkMountAnnotation({ metadata, spec }: PersistentVolume, root: Field): void {
  if (metadata.annotations?.[MOUNT_ANNOTATION] !== undefined && !TAKE_MOUNT_ANNOTATION.some((source) => spec[source]))
    root.at('metadata', 'annotations', MOUNT_ANNOTATION).forbidden('may not specify mount options for this volume type')
}
