// Inputs on which a rule could say something untrue, blame the wrong field, or give advice that fails.
import { describe, expect, test } from 'vitest'
import { run } from '../../index.ts'

const object = (type, rest = '', metadata = '') => {
  const [apiVersion, kind] = type.split(' ')
  return `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: x, ${metadata}}, ${rest}}`
}
const workload = (kind, { spec = '', pod = '', container = '', labels = 'app: x' } = {}) =>
  object(
    `apps/v1 ${kind}`,
    `spec: {${spec} selector: {matchLabels: {app: x}}, template: {metadata: {labels: {${labels}}},
      spec: {${pod} containers: [{name: app, image: "web:1", ${container}}]}}}`,
  )
const deployment = (parts?) => workload('Deployment', parts)
const pod = (container = '') => object('v1 Pod', `spec: {containers: [{name: app, image: web, ${container}}]}`)
const service = (spec) => object('v1 Service', `spec: {ports: [{port: 80}], ${spec}}`)
const configMap = (rest?, metadata?) => object('v1 ConfigMap', rest, metadata)
const ingress = (host) => object('networking.k8s.io/v1 Ingress', `spec: {rules: [{host: "${host}"}]}`)
const definition = (spec, top = '') =>
  `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ovens.example.com},
  spec: {group: example.com, scope: Namespaced, names: {plural: ovens, kind: Oven}, versions: [{name: v1, served: true,
  storage: true, schema: {openAPIV3Schema: {type: object, ${top} properties: {spec: {type: object, ${spec}}}}}}]}}`
const oven = (spec) => object('example.com/v1 Oven', spec && `spec: ${spec}`)
const by = (verb, submitted, more?) => ({ verb, submitted, ...more })
const restricted =
  '{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted}}}'

async function hintsOf(texts, rest?) {
  const steps = texts.map((step) =>
    typeof step === 'string' ? by(step.startsWith('kubectl') ? 'kubectl' : 'apply', step) : step,
  )
  const { outcomes } = await run({ kubernetes: '1.36', steps, ...rest })
  return outcomes.filter(({ step }) => step === steps.length - 1).flatMap(({ hints }) => hints)
}
const textOf = async (steps, rest?) => (await hintsOf(steps, rest)).map(({ message }) => message).join('\n')

/** `not` is what would be wrong there. */
const CASES = {
  'an image that an apply puts back': {
    steps: [deployment(), 'kubectl set image deploy/x app=web:2', deployment()],
    says: 'Each apply puts back',
    not: 'Leave the field out',
  },
  'a count that a forced apply puts back': {
    steps: [
      by('raw-apply', deployment({ spec: 'replicas: 2,' })),
      'kubectl scale deploy x --replicas=5',
      by('raw-apply', deployment({ spec: 'replicas: 2,' }), { force: true }),
    ],
    says: 'Leave the field out',
  },
  'a faulty label key in a patch': {
    steps: [deployment(), by('merge-patch', 'metadata: {labels: {"a b": c}}')],
    says: 'may not contain a space',
    not: 'existing object',
  },
  'a source that an apply swaps on a created object': {
    steps: [
      by('create', deployment({ pod: 'volumes: [{name: a, hostPath: {path: /a}}],' })),
      deployment({ pod: 'volumes: [{name: a, emptyDir: {}}],' }),
    ],
    says: "which this manifest doesn't have",
    not: 'last manifest',
  },
  'a second variable of one name, which a merge lays onto the first': {
    steps: [
      deployment({ container: 'env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]' }),
      deployment({
        container: 'env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, {name: A, value: b}]',
      }),
    ],
    says: 'the merge made one item of them',
    not: 'Change that',
  },
  'a cluster IP that a PUT leaves out, where repeating the list is not enough': {
    steps: [by('create', service('')), by('replace', service(''))],
    rest: { kubernetes: '1.21' },
    says: 'what it leaves out counts as changed',
    not: 'Repeat',
  },
  'a port that a patch adds beside its namesake': {
    steps: [
      object('v1 Service', 'spec: {ports: [{name: a, port: 80}, {name: b, port: 81}]}'),
      by('strategic-patch', 'spec: {ports: [{name: a, port: 82}]}'),
    ],
    says: 'yours was added beside it',
    not: '--type=merge',
  },
  'a node port that is kept on a port which the manifest lacks': {
    steps: [
      by('create', object('v1 Service', 'spec: {type: NodePort, ports: [{name: a, port: 80, nodePort: 31000}]}')),
      object('v1 Service', 'spec: {type: NodePort, ports: [{name: a, port: 81, nodePort: 31000}]}'),
    ],
    says: 'two fields ask for it',
    not: 'another value',
  },
  'a message that joins a number': {
    steps: [
      definition(`properties: {n1: {type: integer}},
        x-kubernetes-validations: [{rule: "self.n1 > 0", messageExpression: "'bad: ' + string(self.n1)"}]`),
    ],
    says: 'A fixed `message` costs nothing',
    not: 'maxItems',
  },
  "a probe on an init container, beside the Pod's own restartPolicy": {
    steps: [
      deployment(),
      deployment({ pod: 'initContainers: [{name: a, image: a, readinessProbe: {exec: {command: [a]}}}],' }),
    ],
    says: 'An init container runs to its end',
    not: 'came from the existing object',
  },
  'a toleration with a value and no key': {
    steps: [deployment({ pod: 'tolerations: [{operator: Exists, value: a}],' })],
    says: 'Take `value` out',
    not: 'Equal',
  },
  'conflicts whose short names are the same': {
    steps: ['metadata.name', 'metadata.uid'].map((fieldPath, at) =>
      by(
        'server-side-apply',
        deployment({
          container: `env: [${['A', 'B'].map((name) => `{name: ${name}, valueFrom: {fieldRef: {fieldPath: ${fieldPath}}}}`).join()}]`,
        }),
        { fieldManager: `manager-${at}` },
      ),
    ),
    says: 'env[1].valueFrom.fieldRef',
  },
  'a patch that clears the owners': {
    steps: [deployment(), by('merge-patch', 'metadata: {managedFields: [{}]}')],
    says: 'wiped the record',
    not: 'Nothing changed',
  },
  "a template's volume that is named as a token's": {
    steps: [
      deployment({
        pod: 'volumes: [{name: kube-api-access-a, emptyDir: {}}],',
        container: 'volumeMounts: [{name: b, mountPath: /b}]',
      }),
    ],
    says: 'kube-api-access-a',
  },
  'a second storage version': {
    steps: [
      definition(''),
      definition('').replace(
        'versions: [',
        'versions: [{name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}, ',
      ),
    ],
    says: 'on exactly one',
    not: 'came from the existing object',
  },
  "an old Ingress's port": {
    steps: [object('networking.k8s.io/v1 Ingress', 'spec: {defaultBackend: {serviceName: a, servicePort: 80}}')],
    says: 'as its `name` or `number`',
  },
  'a faulty status': {
    steps: [
      deployment(),
      by('merge-patch', 'status: {replicas: 1}', { subresource: 'status' }),
      by('merge-patch', 'status: {observedGeneration: -1}', { subresource: 'status' }),
    ],
    says: 'observedGeneration',
    not: 'existing object',
  },
  'a switch that is right beside one that is not': {
    steps: [service('type: LoadBalancer, externalTrafficPolicy: Cluster, healthCheckNodePort: 30100')],
    says: '`externalTrafficPolicy` is `Cluster`',
  },
  'one fixed field among several that change': {
    steps: [
      definition(
        'properties: {a: {type: object, properties: {b: {type: string}, c: {type: string}}, x-kubernetes-validations: [{rule: self.b == oldSelf.b}]}}',
      ),
      oven('{a: {b: x, c: x}}'),
      oven('{a: {b: z, c: z}}'),
    ],
    says: '`spec.a.b`',
    not: '`spec.a.c`',
  },
  'a resize that changes the class': {
    steps: [
      pod(),
      by('strategic-patch', 'spec: {containers: [{name: app, resources: {limits: {cpu: 1}}}]}', {
        subresource: 'resize',
      }),
    ],
    says: 'QoS class',
    not: 'only through',
  },
  'a limit that not even a resize removes': {
    steps: [pod('resources: {limits: {cpu: 1, memory: 1Gi}}'), pod('resources: {limits: {memory: 1Gi}}')],
    says: 'Delete it and create it again',
    not: 'resize',
  },
  'a limit that a resize changes': {
    steps: [pod('resources: {limits: {cpu: 1}}'), pod('resources: {limits: {cpu: 2}}')],
    says: '`resize` subresource',
  },
  'a probe that stays if it is left out': {
    steps: [
      by('create', deployment({ container: 'readinessProbe: {tcpSocket: {port: 80}}' })),
      deployment({ container: 'readinessProbe: {tcpSocket: null}' }),
    ],
    says: 'the existing value stays',
    not: 'To have none',
  },
  'a mapping in the place of a list': {
    steps: [
      definition('properties: {a: {type: array, items: {type: object, properties: {b: {type: string}}}}}'),
      oven('{a: {b: x}}'),
    ],
    says: 'Start each item with a dash',
    not: 'has no field',
  },
  'text that a dash alone does not make an item of': {
    steps: [deployment({ pod: 'imagePullSecrets: login,' })],
    says: 'a mapping, whose fields are `name`',
  },
  'a boolean that quotes would not mend': {
    steps: [deployment({ container: 'imagePullPolicy: true' })],
    says: 'must be text',
    not: 'Put it in quotes',
  },
  'an empty text for a list that is needed': {
    steps: [object('rbac.authorization.k8s.io/v1 Role', 'rules: [{apiGroups: "", resources: [pods], verbs: [get]}]')],
    says: 'must be a list',
    not: 'leave the field out',
  },
  'a quoted number on a command line': {
    steps: [deployment(), `kubectl patch deploy x -p '{"spec":{"replicas":"3"}}'`],
    says: 'Take the quotes off',
  },
  'text in the wrong format': {
    steps: [definition('properties: {a: {type: string, format: duration}}'), oven('{a: soon}')],
    says: 'format: duration',
    not: 'must be text',
  },
  'a new object that lacks its spec': {
    steps: [definition('', 'required: [spec],'), oven('')],
    says: 'The CRD requires `spec`',
    not: 'existing object',
  },
  'the namespace of something that is referred to': {
    steps: [object('rbac.authorization.k8s.io/v1 RoleBinding', 'roleRef: {kind: Role, name: a, namespace: b}')],
    says: 'has no field `namespace`',
    not: 'metadata.namespace',
  },
  'a choice that only an older version takes': {
    steps: [
      object(
        'admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration',
        'webhooks: [{name: a.b.c, admissionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: b}}}]',
      ),
    ],
    says: '`None` or `NoneOnDryRun`',
    not: 'Unknown',
  },
  'a wildcard of the right form': { steps: [ingress('*.Example.com')], says: 'capital letters', not: '`*`' },
  'braces that are meant': {
    steps: [configMap('data: {a: "{{ .Values.a }}", b: 1}')],
    says: '`data.b` must be text',
    not: 'template',
  },
  "another release's object": {
    steps: [by('helm', configMap()), by('helm', configMap(), { helmRelease: 'other' })],
    says: 'marked for the release `release`',
  },
  'a claim template that a mount misses': {
    steps: [
      workload('StatefulSet', {
        spec: 'volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],',
        container: 'volumeMounts: [{name: date, mountPath: /d}]',
      }),
    ],
    says: 'Did you mean `data`?',
  },
  'an atomic part that really differs': {
    steps: [
      by('create', deployment({ pod: 'tolerations: [{key: a, operator: Exists, effect: NoSchedule}],' })),
      by('server-side-apply', deployment({ pod: 'tolerations: [{key: a, operator: Exists}],' })),
    ],
    says: 'is atomic',
    not: 'it is compared before',
  },
  'a conflict over a field that a gate dropped': {
    steps: ['apply', 'raw-apply'].map((verb) =>
      by(verb, object('storage.k8s.io/v1 CSIDriver', 'spec: {nodeAllocatableUpdatePeriodSeconds: 10}')),
    ),
    rest: { kubernetes: '1.34' },
    says: "the stored object doesn't have that field",
    not: 'atomic',
  },
  'a default that only a patch gets rid of': {
    steps: [by('helm', deployment()), by('helm', deployment({ spec: 'strategy: {type: Recreate},' }))],
    says: 'Once a merge patch has set `spec.strategy`',
  },
  'a part that is applied in place of the whole': {
    steps: [by('server-side-apply', configMap('data: {a: b}')), by('server-side-apply', configMap('data: {c: d}'))],
    says: 'a field manager of its own',
  },
  'a debugging container in a restricted namespace': {
    steps: [
      pod(),
      restricted,
      by('strategic-patch', 'spec: {ephemeralContainers: [{name: d, image: d}]}', {
        subresource: 'ephemeralcontainers',
        target: { apiVersion: 'v1', kind: 'Pod', name: 'x' },
      }),
    ],
    says: 'That binds a debugging container',
    not: 'Deployment',
  },
  'a Service that misses its workload': {
    steps: [deployment(), service('selector: {app: z}')],
    says: 'The selector asks for `{app: z}`',
  },
  'more replicas than a quota allows': {
    steps: [object('v1 ResourceQuota', 'spec: {hard: {pods: 2}}'), deployment(), 'kubectl scale deploy x --replicas=5'],
    says: 'no more than 2 of its Pods',
  },
  'a type that is misspelt': { steps: ['kubectl get deploymnts'], says: 'Did you mean `deployments`?' },
  'a label that is there already': {
    steps: [configMap('', 'labels: {a: b}'), 'kubectl label cm x a=c'],
    says: '`--overwrite`',
  },
  'a line that is indented too far': {
    steps: ['apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: x\n   namespace: default\n'],
    says: 'Line 5 is indented by 3',
  },
  'a key without its colon': {
    steps: ['apiVersion: v1\nkind: ConfigMap\nmetadata\n  name: x\n'],
    says: 'Line 3 has no colon',
  },
}

test.each(Object.entries(CASES))('%s', async (_, { steps, rest, says, not = 'failed to explain' }) => {
  const said = await textOf(steps, rest)
  expect(said).toContain(says)
  expect(said).not.toContain(not)
})

test('a rule to use a PodSecurityPolicy may name its old group', async () => {
  const role = (resource) =>
    object(
      'rbac.authorization.k8s.io/v1 Role',
      `rules: [{apiGroups: [extensions], resources: [${resource}], verbs: [use]}]`,
    )
  expect(await textOf([role('podsecuritypolicies')], { kubernetes: '1.24' })).toBe('')
  expect(await textOf([role('deployments')], { kubernetes: '1.24' })).toContain('grants nothing')
})

test('a selector that misses its labels has a button', async () => {
  const [{ action }] = await hintsOf([deployment({ labels: 'app: z' })])
  expect(action.step.submitted).toBe(deployment())
})

describe('nothing is said', () => {
  const secret = object('v1 Secret')
  const ownersOnly = object(
    'admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy',
    `spec: {validations: [{expression: has(object.metadata.ownerReferences)}],
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}]}}`,
  )
  const binding = object(
    'admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding',
    'spec: {policyName: x, validationActions: [Deny]}',
  )

  test.each([
    [
      "of a null that leaves only Helm's marks",
      [by('helm', configMap('', 'labels: {a: b}')), by('helm', configMap('', 'labels: null'))],
    ],
    ['of a policy that refuses only Pods with no owner', [ownersOnly, binding, deployment()]],
    [
      "of Helm's marks on an object that it adopts",
      [
        by(
          'create',
          configMap(
            '',
            'labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: release, meta.helm.sh/release-namespace: default}',
          ),
        ),
        by('helm', configMap()),
      ],
      /still there/,
    ],
    [
      'of an account that the scenario lacks',
      [
        ownersOnly.replace('has(object.metadata.ownerReferences)', `"object.spec.serviceAccountName != 'default'"`),
        binding,
        deployment({ pod: 'serviceAccountName: web,' }),
      ],
    ],
    ['of a default that follows its field', [service(''), service('').replace('80', '81')]],
    ['of shared values where none is set', [by('create', secret), by('server-side-apply', secret)]],
    [
      "of a DaemonSet's generation",
      [workload('DaemonSet'), by('server-side-apply', workload('DaemonSet'))],
      /generation/,
    ],
  ])('%s', async (_, steps, pattern = /./) => {
    expect(await textOf(steps)).not.toMatch(pattern)
  })
})
