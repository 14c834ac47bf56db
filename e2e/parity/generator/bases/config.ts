// Settings, identities and the like. Every Secret here holds made-up text.
import { condition, maker, ownedMetadata, richMetadata, type Bases, type Statuses } from './common.ts'

const configMap = maker('v1', 'ConfigMap')
const secret = maker('v1', 'Secret')
const account = maker('v1', 'ServiceAccount')
const namespace = maker('v1', 'Namespace')
const lease = maker('coordination.k8s.io/v1', 'Lease')
const MOMENT = '2024-05-06T07:08:09.123456Z'

export const bases: Bases = {
  ConfigMap: [
    configMap({ data: { colour: 'blue' } }),
    configMap(
      { data: { colour: 'blue', 'app.conf': 'a = 1\nb = 2\n' }, binaryData: { 'logo.png': 'aGVsbG8=' } },
      ownedMetadata,
    ),
    configMap({ data: { colour: 'blue' }, binaryData: { blob: 'aGVsbG8=' }, immutable: true }, richMetadata),
  ],
  Secret: [
    secret({ stringData: { phrase: 'hello' } }),
    secret(
      { type: 'Opaque', data: { phrase: 'aGVsbG8=' }, stringData: { user: 'ada' }, immutable: true },
      richMetadata,
    ),
    [
      secret({ type: 'kubernetes.io/tls', data: { 'tls.crt': 'aGVsbG8=', 'tls.key': 'aGVsbG8=' } }),
      secret({ type: 'kubernetes.io/dockerconfigjson', stringData: { '.dockerconfigjson': '{"auths":{}}' } }),
      secret({ type: 'kubernetes.io/basic-auth', stringData: { username: 'ada' } }),
      secret({ type: 'kubernetes.io/ssh-auth', data: { 'ssh-privatekey': 'aGVsbG8=' } }),
      secret(
        { type: 'kubernetes.io/service-account-token' },
        { annotations: { 'kubernetes.io/service-account.name': 'web' } },
      ),
    ],
  ],
  ServiceAccount: [
    account({}),
    account(
      {
        automountServiceAccountToken: false,
        secrets: [{ name: 'login' }],
        imagePullSecrets: [{ name: 'registry' }, { name: 'mirror' }],
      },
      ownedMetadata,
    ),
  ],
  Namespace: [
    namespace({}),
    namespace(
      { spec: { finalizers: ['kubernetes', 'example.com/clean-up'] } },
      {
        labels: {
          'pod-security.kubernetes.io/enforce': 'baseline',
          'pod-security.kubernetes.io/enforce-version': 'latest',
        },
      },
    ),
  ],
  Lease: [
    lease({ spec: { holderIdentity: 'web-1' } }),
    lease(
      {
        spec: {
          holderIdentity: 'web-1',
          leaseDurationSeconds: 15,
          leaseTransitions: 2,
          acquireTime: MOMENT,
          renewTime: MOMENT,
        },
      },
      ownedMetadata,
    ),
  ],
}

export const statuses: Statuses = {
  Namespace: { phase: 'Active', conditions: [condition('NamespaceContentRemaining')] },
}
