// Steps, each with the command that the page offers to copy. main.ts types each into a real shell.
import type { Step } from '../../../src/index.ts'

export interface CopiedCase {
  about: string
  /** The last is the one whose command is copied. */
  steps: Step[]
  command: string
}

const json = (value: object): string => JSON.stringify(value)
const configMap = (name: string, value = 'one', namespace?: string): string =>
  json({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace }, data: { a: value } })
const service = (name: string, status?: object): string =>
  json({ apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { ports: [{ port: 80 }] }, status })
const autoscaler = (name: string): string =>
  json({
    apiVersion: 'autoscaling/v1',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name },
    spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name } },
  })
const create = (submitted: string, namespace?: string): Step => ({ verb: 'create', submitted, namespace })
const DEPLOYER = { as: 'deployer', asGroups: ['ci', 'on call'] }

export const COPIED_CASES: CopiedCase[] = [
  {
    about: 'create, in a namespace, as another user',
    steps: [{ verb: 'create', submitted: configMap('a'), namespace: 'dev', validate: 'warn', ...DEPLOYER }],
    command:
      "kubectl create --validate=warn --namespace=dev --as=deployer --as-group=ci --as-group='on call' -f submitted.yaml",
  },
  {
    about: 'replace of a subresource',
    steps: [create(service('b')), { verb: 'replace', submitted: service('b', {}), subresource: 'status' }],
    command: 'kubectl replace --subresource=status -f submitted.yaml',
  },
  {
    about: 'apply, with options left over from another verb',
    steps: [
      create(configMap('c')),
      { verb: 'apply', submitted: configMap('c', 'two'), subresource: 'status', force: true },
    ],
    command: 'kubectl apply -f submitted.yaml',
  },
  {
    about: 'a forced server-side apply by a manager whose name a shell would read',
    steps: [
      create(configMap('d')),
      { verb: 'server-side-apply', submitted: configMap('d', 'two'), force: true, fieldManager: "it's $(me)" },
    ],
    command: "kubectl apply --server-side --force-conflicts --field-manager='it'\\''s $(me)' -f submitted.yaml",
  },
  {
    about: 'a patch under an API version that the server does not prefer',
    steps: [create(autoscaler('e')), { verb: 'merge-patch', submitted: 'spec: {targetCPUUtilizationPercentage: 50}' }],
    command: 'kubectl patch horizontalpodautoscalers.v1.autoscaling/e --type=merge --patch-file submitted.yaml',
  },
  {
    about: 'a patch in the namespace of the last object',
    steps: [create(configMap('f'), 'dev'), { verb: 'strategic-patch', submitted: 'data: {b: c}', as: 'deployer' }],
    command: 'kubectl patch configmap/f --namespace=dev --as=deployer --patch-file submitted.yaml',
  },
  {
    about: 'a patch in a namespace of its own',
    steps: [
      create(configMap('g'), 'dev'),
      create(configMap('g')),
      { verb: 'json-patch', submitted: '[{op: remove, path: /data/a}]', namespace: 'dev' },
    ],
    command: 'kubectl patch configmap/g --namespace=dev --type=json --patch-file submitted.yaml',
  },
  {
    about: 'delete',
    steps: [
      create(configMap('h'), 'dev'),
      { verb: 'delete', submitted: configMap('h'), namespace: 'dev', fieldManager: 'x' },
    ],
    command: 'kubectl delete --namespace=dev -f submitted.yaml',
  },
  {
    about: 'an object that is pruned',
    steps: [
      { verb: 'apply', submitted: configMap('i', 'one', 'dev') },
      { verb: 'apply', submitted: configMap('j'), prune: true },
    ],
    command: 'kubectl delete configmap/i --namespace=dev',
  },
  {
    about: "a controller's PUT",
    steps: [create(configMap('k')), { verb: 'put', submitted: configMap('k', 'two'), as: 'deployer' }],
    command:
      "kubectl replace --raw '/api/v1/namespaces/default/configmaps/k?fieldManager=client&fieldValidation=Strict' --as=deployer -f submitted.json",
  },
  {
    about: "a controller's apply",
    steps: [
      create(configMap('l')),
      {
        verb: 'raw-apply',
        submitted: configMap('l', 'two'),
        fieldManager: 'argocd-controller',
        force: true,
        as: 'argo',
      },
    ],
    command:
      "curl -X PATCH -H 'Content-Type: application/apply-patch+yaml' --data-binary @submitted.yaml 'http://127.0.0.1:8001/api/v1/namespaces/default/configmaps/l?fieldManager=argocd-controller&fieldValidation=Strict&force=true' # through kubectl proxy --as=argo",
  },
  {
    about: 'an upgrade by Helm 4',
    steps: [
      { verb: 'helm', submitted: configMap('m'), helmRelease: 'shop', namespace: 'dev' },
      {
        verb: 'helm',
        submitted: configMap('m', 'two'),
        helmRelease: 'shop',
        namespace: 'dev',
        force: true,
        ...DEPLOYER,
      },
    ],
    command:
      "helm upgrade --install shop ./chart --force-conflicts --namespace=dev --kube-as-user=deployer --kube-as-group=ci --kube-as-group='on call'",
  },
  {
    about: 'Helm 3',
    steps: [{ verb: 'helm3', submitted: configMap('n'), force: true }],
    command: 'helm upgrade --install release ./chart',
  },
  {
    about: 'a typed command, with options',
    steps: [
      create(configMap('o'), 'dev'),
      {
        verb: 'kubectl',
        submitted: '# tag it\nkubectl label configmap o \\\n  tier=web\n',
        namespace: 'dev',
        as: 'deployer',
      },
    ],
    command: 'kubectl --namespace=dev --as=deployer label configmap o tier=web',
  },
]
