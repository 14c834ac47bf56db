// The tables of volumes and their classes.
import type { PersistentVolume, PersistentVolumeClaim } from '../../schema/generated/types/core-v1.ts'
import type { CSIDriver, StorageClass, VolumeAttributesClass } from '../../schema/generated/types/storage-v1.ts'
import { AGE, column, NAME, NONE, since, UNSET, wide } from './cells.ts'
import type { Column } from './table.ts'

type Volume = PersistentVolume | PersistentVolumeClaim

const ACCESS_MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' }
const DEFAULT_CLASS_MARKS = [
  'storageclass.kubernetes.io/is-default-class',
  'storageclass.beta.kubernetes.io/is-default-class',
]

const modesText = (modes: string[] = []): string =>
  Object.entries(ACCESS_MODES)
    .flatMap(([mode, short]) => (modes.includes(mode) ? [short] : []))
    .join(',')

const STATUS: Column<Volume> = column('Status', ({ metadata, status }) =>
  metadata.deletionTimestamp ? 'Terminating' : status.phase,
)
const CLASSES: Column<Volume>[] = [
  column(
    'StorageClass',
    ({ metadata, spec }) => metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec.storageClassName,
  ),
  since(
    29,
    column('VolumeAttributesClass', ({ spec }) => spec.volumeAttributesClassName ?? UNSET),
  ),
]
const VOLUME_MODE: Column<Volume> = wide('VolumeMode', ({ spec }) => spec.volumeMode ?? UNSET)

export const CLAIM: Column<PersistentVolumeClaim>[] = [
  NAME,
  STATUS,
  column('Volume', ({ spec }) => spec.volumeName),
  column('Capacity', ({ spec, status }) => spec.volumeName && (status.capacity?.storage ?? 0)),
  column('Access Modes', ({ spec, status }) => spec.volumeName && modesText(status.accessModes)),
  ...CLASSES,
  AGE,
  VOLUME_MODE,
]

export const VOLUME: Column<PersistentVolume>[] = [
  NAME,
  column('Capacity', ({ spec }) => spec.capacity?.storage ?? 0),
  column('Access Modes', ({ spec }) => modesText(spec.accessModes)),
  column('Reclaim Policy', ({ spec }) => spec.persistentVolumeReclaimPolicy),
  STATUS,
  column('Claim', ({ spec: { claimRef } }) => claimRef && `${claimRef.namespace ?? ''}/${claimRef.name ?? ''}`),
  ...CLASSES,
  column('Reason', ({ status }) => status.reason),
  AGE,
  VOLUME_MODE,
]

export const STORAGE_CLASS: Column<StorageClass>[] = [
  column('Name', ({ metadata: { name, annotations } }) =>
    DEFAULT_CLASS_MARKS.some((mark) => annotations?.[mark] === 'true') ? `${name} (default)` : name,
  ),
  column('Provisioner', ({ provisioner }) => provisioner),
  column('ReclaimPolicy', ({ reclaimPolicy }) => reclaimPolicy),
  column('VolumeBindingMode', ({ volumeBindingMode }) => volumeBindingMode),
  column('AllowVolumeExpansion', ({ allowVolumeExpansion }) => allowVolumeExpansion ?? false),
  AGE,
]

export const CSI_DRIVER: Column<CSIDriver>[] = [
  NAME,
  column('AttachRequired', ({ spec }) => spec.attachRequired ?? true),
  column('PodInfoOnMount', ({ spec }) => spec.podInfoOnMount ?? false),
  column('StorageCapacity', ({ spec }) => spec.storageCapacity ?? false),
  column('TokenRequests', ({ spec }) => spec.tokenRequests?.map(({ audience }) => audience).join(',') ?? UNSET),
  column('RequiresRepublish', ({ spec }) => spec.requiresRepublish ?? false),
  column('Modes', ({ spec }) => spec.volumeLifecycleModes?.join(',') || NONE),
  AGE,
]

export const ATTRIBUTES_CLASS: Column<VolumeAttributesClass>[] = [
  NAME,
  column('DriverName', ({ driverName }) => driverName),
  AGE,
]
