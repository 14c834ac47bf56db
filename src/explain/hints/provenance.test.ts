// Hints and reasons that depend on who set or removed a field, in this step or an earlier one.
import { describe, expect, test } from 'vitest'
import { Engine } from '../../engine/engine.ts'
import { run } from '../../index.ts'
import { pathText } from '../../values/path.ts'
import { droppedOf } from '../dropped.ts'
import { marksOf } from '../marks.ts'
import { varied } from '../variant.ts'
import { ANY_WRITE_RULES } from './lists/any-write.ts'
import { FIELD_ERROR_RULES } from './lists/field-errors.ts'
import { CAUSE_RULES } from './lists/refused.ts'
import { ALL_UPDATE_RULES } from './lists/updated.ts'
import { factsOf } from './facts.ts'

const engine = new Engine()
const deployment = ({ spec = '', pod = '', container = '', labels = '{app: web}' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  ${spec}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: ${labels}}
    spec:
      ${pod}
      containers:
      - name: app
        image: web:1
        ${container}
`
const object = (type, rest, metadata = '') => `{${type}, metadata: {name: x, ${metadata}}, ${rest}}`
const service = (spec, metadata?) => object('apiVersion: v1, kind: Service', `spec: {${spec}}`, metadata)
const configMap = (data, metadata?) => object('apiVersion: v1, kind: ConfigMap', `data: ${data}`, metadata)
const by = (verb, submitted, more?) => ({ verb, submitted, ...more })
const scenarioOf = (steps, rest?) => ({
  kubernetes: '1.36',
  steps: steps.map((step) => (typeof step === 'string' ? by('apply', step) : step)),
  ...rest,
})
const hintsOf = async (steps, rest?) => {
  const { outcomes } = await run(scenarioOf(steps, rest))
  return outcomes.filter(({ step }) => step === steps.length - 1).flatMap(({ hints }) => hints)
}
const textOf = async (steps, rest?) => (await hintsOf(steps, rest)).map(({ message }) => message).join('\n')
const lastWrite = async (steps, rest?) => (await engine.play(scenarioOf(steps, rest))).at(-1).writes[0]

describe('the rules', () => {
  test('have ids of their own, each with its subject', () => {
    const ids = [...ANY_WRITE_RULES, ...ALL_UPDATE_RULES, ...FIELD_ERROR_RULES].map(({ id }) => id)
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([])
    expect([...ids, ...CAUSE_RULES.map(({ id }) => id)].filter((id) => !/^[a-z-]+\/[a-z-]+$/.test(id))).toEqual([])
  })

  test('leave a plain create alone', async () => {
    const scenario = scenarioOf([deployment({ container: 'resources: {limits: {memory: 1Gi}}' })])
    const [playedStep] = await engine.play(scenario)
    const facts = factsOf(playedStep.writes[0], scenario.steps[0], playedStep)
    expect(ANY_WRITE_RULES.filter((rule) => rule.applies(facts))).toEqual([])
  })

  test.each([
    ['a label key', configMap('{}', 'labels: {"a b": c}')],
    ['a long label value', configMap('{}', `labels: {a: ${'x'.repeat(64)}}`)],
    ['a selector', deployment({ labels: '{app: other}' })],
  ])('say the same of %s, however a release words it', async (_, text) => {
    const [old, recent] = await Promise.all(['1.30', '1.36'].map((kubernetes) => textOf([text], { kubernetes })))
    expect(old).not.toBe('')
    expect(recent).toBe(old)
  })

  test.each(['512', "'512'", '"512"'])('see that memory of %s has no unit', async (amount) => {
    expect(await textOf([deployment({ container: `resources: {limits: {memory: ${amount}}}` })])).toContain('`512Mi`')
  })
})

describe('a cause elsewhere', () => {
  test('is the line of the step that wrote the field, past steps that left it alone', async () => {
    const [hint] = await hintsOf([
      by('create', deployment({ container: 'env: [{name: A, value: a}]' })),
      by('merge-patch', 'spec: {replicas: 2}'),
      deployment({ container: 'env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]' }),
    ])
    expect(hint.message).toContain('It was written in step 1 (`kubectl create`).')
    expect(hint.cause).toEqual({ step: 0, line: 15 })
  })

  test('is a default where no text had the field', async () => {
    const steps = [deployment(), by('strategic-patch', 'spec: {strategy: {type: Recreate}}')]
    expect(await textOf(steps)).toContain('A default set it in step 1')
  })

  test("is another object, in the scenario's cluster", async () => {
    const taken = service('type: NodePort, ports: [{port: 80, nodePort: 30080}]')
    const [hint] = await hintsOf([taken], { cluster: `# ours\n${taken.replace('name: x', 'name: z')}` })
    expect(hint).toMatchObject({ cause: { step: 'cluster', line: 2 }, action: { label: 'Take nodePort out' } })
  })

  test('is the live object that a manifest with no namespace misses', async () => {
    const steps = [by('store', configMap('{a: b}', 'namespace: shop')), configMap('{a: c}')]
    const [{ message, action }] = await hintsOf(steps)
    expect(message).toContain('created a second ConfigMap in `default`')
    expect((await run(varied(scenarioOf(steps), 1, action))).outcomes[1].code).toBe(200)
  })

  test('is a refused create that was charged to a quota', async () => {
    const quota = object('apiVersion: v1, kind: ResourceQuota', 'spec: {hard: {services: 2}}')
    const headless = service('clusterIP: None')
    const counted = by('merge-patch', 'status: {hard: {services: 2}, used: {services: 0}}', { subresource: 'status' })
    const creates = [headless, headless, headless.replace('name: x', 'name: z')].map((text) => by('create', text))
    const [{ message, cause }] = await hintsOf([quota, counted, ...creates])
    expect(message).toContain('the create that was refused in step 4')
    expect(cause.step).toBe(3)
  })
})

describe('nothing is said that the record does not show', () => {
  const withConfig = (level, checksum) =>
    `${configMap(`{level: ${level}}`)}\n---\n${deployment({ container: 'envFrom: [{configMapRef: {name: x}}]', labels: `{app: web, sum: ${checksum}}` })}`

  test("pods are said not to roll only if the step doesn't roll them", async () => {
    expect(await textOf([withConfig('info', 'a'), withConfig('debug', 'a')])).toContain("don't roll")
    expect(await textOf([withConfig('info', 'a'), withConfig('debug', 'b')])).toBe('')
  })

  test('a field that no manifest had was not taken out', async () => {
    const lastApplied = JSON.stringify({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'x', annotations: { lb: 'nlb' } },
    })
    const annotations = JSON.stringify({ lb: 'nlb', 'kubectl.kubernetes.io/last-applied-configuration': lastApplied })
    const live = service('clusterIP: 10.96.0.9, ports: [{port: 80}]', `annotations: ${annotations}`)
    const said = await textOf([by('store', live), by('server-side-apply', service('ports: [{port: 80}]'))])
    expect(said).toContain('This removed `metadata.annotations.lb` (`nlb`)')
    expect(said).not.toMatch(/You took|last-applied-configuration/)
  })

  test('a field that a null deletes is not blamed on the last apply', async () => {
    const probe = (handlers) => deployment({ container: `readinessProbe: {${handlers}}` })
    const write = await lastWrite([
      by('create', probe('httpGet: {port: 80}')),
      probe('httpGet: null, tcpSocket: {port: 80}'),
    ])
    expect((await droppedOf(write)).map(({ reason }) => reason)).toEqual(['Removed by the null at httpGet.'])
  })

  test('a value that the merge put on another item is not kept', async () => {
    const ports = (udp) => service(`ports: [{name: t, port: 53}, {name: u, port: 53, protocol: UDP, ${udp}}]`)
    const write = await lastWrite([ports('targetPort: 53'), ports('targetPort: 54')])
    const origins = Object.fromEntries(marksOf(write).map(({ path, origin }) => [pathText(path), origin]))
    expect(origins['spec.ports[0].targetPort']).toBe('rewritten')
  })

  test('a list that a gate emptied is lost to the gate', async () => {
    const text = deployment({ pod: 'volumes: [{name: m, image: {reference: "model:1"}}]' })
    const [hint] = await hintsOf([text], { kubernetes: '1.34' })
    expect(hint.action.featureGates).toEqual({ ImageVolume: true })
  })

  test('a number that an apply deleted is named, and no default beside it', async () => {
    const scaler = (bounds) =>
      object(
        'apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler',
        `spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, ${bounds}}`,
      )
    const removed = await textOf([scaler('minReplicas: 2, maxReplicas: 6'), scaler('')])
    expect(removed).toContain('has `spec.maxReplicas`, and this write removes it')
    expect(removed).not.toContain('minReplicas')
    expect(await textOf([scaler('')])).toContain('reads a number that is left out as 0')
  })

  test.each([
    ['Role', 'rules: [{resources: [leases], verbs: [get]}]', '`apiGroups: [coordination.k8s.io]`'],
    ['ClusterRoleBinding', 'roleRef: {name: view}', '`roleRef.kind` has no default'],
    ['ClusterRoleBinding', 'roleRef: {kind: Role, name: view}', 'use a RoleBinding'],
  ])('the advice for a %s with %s fits it', async (kind, rest, words) => {
    expect(await textOf([object(`apiVersion: rbac.authorization.k8s.io/v1, kind: ${kind}`, rest)])).toContain(words)
  })

  const definition = (spec) =>
    `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ovens.example.com},
    spec: {group: example.com, scope: Namespaced, names: {plural: ovens, kind: Oven}, versions: [{name: v1, served: true,
    storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, ${spec}}}}}}]}}`
  const oven = (spec) => object('apiVersion: example.com/v1, kind: Oven', `spec: ${spec}`)

  test("a field is read by its own name, not by CEL's", async () => {
    const schema = `properties: {name: {type: string}, namespace: {type: string}},
      x-kubernetes-validations: [{rule: "has(self.name) && has(self.__namespace__)", message: both}]`
    expect(await textOf([definition(schema), oven('{namespace: a}')])).toContain('`spec.namespace` is `a`')
  })

  test('a required field is not advised out', async () => {
    const schema = (required) => definition(`${required} properties: {fan: {type: object}}`)
    const nulled = by('server-side-apply', oven('{fan: null}'))
    expect(await textOf([schema('required: [fan],'), nulled])).not.toContain('leave it out')
  })
})

describe('a workload whose Pods will be refused', () => {
  const namespace = (level) =>
    `{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: ${level}}}}`
  const quota = (hard) => object('apiVersion: v1, kind: ResourceQuota', `spec: {hard: ${hard}}`)
  const range = object('apiVersion: v1, kind: LimitRange', 'spec: {limits: [{type: Container, max: {cpu: 1}}]}')

  test.each([
    [namespace('baseline'), { pod: 'hostNetwork: true' }, 'violates PodSecurity'],
    [quota('{requests.cpu: 4}'), {}, 'must specify requests.cpu'],
    [quota('{pods: 2}'), { spec: 'replicas: 3' }, 'no more than 2 of its Pods'],
    [range, { container: 'resources: {limits: {cpu: 2}}' }, 'maximum cpu usage per Container'],
    [undefined, { pod: 'priorityClassName: high' }, 'no PriorityClass'],
    [undefined, { pod: 'runtimeClassName: gvisor' }, 'RuntimeClass'],
  ])('is told so (%#)', async (cluster, parts, words) => {
    expect(await textOf([deployment(parts)], { cluster })).toContain(words)
  })

  test('is told nothing where they pass', async () => {
    const cluster = [namespace('baseline'), quota('{pods: 2}'), range].join('\n---\n')
    expect(await textOf([deployment({ pod: 'serviceAccountName: made-elsewhere' })], { cluster })).toBe('')
  })
})

describe('several mistakes', () => {
  const faulty = deployment({
    labels: '{app: other}',
    container: 'imagePullPolcy: Never\n        resources: {limits: {memory: 512MB}}',
  })

  test.each([[[faulty]], [[deployment(), faulty]]])(
    'each get their place, a mend, and what comes next (%#)',
    async (steps) => {
      const hints = await hintsOf(steps)
      expect(hints.map(({ path, action }) => [path.at(-1), action?.partial])).toEqual([
        ['memory', true],
        ['imagePullPolcy', true],
        ['labels', undefined],
      ])
      expect(hints[2].message).toMatch(
        /^After the change ".+" and then ".+", the write is still refused\. The server reports/,
      )
    },
  )

  test('a mend is named once for all that follows it', async () => {
    const old = deployment({ spec: 'replicas: "2"', container: 'imagePullPolcy: Never' }).replace(
      'apps/v1',
      'apps/v1beta1',
    )
    const [, second, third] = await hintsOf([old])
    expect(second.message).toMatch(/^After the change "Write apps\/v1", the write is still refused\. In quotes/)
    expect(third.message).toMatch(/^Also after that: .*imagePullPolcy/)
  })
})

describe('a kind that is not served', () => {
  test('can be assumed, if it is a custom one', async () => {
    const [{ action }] = await hintsOf([object('apiVersion: example.com/v1, kind: Oven', 'spec: {}')])
    expect(action).toMatchObject({ unknownKinds: 'assume' })
  })

  test('can be switched on, if it is off by default', async () => {
    const [{ action }] = await hintsOf([
      object('apiVersion: certificates.k8s.io/v1beta1, kind: ClusterTrustBundle', 'spec: {}'),
    ])
    expect(action).toMatchObject({
      runtimeConfig: { 'certificates.k8s.io/v1beta1': true },
      featureGates: { ClusterTrustBundle: true },
    })
  })
})

describe('other clients', () => {
  test('Helm is not called kubectl, nor offered its verbs', async () => {
    const hints = await hintsOf([
      by('helm3', deployment()),
      by('kubectl', 'kubectl set env deployment/web A=b'),
      by('helm3', deployment({ spec: 'replicas: 2' })),
    ])
    expect(hints).toMatchObject([
      { message: expect.stringContaining('Helm removes only what the previous release had set') },
    ])
    expect(hints[0].action).toBeUndefined()
  })

  test("Helm's marks are its own", async () => {
    const marks = marksOf(await lastWrite([by('helm', configMap('{}'))]))
    expect(
      marks
        .filter(({ origin }) => origin === 'helm')
        .map(({ path }) => String(path[1]))
        .sort(),
    ).toEqual(['annotations', 'labels', 'namespace'])
  })

  test('a command gets no place in a text, and no mend', async () => {
    const steps = [deployment({ container: 'resources: {limits: {memory: 1Gi}}' })]
    const [hint] = await hintsOf([
      ...steps,
      by('kubectl', 'kubectl set resources deployment/web --requests=memory=2Gi'),
    ])
    expect(Object.keys(hint).sort()).toEqual(['cause', 'message', 'rule'])
  })
})

test('each further refused step costs the same number of trials', async () => {
  const stepsPlayed = async (count) => {
    const counting = new Engine()
    const playAfter = counting.playAfter.bind(counting)
    let played = 0
    counting.playAfter = (...args) => (played++, playAfter(...args))
    const steps = Array.from({ length: count }, (_, at) =>
      by('server-side-apply', configMap(`{a: v${at}}`), { fieldManager: `m${at}` }),
    )
    const scenario = scenarioOf(steps)
    const { hintsFor } = await import('./index.ts')
    for (const playedStep of await counting.play(scenario))
      await hintsFor(counting, scenario, playedStep.writes[0], playedStep)
    return played
  }
  expect(await stepsPlayed(120)).toBeLessThanOrEqual(3 * 120)
})
