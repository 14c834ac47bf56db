// What extends a cluster or describes its machines: webhooks, drivers, runtimes and nodes.
import type { JsonObject } from '../../../../src/values/json.ts'
import { condition, maker, richMetadata, selector, tierSelector, TIME, type Bases, type Statuses } from './common.ts'

const driver = maker('storage.k8s.io/v1', 'CSIDriver')
const attributes = maker('storage.k8s.io/v1', 'VolumeAttributesClass')
const runtime = maker('node.k8s.io/v1', 'RuntimeClass')
const node = maker('v1', 'Node')

const service = { name: 'guard', namespace: 'shop' }
const webhook = {
  name: 'guard.example.com',
  clientConfig: { service },
  sideEffects: 'None',
  admissionReviewVersions: ['v1'],
}
const richWebhook = {
  name: 'pods.example.com',
  clientConfig: { service: { ...service, path: '/check/pods', port: 8443 }, caBundle: 'aGVsbG8=' },
  rules: [
    { operations: ['CREATE', 'UPDATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods', 'pods/status'] },
    { operations: ['*'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*/scale'], scope: 'Namespaced' },
  ],
  failurePolicy: 'Ignore',
  matchPolicy: 'Exact',
  namespaceSelector: tierSelector,
  objectSelector: selector,
  sideEffects: 'NoneOnDryRun',
  timeoutSeconds: 5,
  admissionReviewVersions: ['v1', 'v1beta1'],
  matchConditions: [{ name: 'not-nodes', expression: '!("system:nodes" in request.userInfo.groups)' }],
}

function configurations(kind: string, more?: JsonObject): Bases {
  const configuration = maker('admissionregistration.k8s.io/v1', kind)
  return {
    [kind]: [
      configuration({ webhooks: [webhook] }),
      configuration({ webhooks: [{ ...richWebhook, ...more }, webhook] }, richMetadata),
    ],
  }
}

export const bases: Bases = {
  ...configurations('ValidatingWebhookConfiguration'),
  ...configurations('MutatingWebhookConfiguration', { reinvocationPolicy: 'IfNeeded' }),
  CSIDriver: [
    driver({ spec: {} }),
    driver(
      {
        spec: {
          attachRequired: false,
          podInfoOnMount: true,
          fsGroupPolicy: 'File',
          volumeLifecycleModes: ['Persistent', 'Ephemeral'],
          tokenRequests: [{ audience: 'vault', expirationSeconds: 3600 }],
          requiresRepublish: true,
          storageCapacity: true,
        },
      },
      richMetadata,
    ),
  ],
  VolumeAttributesClass: [
    attributes({ driverName: 'csi.example.com', parameters: { iops: '500' } }),
    attributes({ driverName: 'example.com/disks', parameters: { iops: '500', throughput: '50Mi' } }, richMetadata),
  ],
  RuntimeClass: [
    runtime({ handler: 'runsc' }),
    runtime(
      {
        handler: 'kata',
        overhead: { podFixed: { cpu: '250m', memory: '120Mi' } },
        scheduling: {
          nodeSelector: { runtime: 'kata' },
          tolerations: [{ key: 'runtime', operator: 'Equal', value: 'kata', effect: 'NoSchedule' }],
        },
      },
      richMetadata,
    ),
  ],
  Node: [
    node({ spec: {} }),
    node(
      {
        spec: {
          podCIDR: '10.244.1.0/24',
          podCIDRs: ['10.244.1.0/24', '2001:db8:1::/64'],
          providerID: 'example://east/web',
          unschedulable: true,
          taints: [
            { key: 'runtime', value: 'kata', effect: 'NoSchedule' },
            { key: 'example.com/drain', effect: 'NoExecute', timeAdded: TIME },
          ],
        },
      },
      richMetadata,
    ),
  ],
}

export const statuses: Statuses = {
  Node: {
    capacity: { cpu: '4', memory: '16Gi', pods: '110' },
    allocatable: { cpu: '3900m', memory: '15Gi', pods: '110' },
    conditions: [condition('Ready', { lastHeartbeatTime: TIME })],
    addresses: [
      { type: 'InternalIP', address: '192.0.2.10' },
      { type: 'Hostname', address: 'web' },
    ],
    images: [{ names: ['nginx:1.27'], sizeBytes: 1000 }],
  },
}
