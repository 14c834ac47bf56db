// Words that mean something to the server: choices, the keys of maps, annotations.
import { QUALIFIED, words, type ByPattern } from './texts.ts'

/** Closed sets that the OpenAPI does not list, as words. */
export const CHOICES: ByPattern<string> = [
  [/^MetricSpec\.type$/, 'Resource ContainerResource Pods Object External'],
  [/^MetricTarget\.type$/, 'Utilization Value AverageValue'],
  [/^HPAScalingPolicy\.type$/, 'Pods Percent'],
  [/selectPolicy$/, 'Max Min Disabled'],
  [/^LabelSelectorRequirement\.operator$/, 'In NotIn Exists DoesNotExist Gt'],
  [/(Condition|Pattern)\.status$/, 'True False Unknown'],
  [/^JobCondition\.type$/, 'Complete Failed FailureTarget SuccessCriteriaMet Suspended'],
  [/^Subject\.kind$/, 'User Group ServiceAccount'],
  [/^LimitRangeItem\.type$/, 'Pod Container PersistentVolumeClaim example.com/thing'],
  [
    /^Secret\.type$/,
    `Opaque example.com/own ${words('tls dockercfg dockerconfigjson basic-auth ssh-auth service-account-token')
      .map((type) => `kubernetes.io/${type}`)
      .join(' ')}`,
  ],
  [/^PodOS\.name$/, 'linux windows'],
  [/Container\.restartPolicy$/, 'Always Never OnFailure'],
  [/ResizePolicy\.restartPolicy$/, 'NotRequired RestartContainer'],
  [/(ResizePolicy\.resourceName|ResourceMetricSource\.name)$/, 'cpu memory storage'],
  [/recursiveReadOnly$/, 'Disabled IfPossible Enabled'],
  [/seLinuxChangePolicy$/, 'Recursive MountOption'],
  [/\.medium$/, 'Memory HugePages HugePages-2Mi'],
  [/\.when(Deleted|Scaled)$/, 'Retain Delete'],
  [/trafficDistribution$/, 'PreferClose PreferSameZone PreferSameNode'],
  [/ipMode$/, 'VIP Proxy'],
  [/Reference\.scope$/, 'Cluster Namespace'],
  [/^LeaseSpec\.strategy$/, 'OldestEmulationVersion example.com/own'],
  [/verbs\[\]$/, 'get watch create delete *'],
]

export const KEYS = {
  resources: {
    good: words('cpu memory ephemeral-storage'),
    odd: words(
      'storage gpu CPU pods hugepages-1Gi hugepages-big example.com/gpu kubernetes.io/thing requests.cpu requests.example.com/gpu services.nodeports a/b/c',
    ),
  },
  data: {
    good: words('size other.conf'),
    odd: ['a/b', '..', '.', '..data', 'my key', 'colour', 'blob', 'phrase', 'k'.repeat(254)],
  },
  labels: QUALIFIED,
}

// Annotations that the server reads, each with values that it takes and values that it does not.
export const ANNOTATIONS: ByPattern<Record<string, string[]>> = [
  [
    /Pod|Deployment|Set$|Job|Controller/,
    {
      'controller.kubernetes.io/pod-deletion-cost': words('10 +10 cheap'),
      'container.apparmor.security.beta.kubernetes.io/app': words('runtime/default unconfined localhost/web strict'),
      'container.apparmor.security.beta.kubernetes.io/gone': ['runtime/default'],
      'seccomp.security.alpha.kubernetes.io/pod': words('runtime/default localhost/../web strict'),
      'container.seccomp.security.alpha.kubernetes.io/app': words('unconfined strict'),
      'scheduler.alpha.kubernetes.io/critical-pod': [''],
      'scheduler.alpha.kubernetes.io/tolerations': ['[]', 'all'],
      'kubernetes.io/config.mirror': ['abc'],
    },
  ],
  [
    /^Service$/,
    {
      'service.beta.kubernetes.io/load-balancer-source-ranges': ['10.0.0.0/8, 192.0.2.0/24', '10.0.0.1', ''],
      'service.kubernetes.io/topology-mode': words('Auto Disabled'),
      'service.kubernetes.io/topology-aware-hints': ['auto'],
    },
  ],
  [/^Ingress$/, { 'kubernetes.io/ingress.class': words('nginx other') }],
  [/^IngressClass$/, { 'ingressclass.kubernetes.io/is-default-class': ['true'] }],
  [
    /^PersistentVolume/,
    {
      'volume.beta.kubernetes.io/storage-class': words('fast slow'),
      'volume.beta.kubernetes.io/mount-options': ['ro'],
    },
  ],
  [/^ServiceAccount$/, { 'kubernetes.io/enforce-mountable-secrets': ['true'] }],
  [/^DaemonSet$/, { 'deprecated.daemonset.template.generation': words('5 -1') }],
]
