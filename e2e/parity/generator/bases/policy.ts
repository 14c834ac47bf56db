// Autoscalers, budgets, limits and access rules.
import { TIME, condition, maker, richMetadata, selector, tierSelector, type Bases, type Statuses } from './common.ts'

const autoscaler = maker('autoscaling/v2', 'HorizontalPodAutoscaler')
const oldAutoscaler = maker('autoscaling/v1', 'HorizontalPodAutoscaler')
const budget = maker('policy/v1', 'PodDisruptionBudget')
const limitRange = maker('v1', 'LimitRange')
const quota = maker('v1', 'ResourceQuota')
const priorityClass = maker('scheduling.k8s.io/v1', 'PriorityClass')
const RBAC = 'rbac.authorization.k8s.io'
const role = maker(`${RBAC}/v1`, 'Role')
const clusterRole = maker(`${RBAC}/v1`, 'ClusterRole')
const binding = maker(`${RBAC}/v1`, 'RoleBinding')
const clusterBinding = maker(`${RBAC}/v1`, 'ClusterRoleBinding')

const scaled = { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, maxReplicas: 10 }
const average = { type: 'AverageValue', averageValue: '500m' }
const readPods = { apiGroups: [''], resources: ['pods'], verbs: ['get', 'list'] }
const scaleWeb = { apiGroups: ['apps'], resources: ['deployments/scale'], resourceNames: ['web'], verbs: ['update'] }
const subjects = [
  { kind: 'ServiceAccount', name: 'web', namespace: 'shop' },
  { kind: 'User', name: 'ada', apiGroup: RBAC },
  { kind: 'Group', name: 'team-a' },
]

export const bases: Bases = {
  HorizontalPodAutoscaler: [
    [autoscaler({ spec: scaled }), oldAutoscaler({ spec: scaled })],
    autoscaler({
      spec: {
        ...scaled,
        minReplicas: 2,
        metrics: [
          { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 70 } } },
          {
            type: 'ContainerResource',
            containerResource: {
              name: 'memory',
              container: 'app',
              target: { type: 'AverageValue', averageValue: '64Mi' },
            },
          },
          { type: 'Pods', pods: { metric: { name: 'requests' }, target: average } },
          {
            type: 'Object',
            object: {
              describedObject: { apiVersion: 'v1', kind: 'Service', name: 'web' },
              metric: { name: 'hits' },
              target: { type: 'Value', value: '2k' },
            },
          },
          { type: 'External', external: { metric: { name: 'queue', selector }, target: average } },
        ],
        behavior: {
          scaleUp: { selectPolicy: 'Max', policies: [{ type: 'Pods', value: 4, periodSeconds: 60 }] },
          scaleDown: { stabilizationWindowSeconds: 300, policies: [{ type: 'Percent', value: 10, periodSeconds: 60 }] },
        },
      },
    }),
    oldAutoscaler({ spec: { ...scaled, minReplicas: 2, targetCPUUtilizationPercentage: 70 } }, richMetadata),
  ],
  PodDisruptionBudget: [
    budget({ spec: { minAvailable: 1, selector } }),
    budget(
      {
        spec: {
          maxUnavailable: '25%',
          selector: { ...selector, ...tierSelector },
          unhealthyPodEvictionPolicy: 'AlwaysAllow',
        },
      },
      richMetadata,
    ),
  ],
  LimitRange: [
    limitRange({ spec: { limits: [{ type: 'Container', max: { cpu: '2' } }] } }),
    limitRange({
      spec: {
        limits: [
          {
            type: 'Container',
            min: { cpu: '100m' },
            max: { cpu: '2', memory: '1Gi' },
            default: { cpu: '500m' },
            defaultRequest: { cpu: '250m' },
            maxLimitRequestRatio: { cpu: '4' },
          },
          { type: 'Pod', max: { memory: '4Gi' } },
          { type: 'PersistentVolumeClaim', min: { storage: '1Gi' }, max: { storage: '10Gi' } },
        ],
      },
    }),
  ],
  ResourceQuota: [
    quota({ spec: { hard: { pods: '10', 'count/jobs.batch': '5', 'requests.storage': '10Gi' } } }),
    quota({
      spec: {
        hard: { pods: '10', 'requests.cpu': '4', 'limits.memory': '8Gi' },
        scopes: ['NotTerminating', 'NotBestEffort'],
        scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator: 'In', values: ['high'] }] },
      },
    }),
  ],
  PriorityClass: [
    priorityClass({ value: 1000 }),
    priorityClass(
      { value: 1000000, globalDefault: true, preemptionPolicy: 'Never', description: 'for the shop' },
      richMetadata,
    ),
  ],
  Role: [role({ rules: [readPods] }), role({ rules: [readPods, scaleWeb] }, richMetadata)],
  ClusterRole: [
    clusterRole({ rules: [readPods] }),
    clusterRole({ rules: [scaleWeb, { nonResourceURLs: ['/healthz', '/metrics/*'], verbs: ['get'] }] }, richMetadata),
    clusterRole({ aggregationRule: { clusterRoleSelectors: [selector, tierSelector] } }),
  ],
  RoleBinding: [
    binding({ roleRef: { kind: 'Role', name: 'reader' }, subjects: [{ kind: 'ServiceAccount', name: 'web' }] }),
    binding({ roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'view' }, subjects }, richMetadata),
  ],
  ClusterRoleBinding: [
    clusterBinding({ roleRef: { kind: 'ClusterRole', name: 'view' } }),
    clusterBinding({ roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'view' }, subjects }, richMetadata),
  ],
}

export const statuses: Statuses = {
  HorizontalPodAutoscaler: { currentReplicas: 2, desiredReplicas: 3, observedGeneration: 1, lastScaleTime: TIME },
  PodDisruptionBudget: {
    currentHealthy: 3,
    desiredHealthy: 2,
    disruptionsAllowed: 1,
    expectedPods: 3,
    disruptedPods: { 'web-1': TIME },
    conditions: [condition('DisruptionAllowed')],
  },
  ResourceQuota: { hard: { pods: '10', 'requests.cpu': '4' }, used: { pods: '2', 'requests.cpu': '500m' } },
}
