// The volume sources that stand for a disk or a share. Most have a twin in a PersistentVolume.
import { checkChoice, checkName, checkPresent, checkRange, checkRequiredName } from '../../../../checks/common.ts'
import type { Field } from '../../../../errors/field.ts'
import { byteLength, own } from '../../../../values/json.ts'
import { dnsLabel, dnsSubdomain } from '../../../../checks/names.ts'
import { checkHostPath } from '../host-path.ts'
import type { Sources } from '../volumes.ts'

type SourceChecks = { [K in keyof Sources]?: (source: Sources[K], field: Field) => void }

/** The server looks for `iqn.2001-04.example.com:disk` anywhere after the last forbidden character. */
function isQualifiedIscsiName(name: string): boolean {
  const tail = name.split(/[,;*&$|\t\n\f\r ]/).at(-1) ?? ''
  const authorities = tail.match(/(?<![a-zA-Z0-9.-])[a-zA-Z0-9.-]+(?=:.)/gs) ?? []
  return authorities.some((authority) => /iqn\.\d{4}-\d\d\../.test(authority))
}

const ISCSI_NAMES: Record<string, (name: string) => boolean> = {
  iqn: isQualifiedIscsiName,
  eui: (name) => /^eui.[a-zA-Z0-9]{16}$/.test(name),
  naa: (name) => /^naa.[a-zA-Z0-9]{32}$/.test(name),
}
const MANAGED_DISK_URI =
  '/subscriptions/{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}'
const BLOB_URI = 'https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd'
const HOST_AND_PORT = /^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/

function checkIscsiName(name: string, field: Field): void {
  const isValid = own(ISCSI_NAMES, name.slice(0, 3))
  if (!isValid) field.invalid(name, 'must be valid format starting with iqn, eui, or naa')
  else if (!isValid(name)) field.invalid(name, 'must be valid format')
}

function checkSecretName(secretRef: { name?: string } | undefined, field: Field): void {
  if (secretRef) checkPresent(secretRef, field.at('secretRef'), 'name')
}

export function checkDriverName(driver: string, field: Field): void {
  if (!driver) field.required()
  if (!driver && field.release.since(35)) return
  if (byteLength(driver) > 63) field.tooLong(63)
  field.invalid(driver, dnsSubdomain(driver.toLowerCase(), field.release))
}

export const STORAGE_CHECKS = {
  hostPath: checkHostPath,
  gcePersistentDisk(disk, field) {
    checkPresent(disk, field, 'pdName')
    checkRange(disk.partition, field.at('partition'), 1, 255)
  },
  awsElasticBlockStore(disk, field) {
    checkPresent(disk, field, 'volumeID')
    checkRange(disk.partition, field.at('partition'), 1, 255)
  },
  nfs(share, field) {
    checkPresent(share, field, 'server', 'path')
    if (!share.path.startsWith('/')) field.at('path').invalid(share.path, 'must be an absolute path')
  },
  iscsi(disk, field) {
    checkPresent(disk, field, 'targetPortal', 'iqn')
    if (disk.iqn) checkIscsiName(disk.iqn, field.at('iqn'))
    checkRange(disk.lun, field.at('lun'), 0, 255)
    if ((disk.chapAuthDiscovery || disk.chapAuthSession) && !disk.secretRef) field.at('secretRef').required()
    if (disk.initiatorName !== undefined) checkIscsiName(disk.initiatorName, field.at('initiatorname'))
  },
  glusterfs: (share, field) => checkPresent(share, field, 'endpoints', 'path'),
  flocker({ datasetName, datasetUUID }, field) {
    if (!datasetName && !datasetUUID) field.required('one of datasetName and datasetUUID is required')
    if (datasetName && datasetUUID)
      field.invalid('resource', 'datasetName and datasetUUID can not be specified simultaneously')
    if (datasetName?.includes('/')) field.at('datasetName').invalid(datasetName, "must not contain '/'")
  },
  rbd: (disk, field) => checkPresent(disk, field, 'monitors', 'image'),
  cinder(disk, field) {
    checkPresent(disk, field, 'volumeID')
    checkSecretName(disk.secretRef, field)
  },
  cephfs: (share, field) => checkPresent(share, field, 'monitors'),
  quobyte(share, field) {
    const format = 'must be a host:port pair or multiple pairs separated by commas'
    if (!share.registry) field.at('registry').required(format)
    else if (byteLength(share.tenant ?? '') > 64)
      field.at('tenant').required('must be a UUID and may not exceed a length of 64 characters')
    else
      for (const pair of share.registry.split(','))
        if (!HOST_AND_PORT.test(pair)) field.at('registry').invalid(share.registry, format)
    checkPresent(share, field, 'volume')
  },
  fc({ targetWWNs = [], wwids = [], lun }, field) {
    if (targetWWNs.length === 0) {
      if (wwids.length === 0) field.at('targetWWNs').required('must specify either targetWWNs or wwids, but not both')
      return
    }
    if (wwids.length > 0)
      field.at('targetWWNs').invalid(targetWWNs, 'targetWWNs and wwids can not be specified simultaneously')
    if (lun === undefined) field.at('lun').required('lun is required if targetWWNs is specified')
    checkRange(lun, field.at('lun'), 0, 255)
  },
  flexVolume(source, field) {
    checkPresent(source, field, 'driver')
    for (const key in source.options)
      if (/^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:\/|$)/.test(key.toLowerCase()))
        field.at('options').key(key).invalid(key, 'kubernetes.io and k8s.io namespaces are reserved')
  },
  azureFile: (share, field) => checkPresent(share, field, 'secretName', 'shareName'),
  vsphereVolume: (disk, field) => checkPresent(disk, field, 'volumePath'),
  photonPersistentDisk: (disk, field) => checkPresent(disk, field, 'pdID'),
  portworxVolume: (disk, field) => checkPresent(disk, field, 'volumeID'),
  azureDisk(disk, field) {
    checkPresent(disk, field, 'diskName', 'diskURI')
    checkChoice(disk.cachingMode, field.at('cachingMode'), ['None', 'ReadOnly', 'ReadWrite'])
    checkChoice(disk.kind, field.at('kind'), ['Dedicated', 'Managed', 'Shared'])
    const isManaged = disk.kind === 'Managed'
    const prefix = isManaged ? '/subscriptions/' : 'https://'
    const format = isManaged ? MANAGED_DISK_URI : BLOB_URI
    if (!disk.diskURI.startsWith(prefix)) field.at('diskURI').unsupported(disk.diskURI, [format])
  },
  storageos({ volumeName, volumeNamespace, secretRef }, field) {
    checkRequiredName(volumeName, field.at('volumeName'), dnsLabel)
    checkName(volumeNamespace, field.at('volumeNamespace'), dnsLabel)
    checkSecretName(secretRef, field)
  },
  scaleIO: (disk, field) => checkPresent(disk, field, 'gateway', 'system', 'volumeName'),
  csi({ driver, nodePublishSecretRef }, field) {
    checkDriverName(driver, field.at('driver'))
    if (nodePublishSecretRef)
      checkPresent(nodePublishSecretRef, field.at(`nodePublishSecretRef${field.release.since(24) ? '' : ' '}`), 'name')
    checkName(nodePublishSecretRef?.name, field.at('name'), dnsSubdomain)
  },
} satisfies SourceChecks

/** The field of a volume's source. In its errors the server calls a `gcePersistentDisk` a `persistentDisk`. */
export const sourceField = (parent: Field, sort: string): Field =>
  parent.alias(sort === 'gcePersistentDisk' ? 'persistentDisk' : sort, sort)
