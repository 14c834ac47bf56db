// Claims, volumes and their classes.
import { condition, maker, nodeTerm, richMetadata, tierSelector, type Bases, type Statuses } from './common.ts'
import { claimSpec, cloudSources, networkSources } from './volumes.ts'

const claim = maker('v1', 'PersistentVolumeClaim')
const volume = maker('v1', 'PersistentVolume')
const storageClass = maker('storage.k8s.io/v1', 'StorageClass')

const sized = { capacity: { storage: '10Gi' }, accessModes: ['ReadWriteOnce'] }
const secret = { name: 'login', namespace: 'shop' }
const snapshot = { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'monday' }
const sources = Object.entries({ ...networkSources, ...cloudSources }).map(([type, source]) => ({ [type]: source }))

export const bases: Bases = {
  PersistentVolumeClaim: [
    claim({ spec: claimSpec }),
    claim(
      {
        spec: {
          accessModes: ['ReadWriteOnce', 'ReadOnlyMany'],
          resources: { requests: { storage: '10Gi' }, limits: { storage: '20Gi' } },
          storageClassName: 'fast',
          volumeMode: 'Block',
          volumeName: 'disk',
          volumeAttributesClassName: 'gold',
          selector: tierSelector,
        },
      },
      richMetadata,
    ),
    claim({ spec: { ...claimSpec, accessModes: ['ReadWriteOncePod'], dataSource: snapshot, dataSourceRef: snapshot } }),
  ],
  PersistentVolume: [
    volume({ spec: { ...sized, hostPath: { path: '/srv/data' } } }),
    [
      {
        csi: {
          driver: 'csi.example.com',
          volumeHandle: 'disk',
          volumeAttributes: { size: 'small' },
          nodeStageSecretRef: secret,
          controllerExpandSecretRef: secret,
        },
        volumeAttributesClassName: 'gold',
        mountOptions: ['noatime'],
      },
      {
        local: { path: '/mnt/disk' },
        volumeMode: 'Block',
        nodeAffinity: { required: { nodeSelectorTerms: [nodeTerm] } },
      },
    ].map((spec) =>
      volume(
        {
          spec: {
            ...sized,
            ...spec,
            storageClassName: 'fast',
            persistentVolumeReclaimPolicy: 'Delete',
            claimRef: { name: 'data', namespace: 'shop' },
          },
        },
        richMetadata,
      ),
    ),
    sources.map((source) => volume({ spec: { ...sized, ...source } })),
  ],
  StorageClass: [
    storageClass({ provisioner: 'csi.example.com' }),
    storageClass(
      {
        provisioner: 'example.com/disks',
        parameters: { type: 'ssd' },
        reclaimPolicy: 'Retain',
        volumeBindingMode: 'WaitForFirstConsumer',
        allowVolumeExpansion: true,
        mountOptions: ['noatime'],
        allowedTopologies: [
          { matchLabelExpressions: [{ key: 'topology.kubernetes.io/zone', values: ['east', 'west'] }] },
        ],
      },
      richMetadata,
    ),
  ],
}

export const statuses: Statuses = {
  PersistentVolumeClaim: {
    phase: 'Bound',
    ...sized,
    allocatedResources: { storage: '10Gi' },
    allocatedResourceStatuses: { storage: 'NodeResizePending' },
    conditions: [condition('Resizing')],
  },
  PersistentVolume: { phase: 'Available', message: 'ready for a claim' },
}
