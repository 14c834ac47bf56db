// Small inputs that could grow into huge ones inside the engine.
import type { Step } from '../../src/index.ts'
import type { Trial } from './texts.ts'

const create = (object: object): Step => ({ verb: 'create', submitted: JSON.stringify(object) })
const CONFIG_MAP = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'a', labels: { a: 'b' } },
  data: { a: 'b' },
}
const KITE = { apiVersion: 'example.com/v1', kind: 'Kite', metadata: { name: 'a' } }

const definitionWith = (spec: object): Step =>
  create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'kites.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Kite', plural: 'kites' },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
        },
      ],
    },
  })

/** Each level's default holds ten objects, and each of those gets the next level's. */
const nestedDefaults = (depth: number): object => ({
  type: 'array',
  default: Array.from({ length: 10 }, () => ({})),
  items: { type: 'object', properties: depth > 1 ? { a: nestedDefaults(depth - 1) } : {} },
})

function policy(kind: string, spec: object, bindingSpec: object = {}): Step[] {
  const resourceRules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }]
  const common = { apiVersion: 'admissionregistration.k8s.io/v1', metadata: { name: 'a' } }
  return [
    create({ ...common, kind, spec: { matchConstraints: { resourceRules }, ...spec } }),
    create({ ...common, kind: `${kind}Binding`, spec: { policyName: 'a', ...bindingSpec } }),
  ]
}

const doublingCopies = Array.from({ length: 60 }, (_, index) => ({
  op: 'copy',
  from: '/data',
  path: `/data/k${index}`,
}))
const TEN = '[0,1,2,3,4,5,6,7,8,9]'
const endlessLoop = Array.from('abcdefghij').reduce((inner, name) => `${TEN}.all(${name}, ${inner})`, 'true')
const asPatches = doublingCopies.map(({ op, from, path }) => `JSONPatch{op: "${op}", from: "${from}", path: "${path}"}`)

export const SWELLING: Record<string, Trial> = {
  'defaults that multiply': {
    steps: () => [definitionWith(nestedDefaults(9)), create(KITE)],
    says: /kube-whatif/,
  },
  "a JSON patch's copies": {
    steps: () => [create(CONFIG_MAP), { verb: 'json-patch', submitted: JSON.stringify(doublingCopies) }],
    says: /rejected our request/,
  },
  'a runaway policy': {
    steps: () => [
      ...policy(
        'ValidatingAdmissionPolicy',
        { validations: [{ expression: endlessLoop }] },
        { validationActions: ['Deny'] },
      ),
      create(CONFIG_MAP),
    ],
    says: /cost limit exceeded/,
  },
  "a mutating policy's copies": {
    steps: () => [
      ...policy('MutatingAdmissionPolicy', {
        reinvocationPolicy: 'Never',
        mutations: [{ patchType: 'JSONPatch', jsonPatch: { expression: `[${asPatches.join(', ')}]` } }],
      }),
      create(CONFIG_MAP),
    ],
    says: /copy|kube-whatif/,
  },
  "a command's long selector": {
    steps: () => [
      create(CONFIG_MAP),
      { verb: 'kubectl', submitted: `kubectl get cm -l '${'a in (b,c),'.repeat(50_000)}a'` },
    ],
    says: /Unable to find .* that match label selector/,
  },
}
