// Valid pod specs. Each rich one has a theme; between them they use nearly every field.
import type { JsonObject } from '../../../../src/values/json.ts'
import { nodeTerm, selector, tierSelector } from './common.ts'
import { cloudVolumes, localVolumes, networkVolumes, projectedVolumes } from './volumes.ts'

const app = (more?: JsonObject): JsonObject => ({ name: 'app', image: 'nginx:1.27', ...more })
const podTerm = { labelSelector: selector, topologyKey: 'kubernetes.io/hostname' }

export const minimalPod = { containers: [app()] }

const probed = {
  terminationGracePeriodSeconds: 45,
  readinessGates: [{ conditionType: 'example.com/ready' }],
  initContainers: [
    { name: 'migrate', image: 'busybox', command: ['sh', '-c'], args: ['true'], workingDir: '/srv' },
    {
      name: 'proxy',
      image: 'envoy:v1',
      restartPolicy: 'Always',
      startupProbe: { tcpSocket: { port: 9901 } },
      lifecycle: { preStop: { sleep: { seconds: 5 } } },
    },
  ],
  containers: [
    app({
      imagePullPolicy: 'Always',
      terminationMessagePath: '/tmp/last-words',
      terminationMessagePolicy: 'FallbackToLogsOnError',
      ports: [
        { name: 'http', containerPort: 8080 },
        { name: 'dns', containerPort: 5353, protocol: 'UDP', hostPort: 5353, hostIP: '192.0.2.7' },
      ],
      livenessProbe: {
        httpGet: { path: '/healthz', port: 'http', scheme: 'HTTPS', httpHeaders: [{ name: 'X-Probe', value: 'live' }] },
        initialDelaySeconds: 5,
        terminationGracePeriodSeconds: 10,
      },
      readinessProbe: {
        exec: { command: ['cat', '/tmp/ready'] },
        periodSeconds: 5,
        successThreshold: 2,
        timeoutSeconds: 2,
      },
      startupProbe: { grpc: { port: 9090, service: 'health' }, failureThreshold: 30 },
      lifecycle: {
        postStart: { exec: { command: ['touch', '/tmp/ready'] } },
        preStop: { httpGet: { path: '/quit', port: 8080 } },
      },
    }),
  ],
}

const configured = {
  imagePullSecrets: [{ name: 'registry' }],
  enableServiceLinks: false,
  resourceClaims: [{ name: 'gpu', resourceClaimTemplateName: 'one-gpu' }],
  containers: [
    app({
      env: [
        { name: 'MODE', value: 'fast' },
        { name: 'POD', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
        {
          name: 'MEMORY',
          valueFrom: { resourceFieldRef: { containerName: 'app', resource: 'limits.memory', divisor: '1Mi' } },
        },
        { name: 'COLOUR', valueFrom: { configMapKeyRef: { name: 'settings', key: 'colour', optional: true } } },
        { name: 'PHRASE', valueFrom: { secretKeyRef: { name: 'login', key: 'phrase' } } },
      ],
      envFrom: [
        { prefix: 'APP_', configMapRef: { name: 'settings' } },
        { secretRef: { name: 'login', optional: false } },
      ],
      resources: {
        requests: { cpu: '250m', memory: '64Mi' },
        limits: { cpu: '1', memory: '128Mi', 'ephemeral-storage': '1Gi' },
        claims: [{ name: 'gpu' }],
      },
      resizePolicy: [{ resourceName: 'cpu', restartPolicy: 'NotRequired' }],
    }),
    {
      name: 'worker',
      image: 'registry.example.com/worker:latest',
      stdin: true,
      stdinOnce: true,
      tty: true,
      resources: { limits: { memory: '1Gi', 'hugepages-2Mi': '4Mi', 'example.com/gpu': '1' } },
    },
  ],
}

const placed = {
  containers: [app({ resources: { requests: { cpu: '100m' } } })],
  resources: { requests: { cpu: '500m', memory: '256Mi' }, limits: { cpu: '2', memory: '512Mi' } },
  nodeSelector: { disk: 'ssd' },
  schedulerName: 'packer',
  priorityClassName: 'system-cluster-critical',
  schedulingGates: [{ name: 'example.com/quota' }],
  tolerations: [
    { key: 'dedicated', operator: 'Equal', value: 'web', effect: 'NoSchedule' },
    { key: 'flaky', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 60 },
  ],
  topologySpreadConstraints: [
    {
      maxSkew: 1,
      topologyKey: 'topology.kubernetes.io/zone',
      whenUnsatisfiable: 'DoNotSchedule',
      labelSelector: selector,
      minDomains: 2,
      nodeAffinityPolicy: 'Honor',
      nodeTaintsPolicy: 'Ignore',
      matchLabelKeys: ['track'],
    },
  ],
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [
          nodeTerm,
          { matchFields: [{ key: 'metadata.name', operator: 'NotIn', values: ['node-1'] }] },
        ],
      },
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 10, preference: { matchExpressions: [{ key: 'cores', operator: 'Gt', values: ['4'] }] } },
      ],
    },
    podAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [{ ...podTerm, namespaces: ['shop'], matchLabelKeys: ['track'] }],
    },
    podAntiAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        {
          weight: 100,
          podAffinityTerm: { ...podTerm, namespaceSelector: tierSelector, mismatchLabelKeys: ['tenant'] },
        },
      ],
    },
  },
}

const hardened = {
  os: { name: 'linux' },
  hostUsers: false,
  shareProcessNamespace: true,
  hostname: 'web',
  subdomain: 'shop',
  setHostnameAsFQDN: true,
  dnsPolicy: 'None',
  dnsConfig: { nameservers: ['192.0.2.53'], searches: ['shop.example.com'], options: [{ name: 'ndots', value: '2' }] },
  hostAliases: [{ ip: '192.0.2.10', hostnames: ['db.example.com'] }],
  securityContext: {
    runAsUser: 1000,
    runAsGroup: 1000,
    runAsNonRoot: true,
    fsGroup: 2000,
    fsGroupChangePolicy: 'OnRootMismatch',
    supplementalGroups: [3000],
    supplementalGroupsPolicy: 'Strict',
    seLinuxChangePolicy: 'Recursive',
    seLinuxOptions: { level: 's0:c1,c2' },
    seccompProfile: { type: 'RuntimeDefault' },
    appArmorProfile: { type: 'RuntimeDefault' },
    sysctls: [{ name: 'net.core.somaxconn', value: '1024' }],
  },
  containers: [
    app({
      securityContext: {
        allowPrivilegeEscalation: false,
        readOnlyRootFilesystem: true,
        runAsUser: 1001,
        procMount: 'Default',
        capabilities: { drop: ['ALL'], add: ['NET_BIND_SERVICE'] },
        seccompProfile: { type: 'Localhost', localhostProfile: 'profiles/web.json' },
        appArmorProfile: { type: 'Localhost', localhostProfile: 'web' },
      },
    }),
  ],
}

const agent = {
  hostNetwork: true,
  hostPID: true,
  hostIPC: true,
  dnsPolicy: 'ClusterFirstWithHostNet',
  nodeName: 'node-1',
  volumes: localVolumes,
  containers: [
    app({
      ports: [{ containerPort: 9100 }],
      securityContext: { privileged: true },
      volumeMounts: [
        { name: 'host', mountPath: '/host', mountPropagation: 'Bidirectional' },
        { name: 'scratch', mountPath: '/scratch', subPath: 'app' },
        {
          name: 'driver',
          mountPath: '/driver',
          readOnly: true,
          recursiveReadOnly: 'IfPossible',
          subPathExpr: '$(POD)',
        },
      ],
      volumeDevices: [{ name: 'claim', devicePath: '/dev/xvda' }],
    }),
  ],
}

const windows = {
  os: { name: 'windows' },
  hostNetwork: true,
  securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\\Local service' } },
  containers: [
    app({
      securityContext: { windowsOptions: { gmsaCredentialSpecName: 'web', gmsaCredentialSpec: '{}' } },
      livenessProbe: { tcpSocket: { port: 80 } },
    }),
  ],
}

// Fields behind gates that are off by default, which the server drops unless they are switched on.
const gated = {
  hostnameOverride: 'web.example.com',
  os: { name: 'linux' },
  volumes: [
    { name: 'settings', emptyDir: {} },
    { name: 'model', image: { reference: 'registry.example.com/model:v1', pullPolicy: 'Always' } },
    {
      name: 'trust',
      projected: {
        sources: [
          { clusterTrustBundle: { signerName: 'example.com/signer', labelSelector: selector, path: 'roots.pem' } },
          {
            podCertificate: {
              signerName: 'example.com/signer',
              keyType: 'ED25519',
              maxExpirationSeconds: 7200,
              credentialBundlePath: 'pod.pem',
            },
          },
        ],
      },
    },
  ],
  containers: [
    app({
      env: [{ name: 'MODE', valueFrom: { fileKeyRef: { volumeName: 'settings', path: 'app.env', key: 'MODE' } } }],
      lifecycle: { stopSignal: 'SIGUSR1' },
      volumeMounts: [{ name: 'model', mountPath: '/model' }],
    }),
  ],
}

// Refused, and so left out, unless ContainerRestartRules is on.
const restarting = {
  containers: [
    app({
      restartPolicy: 'Never',
      restartPolicyRules: [{ action: 'Restart', exitCodes: { operator: 'In', values: [42] } }],
    }),
  ],
}

const mounting = (volumes: JsonObject[]): JsonObject => ({
  volumes,
  containers: [app({ volumeMounts: [{ name: volumes[0]!.name, mountPath: '/data' }] })],
})

// The everyday themes are listed twice, to be drawn more often than the exotic ones.
const everyday = [probed, configured, placed, hardened, agent, mounting(projectedVolumes)]
export const richPods: JsonObject[] = [
  ...everyday,
  ...everyday,
  windows,
  gated,
  restarting,
  mounting(networkVolumes),
  mounting(cloudVolumes),
]
