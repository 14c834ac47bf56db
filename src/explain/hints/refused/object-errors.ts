// Why an object of networking, storage, access or configuration is refused.
import { valueAt } from '../../../values/path.ts'
import { code, listed } from '../../words.ts'
import { at, beside, type Wordings } from './wordings.ts'

export const OBJECT_ERRORS: Wordings = [
  [
    /not configured (for dual-stack|on this cluster)/,
    (situation, { path }) =>
      valueAt(situation.existing, ['spec', 'clusterIP']) === 'None' && situation.written(path) === undefined
        ? `A headless Service without a selector is given \`RequireDualStack\`, which this cluster takes only while it stays so. Write \`ipFamilyPolicy: SingleStack\`; for an address, delete the Service and create it again.`
        : `This cluster's Service addresses come only from ${listed(situation.cluster.settings.serviceCIDRs.map(code))}. Leave \`ipFamilies\` out and write \`ipFamilyPolicy: PreferDualStack\`, which takes what there is.`,
  ],
  [
    /may not be set to 'None' for (\w+) services/,
    (_, __, [, type]) =>
      `A ${type} forwards to a cluster IP, and a headless Service has none and can't be given one later. Make it a second Service, without \`clusterIP: None\`.`,
  ],
  [
    /: may not be set for ExternalName services/,
    'An ExternalName is only a DNS alias, with no address of its own. Take {field} out.',
  ],
  [
    /^spec\.clusterIPs?(\[\d+\])?: must be a valid IP/,
    '{value} is neither an address nor `None`, which takes a capital N. Leave the field out to be given an address.',
  ],
  [
    /^spec\.externalName: $/,
    'A Service of type `ExternalName` needs the DNS name that it stands for in `spec.externalName`.',
  ],
  [
    /(cidr|[sS]ourceRanges(\[\d+\])?|except\[\d+\]): .*(valid CIDR|invalid CIDR|IP ranges)/,
    'A range needs its prefix length: for one address, add `/32`. Each range is an item of its own, and names are not taken.',
  ],
  [
    /except\[\d+\]: must be a strict subset/,
    (situation, { path }) =>
      `\`except\` only cuts holes into its own block, and ${at(situation, ...path)} isn't a smaller part of ${at(situation, ...path.slice(0, -2), 'cidr')}. Take it out: what lies outside is not allowed anyway.`,
  ],
  [
    /(from|to)\[\d+\]: must specify a peer/,
    '{field} is empty. For all pods of this namespace write `podSelector: {}`, for all namespaces `namespaceSelector: {}`, and for everyone leave the list out.',
  ],
  [
    /host: must be a DNS name, not an IP/,
    "{field} is matched against the request's Host header, and can't be the address {value}. Leave it out to take all requests that reach the controller.",
  ],
  [
    /(host|hosts\[\d+\]): a wildcard DNS-1123/,
    'A wildcard stands only for the whole first label, as in `*.example.com`, and {value} is not of that form. To match every host, leave the field out.',
  ],
  [
    /paths\[\d+\]\.path: must (be an absolute path|not contain|not end with)/,
    '{field} is {value}. With `Prefix` or `Exact` it is a plain path that starts with a slash, and `/` matches all; a pattern takes `pathType: ImplementationSpecific`.',
  ],
  [
    /either `defaultBackend` or `rules` must be/,
    'This Ingress routes nothing: `rules` is missing or empty, as when a chart is given no hosts. Add a rule, or leave the Ingress out.',
  ],
  [
    /port name or number is required|resource or service backend is required/,
    'A backend is written `service: {name: …, port: {number: …}}`, or with `name` for a named port.',
  ],
  [
    /^subjects\[\d+\]\.namespace: $/,
    (situation, error) =>
      `A ClusterRoleBinding has no namespace to look for the ServiceAccount ${beside(situation, error, 'name')} in, and kubectl's \`-n\` doesn't reach it. Add \`namespace\` to the subject.`,
  ],
  [
    /^subjects\[\d+\]\.apiGroup: supported values/,
    (situation, error) =>
      `A ServiceAccount's group is the empty one, and that of a User or Group is \`rbac.authorization.k8s.io\`. Leave \`apiGroup\` out, and this ${beside(situation, error, 'kind')} gets the right one.`,
  ],
  [
    /^(roleRef|subjects\[\d+\])\.name: .*(RFC 1123|may not contain)/,
    (situation, { path }) =>
      at(situation, ...path).includes('system:serviceaccount:')
        ? 'That is the name of the account as a `User`. With `kind: ServiceAccount`, write its `name` and `namespace` apart.'
        : undefined,
  ],
  [
    /^roleRef\.kind: supported values: "ClusterRole"/,
    'A ClusterRoleBinding grants only a ClusterRole, since a Role holds only in its namespace. For a Role, use a RoleBinding.',
  ],
  [
    /must supply at least one api group/,
    '{field} has no default. Pods, Services and the other core resources are in the empty group: write `apiGroups: [""]`.',
  ],
  [
    /namespaced rules cannot apply to non-resource URLs/,
    'A URL such as `/metrics` is in no namespace. Put this rule into a ClusterRole, and bind it with a ClusterRoleBinding.',
  ],
  [
    /cannot apply to both regular resources and non-resource URLs/,
    'Make two rules of it, each with its dash and its `verbs`: one for `nonResourceURLs`, one for `apiGroups` and `resources`.',
  ],
  [
    /Local volume requires node affinity/,
    'A local path exists on one node, and the scheduler must know which. Add `nodeAffinity.required.nodeSelectorTerms` with a match on `kubernetes.io/hostname`.',
  ],
  [
    /^spec: must specify a volume type/,
    'A PersistentVolume describes storage that exists, so it needs a source such as `csi`, `nfs` or `hostPath`. To have one made for you, create only a claim.',
  ],
  [
    /accessModes: (at least 1 access mode is required)?$/,
    '{field} has no default. `[ReadWriteOnce]` is what nearly every driver supports.',
  ],
  [
    /accessModes: supported values/,
    'The modes are written out in a manifest: `RWO`, as kubectl prints it, is `ReadWriteOnce`, and `RWX` is `ReadWriteMany`.',
  ],
  [
    /resources\[storage\]: $/,
    "A claim states its size in `resources.requests.storage`. A limit or a `capacity` doesn't count.",
  ],
  [
    /may not use ReadWriteOncePod with other/,
    '{field} is {value}. `ReadWriteOncePod` shuts out every other pod, so list it alone.',
  ],
  [
    /^data\[\.docker(configjson|cfg)\]: .+/,
    'This key must hold a JSON document: encoded once under `data`, or plain under `stringData`. Encoding it twice, or putting base64 under `stringData`, ends in this error.',
  ],
  [
    /annotations\[kubernetes\.io\/service-account\.name\]: /,
    'A token Secret is filled in for one ServiceAccount: name it in the annotation `kubernetes.io/service-account.name`.',
  ],
  [
    /duplicate of key present in (binaryD|d)ata/,
    '`data` and `binaryData` become files of one folder, so a key may stand in only one. If it is left over in the other, set it to `null` there.',
  ],
  [
    /neither a standard finalizer name/,
    'A finalizer of your own needs a domain in front, as in `example.com/cleanup`.',
  ],
  [
    /Only one reference can have Controller/,
    'An object has one controller, and this one has it already. Add the other owner without `controller: true`.',
  ],
  [
    /^metadata\.uid: field is immutable/,
    'The `uid` is that of another object, as in a manifest copied from `kubectl get`. Take it out.',
  ],
  [
    /^metadata\.deletion(Timestamp|GracePeriodSeconds): /,
    'Only a delete sets {field}, and nothing takes it back. Leave it out of the write.',
  ],
  [
    /with 'system-' prefix are reserved|maximum allowed value of a user defined priority/,
    'Names that start with `system-`, and values above 1000000000, are kept for the two built-in classes. Stay below, or name `system-cluster-critical` in the pod.',
  ],
  [
    /^spec\.hard\[(.+)\]: must be a standard resource/,
    (_, __, [, name]) =>
      `A quota doesn't know ${code(name!)}. Objects are counted as \`count/deployments.apps\`, and amounts are \`requests.cpu\`, \`limits.memory\` and the like.`,
  ],
  [
    /unsupported scope applied to resource/,
    'A scope sorts pods, so a quota with one can limit only what pods use, and under `BestEffort` only their number. Put the other resources into a second quota.',
  ],
  [
    /may not be specified when `type` is 'Pod'/,
    'Defaults are filled in container by container. Move {field} to an item of `type: Container`; for a Pod there are only `min` and `max`.',
  ],
  [
    /^metadata\.labels\[pod-security\S+: /,
    'The levels are `privileged`, `baseline` and `restricted`, in lower case, and a version is `latest` or like `v1.34`.',
  ],
]
