// Every volume source that a pod can name.
import type { JsonObject } from '../../../../src/values/json.ts'
import { labels } from './common.ts'

const named = (sources: JsonObject): JsonObject[] =>
  Object.entries(sources).map(([type, source]) => ({ name: type.toLowerCase(), [type]: source }))
const secretRef = { name: 'login' }
const items = [{ key: 'colour', path: 'conf/colour', mode: 256 }]
const podFacts = [
  { path: 'labels', fieldRef: { fieldPath: 'metadata.labels' } },
  { path: 'cpu', resourceFieldRef: { containerName: 'app', resource: 'requests.cpu', divisor: '1m' } },
]

export const claimSpec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }

export const localVolumes = [
  { name: 'host', hostPath: { path: '/var/log', type: 'Directory' } },
  { name: 'scratch', emptyDir: { medium: 'Memory', sizeLimit: '64Mi' } },
  { name: 'claim', persistentVolumeClaim: { claimName: 'data' } },
  {
    name: 'driver',
    csi: {
      driver: 'csi.example.com',
      fsType: 'ext4',
      volumeAttributes: { size: 'small' },
      nodePublishSecretRef: secretRef,
    },
  },
  {
    name: 'brief',
    ephemeral: { volumeClaimTemplate: { metadata: { labels }, spec: { ...claimSpec, storageClassName: 'fast' } } },
  },
]

export const projectedVolumes = named({
  configMap: { name: 'settings', items, defaultMode: 420, optional: true },
  secret: { secretName: 'login', items },
  downwardAPI: { items: podFacts },
  projected: {
    defaultMode: 288,
    sources: [
      { serviceAccountToken: { path: 'token', audience: 'shop', expirationSeconds: 7200 } },
      { configMap: { name: 'settings', items } },
      { secret: { name: 'login', items: [{ key: 'phrase', path: 'phrase' }] } },
      { downwardAPI: { items: podFacts } },
    ],
  },
})

export const networkSources = {
  nfs: { server: 'nfs.example.com', path: '/exports', readOnly: true },
  iscsi: {
    targetPortal: '192.0.2.20:3260',
    iqn: 'iqn.2001-04.com.example:disk',
    lun: 1,
    chapAuthSession: true,
    secretRef,
  },
  fc: { targetWWNs: ['500a0982991b8dc5'], lun: 2 },
  rbd: { monitors: ['192.0.2.21:6789'], image: 'disk' },
  cephfs: { monitors: ['192.0.2.21:6789'], path: '/shop' },
  glusterfs: { endpoints: 'gluster', path: 'shop' },
  quobyte: { registry: 'quobyte.example.com:7861', volume: 'shop' },
  flexVolume: { driver: 'example.com/flex', options: { size: 'small' } },
  flocker: { datasetName: 'shop' },
}

export const cloudSources = {
  awsElasticBlockStore: { volumeID: 'vol-123', partition: 1, fsType: 'ext4' },
  gcePersistentDisk: { pdName: 'disk', partition: 1, readOnly: true },
  azureDisk: { diskName: 'disk', diskURI: 'https://disks.example.com/vhds/disk.vhd' },
  azureFile: { secretName: 'login', shareName: 'shop' },
  cinder: { volumeID: 'disk' },
  vsphereVolume: { volumePath: '[store] disk.vmdk' },
  photonPersistentDisk: { pdID: 'disk' },
  portworxVolume: { volumeID: 'disk' },
  scaleIO: { gateway: 'https://scaleio.example.com', system: 'shop', volumeName: 'disk', secretRef },
  storageos: { volumeName: 'disk', volumeNamespace: 'shop' },
}

export const networkVolumes = named({
  ...networkSources,
  gitRepo: { repository: 'https://git.example.com/shop.git', directory: 'src' },
})
export const cloudVolumes = named(cloudSources)
