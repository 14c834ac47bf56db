// Where a PersistentVolume's storage lies. Most sources are checked as in a Pod.
import { checkPresent, checkRequiredName } from '../../checks/common.ts'
import type { FieldError } from '../../errors/field-error.ts'
import type { Field } from '../../errors/field.ts'
import { byteLength } from '../../values/json.ts'
import { dnsLabel, dnsSubdomain } from '../../checks/names.ts'
import type { PersistentVolume, PersistentVolumeSpec, SecretReference } from '../../schema/generated/types/core-v1.ts'
import { checkNoBacksteps } from '../shared/pod-spec/file-paths.ts'
import { checkDriverName, STORAGE_CHECKS, sourceField } from '../shared/pod-spec/rare/storage-sources.ts'

/** Of several, the server checks the first in this order and refuses the rest. */
export const SOURCES = [
  'hostPath',
  'gcePersistentDisk',
  'awsElasticBlockStore',
  'glusterfs',
  'flocker',
  'nfs',
  'rbd',
  'quobyte',
  'cephfs',
  'iscsi',
  'cinder',
  'fc',
  'flexVolume',
  'azureFile',
  'vsphereVolume',
  'photonPersistentDisk',
  'portworxVolume',
  'azureDisk',
  'scaleIO',
  'local',
  'storageos',
  'csi',
] as const

type Source = (typeof SOURCES)[number]
type Sources = Required<Pick<PersistentVolumeSpec, Source>>

const CSI_SECRETS = [
  'controllerPublishSecretRef',
  'controllerExpandSecretRef',
  'nodePublishSecretRef',
  'nodeExpandSecretRef',
] as const

/** A PersistentVolume is in no namespace, so a Secret's must be named. */
function checkSecretNamespace({ secretRef }: { secretRef?: SecretReference }, field: Field): void {
  if (secretRef) checkPresent(secretRef, field.at('secretRef'), 'namespace')
}

const CHECKS: { [K in Source]: (source: Sources[K], field: Field) => void } = {
  ...STORAGE_CHECKS,
  glusterfs(share, field) {
    STORAGE_CHECKS.glusterfs(share, field)
    const { endpointsNamespace: namespace } = share
    const at = field.at('endpointsNamespace')
    if (namespace === '') at.invalid('', 'if the endpointnamespace is set, it must be a valid namespace name')
    else if (namespace) at.invalid(namespace, dnsLabel(namespace, field.release))
  },
  iscsi(disk, field) {
    const aside = field.aside()
    STORAGE_CHECKS.iscsi(disk, aside)
    // Here the server doesn't say which prefixes an iqn may have.
    const reword = (error: FieldError): FieldError =>
      error.path.at(-1) === 'iqn' && error.shown ? { ...error, detail: 'must be valid format' } : error
    field.errors.push(...aside.errors.map(reword))
    if (disk.secretRef) checkPresent(disk.secretRef, field.at('secretRef'), 'name')
  },
  cinder(disk, field) {
    STORAGE_CHECKS.cinder(disk, field)
    checkSecretNamespace(disk, field)
  },
  azureFile(share, field) {
    STORAGE_CHECKS.azureFile(share, field)
    if (share.secretNamespace === '') field.at('secretNamespace').required()
  },
  local({ path }, field) {
    if (path) checkNoBacksteps(path, field.at('path'))
    else field.at('path').required()
  },
  storageos(disk, field) {
    STORAGE_CHECKS.storageos(disk, field)
    checkSecretNamespace(disk, field)
  },
  csi(csi, field) {
    checkDriverName(csi.driver, field.at('driver'))
    checkPresent(csi, field, 'volumeHandle')
    for (const key of CSI_SECRETS) {
      if (!csi[key]) continue
      checkRequiredName(csi[key].name, field.at(key, 'name'), field.release.since(27) ? dnsSubdomain : dnsLabel)
      checkRequiredName(csi[key].namespace, field.at(key, 'namespace'), dnsLabel)
    }
  },
}

const checkSource = <K extends Source>(name: K, source: Sources[K], field: Field): void => CHECKS[name](source, field)

export function checkSources({ metadata: { name = '' }, spec }: PersistentVolume, root: Field): void {
  const field = root.at('spec')
  const present = SOURCES.filter((source) => spec[source])
  if (present.length === 0) field.required('must specify a volume type')
  for (const source of present) {
    const settings = spec[source]
    // The server forgets to refuse a flexVolume beside an earlier source.
    const isAccepted = source === present[0] || source === 'flexVolume'
    if (settings && isAccepted) checkSource(source, settings, sourceField(field, source))
    else field.at(source === 'cephfs' ? 'cephFS' : source).forbidden('may not specify more than 1 volume type')
  }
  if (present[0] === 'local' && !spec.nodeAffinity)
    field.at('nodeAffinity').required('Local volume requires node affinity')
  if (
    present[0] === 'iscsi' &&
    spec.iscsi?.initiatorName !== undefined &&
    byteLength(`${name}:${spec.iscsi.targetPortal}`) > 64
  )
    field
      .at('iscsi', 'targetportal')
      .invalid(
        spec.iscsi.targetPortal,
        'Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.',
      )
}
