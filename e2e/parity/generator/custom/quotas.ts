// A family about Pods beside a ResourceQuota and a LimitRange. Each story has a namespace of its own.
import type { Step } from '../../../../src/index.ts'
import type { JsonObject } from '../../../../src/values/json.ts'
import type { Random } from '../random.ts'
import { step, times, type FamilyMaker, type Story } from './family.ts'

const STORIES = 10
const AMOUNTS: Record<string, string[]> = {
  cpu: ['100m', '0.5', '1', '2', '3'],
  memory: ['64Mi', '500M', '1Gi', '2Gi', '100E'],
}
const COUNTED = ['cpu', 'requests.cpu', 'limits.cpu', 'requests.memory', 'limits.memory']

const amountOf = (name: string, random: Random): string => random.pick(AMOUNTS[name.replace(/^\w+\./, '')] ?? [])

function amounts(names: string[], chance: number, random: Random): Record<string, string> {
  return Object.fromEntries(names.filter(() => random.chance(chance)).map((name) => [name, amountOf(name, random)]))
}

function resources(random: Random): JsonObject {
  const requests = amounts(['cpu', 'memory'], 0.95, random)
  return { requests, limits: random.pick([{}, requests, { cpu: '3', memory: '2Gi' }]) }
}

function quotaSteps(namespace: string, random: Random): Step[] {
  const hard = { ...amounts(COUNTED, 0.2, random), 'requests.cpu': random.pick(['2', '3', '4']), pods: '5' }
  const used = Object.fromEntries(Object.keys(hard).map((name) => [name, '0']))
  const scopes = random.chance(0.2) ? [random.pick(['Terminating', 'NotTerminating', 'NotBestEffort'])] : undefined
  const quota = {
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'quota', namespace },
    spec: { hard, scopes },
  }
  const target = { apiVersion: 'v1', kind: 'ResourceQuota', name: 'quota', namespace }
  return [step('create', quota), step('merge-patch', { status: { hard, used } }, { target, subresource: 'status' })]
}

function limitSteps(namespace: string, random: Random): Step[] {
  const type = random.pick(['Container', 'Pod'])
  const key = random.pick(['min', 'max', 'maxLimitRequestRatio', ...(type === 'Container' ? ['default'] : [])])
  const limits = [
    { type, [key]: key === 'maxLimitRequestRatio' ? { cpu: '2' } : amounts(['cpu', 'memory'], 0.7, random) },
  ]
  return [
    step('create', { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'limits', namespace }, spec: { limits } }),
  ]
}

/** A resize of a Pod whose status says what it holds. */
function resizeSteps(namespace: string, random: Random): Step[] {
  const target = { apiVersion: 'v1', kind: 'Pod', name: 'web', namespace }
  const held = {
    name: 'main',
    image: 'nginx',
    resources: resources(random),
    allocatedResources: amounts(['cpu'], 0.5, random),
  }
  const conditions = random.chance(0.3)
    ? [{ type: 'PodResizePending', status: 'True', reason: 'Infeasible' }]
    : undefined
  const resized = { name: 'main', resources: { requests: { cpu: amountOf('cpu', random) } } }
  return [
    step('merge-patch', { status: { containerStatuses: [held], conditions } }, { target, subresource: 'status' }),
    step('strategic-patch', { spec: { containers: [resized] } }, { target, subresource: 'resize' }),
  ]
}

export const quotas: FamilyMaker = (random, minor) => ({
  shared: [],
  stories: times(STORIES, (index): Story => {
    const namespace = `team-${index}`
    const container = (name: string): JsonObject => ({ name, image: 'nginx', resources: resources(random) })
    const spec = {
      containers: [container('main')],
      initContainers: random.chance(0.3)
        ? [{ ...container('side'), restartPolicy: random.pick([undefined, 'Always']) }]
        : undefined,
      activeDeadlineSeconds: random.pick([undefined, undefined, 60]),
    }
    const steps = [
      ...(random.chance(0.4) ? limitSteps(namespace, random) : []),
      ...quotaSteps(namespace, random),
      step('create', { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web', namespace }, spec }),
      ...(minor >= 33 && random.chance(0.6) ? resizeSteps(namespace, random) : []),
    ]
    return { about: 'a Pod under a quota', steps }
  }),
})
