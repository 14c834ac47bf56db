// Why a pod, or what makes pods, is refused.
import { valueAt } from '../../../values/path.ts'
import { code } from '../../words.ts'
import { at, beside, type Wordings } from './wordings.ts'

export const POD_ERRORS: Wordings = [
  [
    /initContainers\[\d+\]\.\w+: (may|must) not be set for init containers/,
    'An init container runs to its end, so {field} has no use. Take it out, or make this a sidecar with `restartPolicy: Always` on the container itself.',
  ],
  [
    /\.containers\[\d+\]\.restartPolicy: (?!must specify)/,
    "`restartPolicy` stands in a container here. The pod's belongs beside `containers`, and a sidecar under `initContainers`.",
  ],
  [
    /`selector` (not|will be) auto-generated|controller-uid\]: must be/,
    'A Job gets its selector and `controller-uid` labels from its own new uid, so those of a copied Job never fit. Take out `spec.selector` and the `controller-uid` and `job-name` labels, or set `manualSelector: true`.',
  ],
  [
    /labels: must be no more than 63/,
    ({ kind, write }, { shown }) =>
      kind === 'Job' && shown?.value === write.address!.name
        ? `A Job's name is copied into its \`job-name\` label, so it may have only 63 characters, and this one has ${write.address!.name.length}. Shorten it.`
        : undefined,
  ],
  [
    /(init|ephemeral)Containers\[\d+\]\.name: $/,
    (situation, { type, path }) =>
      type === 'FieldValueDuplicate'
        ? `Another container is called ${at(situation, ...path)} already. Init and ordinary containers share one set of names: rename one.`
        : undefined,
  ],
  [
    /cannot set `allowPrivilegeEscalation` to false/,
    "A privileged container, or one with `CAP_SYS_ADMIN`, can always gain privileges. Set `allowPrivilegeEscalation: true`, also where the `false` is a chart's default, or give up the privilege.",
  ],
  [
    /Bidirectional mount propagation/,
    "`Bidirectional` lets the container mount on the node, so it needs `securityContext.privileged: true`. To see the node's mounts only, use `HostToContainer`.",
  ],
  [
    /(subPath|subPathExpr|\.path): must (be a relative path|not contain '\.\.'|not start with '\.\.')/,
    '{field}, {value}, is a place inside the volume: write it with no slash in front and no `..`. Where it shows in the container is `mountPath`.',
  ],
  [
    /(Probe|postStart|preStop): must specify a handler type/,
    '{field} says when to run and not what: add `httpGet`, `tcpSocket`, `exec` or `grpc`. To have none, leave it out or write `null`, since `{}` counts as one.',
  ],
  [
    /valueFrom: must specify one of/,
    '{field} names no source. Check that `secretKeyRef` or its like is indented under it, or take it out.',
  ],
  [
    /fieldRef\.fieldPath: (error converting|supported values)/,
    "{value} can't be read here. A variable may take the pod's name, namespace, uid, node name, account name and addresses, or one label as `metadata.labels['key']`; all labels go only into a `downwardAPI` volume. A node's labels can't be had.",
  ],
  [
    /\.image: must not have leading or trailing whitespace/,
    '{field} is {value}. A `|` or `>` block ends in a line break: write `|-`, or put the name on one line.',
  ],
  [
    /\.image: $/,
    '{field} has no default. If this is meant as a change to an existing container, send it as a patch, under the same container name.',
  ],
  [
    /spec\.containers: $/,
    'The pod has no containers. They belong at {field}: check the indentation. A part of a manifest can only be sent as a patch of an existing object.',
  ],
  [
    /ephemeralContainers: (cannot be set on create|ephemeral containers not allowed)/,
    'Ephemeral containers are added to a running Pod through its `ephemeralcontainers` subresource, as `kubectl debug` does. Take them out of the manifest.',
  ],
  [
    /pod updates may not add or remove containers/,
    "A Pod's containers are fixed when it is created, and an item with another `name` counts as a new one. Delete the Pod and create it again.",
  ],
  [
    /Pod QOS Class may not change|only cpu and memory resources are mutable|resource (limits|requests) cannot be removed/i,
    'A resize may only change the amounts of CPU and memory, and must keep the QoS class: a Pod whose requests equal its limits needs both changed alike. For anything else, create the Pod again.',
  ],
  [
    /\.values: (must be specified when|may not be specified when) `operator`/,
    (situation, error) =>
      `The operator is ${beside(situation, error, 'operator')}. \`In\` and \`NotIn\` need at least one value; \`Exists\` and \`DoesNotExist\` ask only for the key.`,
  ],
  [
    /\.operator: not a valid selector operator/,
    '{field} is {value}. A selector takes `In`, `NotIn`, `Exists` and `DoesNotExist`, spelt just so; for equality, use `In` with one value.',
  ],
  [
    /topologyKey: can not be empty/,
    'The term needs the node label that says what counts as one place: `topologyKey: kubernetes.io/hostname` for a node, `topology.kubernetes.io/zone` for a zone.',
  ],
  [
    /nodeSelectorTerms: must have at least one/,
    'An empty `nodeSelectorTerms` would match no node. To have no rule, leave `requiredDuringSchedulingIgnoredDuringExecution` out.',
  ],
  [
    /operator must be Exists when `key` is empty/,
    'A toleration with no `key` stands for every taint, which takes `operator: Exists`. If you mean one taint, give it its `key`.',
  ],
  [
    /effect must be 'NoExecute' when `tolerationSeconds`/,
    '`tolerationSeconds` is the time until eviction, and only `NoExecute` evicts. Take it out, or set that effect.',
  ],
  [
    /(?:limits|requests)\[(.+)\]: must be a standard resource/,
    (_, __, [, name]) =>
      `A container has \`cpu\`, \`memory\`, \`ephemeral-storage\` and \`hugepages-…\`. Any other resource needs its vendor's domain, as in \`nvidia.com/gpu\`, and ${code(name!)} has none.`,
  ],
  [
    /(limits|requests)\[.+\]: must be an integer/,
    'An extended resource is handed out in whole units, and {field} is {value}. Sharing one is up to its device plugin.',
  ],
  [
    /activeDeadlineSeconds in \w+ is not Supported/,
    'Pods that are kept running may have no deadline. Take `activeDeadlineSeconds` out, or use a Job.',
  ],
  [
    /: a valid percent string must be/,
    '{field} is the text {value}, and text here must be a percentage such as `25%`. For a count, write the number with no quotes.',
  ],
  [
    /may not be set when maxSurge is non-zero|maxSurge: may not be set when maxUnavailable/,
    'A DaemonSet either surges or stops a pod first, and `maxUnavailable` is 1 unless you say otherwise. Write `maxUnavailable: 0` beside `maxSurge`.',
  ],
  [
    /progressDeadlineSeconds: must be greater than minReadySeconds/,
    (situation, error) =>
      `\`progressDeadlineSeconds\` is ${beside(situation, error, 'progressDeadlineSeconds')} (600 unless you set it) and \`minReadySeconds\` is ${beside(situation, error, 'minReadySeconds')}, so every rollout would time out. Raise the deadline.`,
  ],
  [
    /^spec\.timeZone: /,
    '{value} is no name in the time zone database. Write one such as `Europe/Oslo` or `Etc/UTC`; offsets and `Local` are not taken.',
  ],
  [
    /^spec\.schedule: (end of range|beginning of range|failed to parse|unrecognized descriptor)/,
    '{value} goes beyond plain cron: minute 0-59, hour 0-23, day 1-31, month 1-12 and weekday 0-6, with Sunday as 0. There is no `L`, `W`, `#` or `@reboot`.',
  ],
  [
    /^spec\.minReplicas: must be greater than or equal to 1|to support scaling to zero/,
    'An autoscaler goes to zero only with the feature gate `HPAScaleToZero` and an `Object` or `External` metric, since with no pods there is no CPU to measure. Otherwise write `minReplicas: 1`.',
  ],
  [
    /^spec\.maxReplicas: must be greater than or equal to `minReplicas`/,
    (situation) =>
      valueAt(situation.result, ['spec', 'maxReplicas'])
        ? `\`minReplicas\` is ${at(situation, 'spec', 'minReplicas')} and \`maxReplicas\` is ${at(situation, 'spec', 'maxReplicas')}. Change both in one write.`
        : undefined,
  ],
  [
    /scaleTargetRef\.apiVersion: /,
    'The target needs its own group and version, such as `apiVersion: apps/v1` for a Deployment.',
  ],
  [
    /must specify only one metric source|must populate information for the given metric source|must populate the given metric source only/,
    "A metric's `type` names the one block that it has: `Resource` goes with `resource`, `Pods` with `pods`. Each further metric takes a dash of its own.",
  ],
  [
    /must set either a target raw value or a target utilization/,
    'A resource target is `averageUtilization` (a percentage of the request) or `averageValue` (an amount). `value` is for `Object` and `External` metrics.',
  ],
]
