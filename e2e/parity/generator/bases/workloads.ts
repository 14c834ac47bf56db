// Pods and their controllers. A base that is a list has a variant for each rich pod spec.
import type { JsonObject } from '../../../../src/values/json.ts'
import {
  TIME,
  UID,
  condition,
  labels,
  maker,
  ownedMetadata,
  richMetadata,
  selector,
  tierSelector,
  type Bases,
  type Statuses,
} from './common.ts'
import { minimalPod, richPods } from './pod-specs.ts'
import { claimSpec } from './volumes.ts'

const template = (spec: JsonObject, more?: JsonObject): JsonObject => ({
  metadata: { labels: { ...labels, tier: 'front' } },
  spec: { ...spec, ...more },
})
const wideSelector = { ...selector, ...tierSelector }

type AroundPod = (pod: JsonObject) => JsonObject

function controller(
  apiVersion: string,
  kind: string,
  minimal: JsonObject,
  first: AroundPod,
  second: AroundPod,
): Bases[string] {
  const make = maker(apiVersion, kind)
  return [
    make({ spec: minimal }),
    richPods.map((pod) => make({ spec: first(pod) }, richMetadata)),
    richPods.map((pod) => make({ spec: second(pod) })),
  ]
}

const plain = { selector, template: { metadata: { labels }, spec: minimalPod } }
const plainJob = { template: { spec: { ...minimalPod, restartPolicy: 'Never' } } }
const indexedJob: AroundPod = (pod) => ({
  completionMode: 'Indexed',
  completions: 6,
  parallelism: 2,
  backoffLimitPerIndex: 1,
  maxFailedIndexes: 3,
  podReplacementPolicy: 'Failed',
  podFailurePolicy: {
    rules: [
      { action: 'FailIndex', onExitCodes: { containerName: 'app', operator: 'In', values: [1, 42] } },
      { action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] },
    ],
  },
  successPolicy: { rules: [{ succeededIndexes: '0,2-3', succeededCount: 2 }] },
  template: template(pod, { restartPolicy: 'Never' }),
})
const queuedJob: AroundPod = (pod) => ({
  suspend: true,
  parallelism: 3,
  backoffLimit: 2,
  activeDeadlineSeconds: 600,
  ttlSecondsAfterFinished: 60,
  template: template(pod, { restartPolicy: 'OnFailure' }),
})

const pod = maker('v1', 'Pod')
const podTemplate = maker('v1', 'PodTemplate')
// Admission adds nothing to such a pod that a later replace would be refused for leaving out.
const settled = { serviceAccountName: 'default', automountServiceAccountToken: false }

export const bases: Bases = {
  Pod: [
    pod({ spec: minimalPod }),
    richPods.map((spec) =>
      pod({ spec: { ...spec, ...settled, restartPolicy: 'OnFailure', activeDeadlineSeconds: 600 } }, richMetadata),
    ),
    richPods.map((spec, index) =>
      pod({ spec: { ...spec, ...(index % 2 === 1 && settled) } }, index % 4 ? {} : ownedMetadata),
    ),
  ],
  PodTemplate: [
    podTemplate({ template: plain.template }),
    richPods.map((spec) => podTemplate({ template: template(spec) }, richMetadata)),
  ],
  Deployment: controller(
    'apps/v1',
    'Deployment',
    plain,
    (spec) => ({
      replicas: 3,
      selector: wideSelector,
      minReadySeconds: 10,
      progressDeadlineSeconds: 120,
      revisionHistoryLimit: 5,
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '50%', maxUnavailable: 0 } },
      template: template(spec),
    }),
    (spec) => ({
      replicas: 1,
      paused: true,
      selector,
      strategy: { type: 'Recreate' },
      template: template(spec, { serviceAccountName: 'web', runtimeClassName: 'sandbox' }),
    }),
  ),
  StatefulSet: controller(
    'apps/v1',
    'StatefulSet',
    plain,
    (spec) => ({
      replicas: 3,
      serviceName: 'web',
      selector,
      minReadySeconds: 5,
      ordinals: { start: 1 },
      updateStrategy: { type: 'RollingUpdate', rollingUpdate: { partition: 1 } },
      persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete', whenScaled: 'Retain' },
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec }],
      template: template(spec),
    }),
    (spec) => ({
      serviceName: 'web',
      selector: wideSelector,
      podManagementPolicy: 'Parallel',
      revisionHistoryLimit: 3,
      updateStrategy: { type: 'OnDelete' },
      template: template(spec),
    }),
  ),
  DaemonSet: controller(
    'apps/v1',
    'DaemonSet',
    plain,
    (spec) => ({
      selector,
      minReadySeconds: 5,
      updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: '10%' } },
      template: template(spec),
    }),
    (spec) => ({
      selector: wideSelector,
      revisionHistoryLimit: 3,
      updateStrategy: { type: 'OnDelete' },
      template: template(spec),
    }),
  ),
  ReplicaSet: controller(
    'apps/v1',
    'ReplicaSet',
    plain,
    (spec) => ({ replicas: 3, minReadySeconds: 5, selector: wideSelector, template: template(spec) }),
    (spec) => ({
      replicas: 0,
      selector,
      template: template(spec, { priority: 10, preemptionPolicy: 'Never', overhead: { cpu: '100m' } }),
    }),
  ),
  ReplicationController: controller(
    'v1',
    'ReplicationController',
    { template: plain.template },
    (spec) => ({ replicas: 3, minReadySeconds: 5, selector: labels, template: template(spec) }),
    (spec) => ({ replicas: 0, template: template(spec, { serviceAccount: 'web' }) }),
  ),
  Job: controller(
    'batch/v1',
    'Job',
    plainJob,
    (spec) => ({ ...indexedJob(spec), manualSelector: true, selector }),
    (spec) => ({ ...queuedJob(spec), managedBy: 'example.com/queue' }),
  ),
  CronJob: controller(
    'batch/v1',
    'CronJob',
    { schedule: '*/5 * * * *', jobTemplate: { spec: plainJob } },
    (spec) => ({
      schedule: '30 2 * * MON-FRI',
      timeZone: 'Etc/UTC',
      concurrencyPolicy: 'Forbid',
      startingDeadlineSeconds: 120,
      successfulJobsHistoryLimit: 2,
      failedJobsHistoryLimit: 2,
      jobTemplate: { metadata: { labels }, spec: queuedJob(spec) },
    }),
    (spec) => ({ schedule: '@hourly', suspend: true, jobTemplate: { spec: indexedJob(spec) } }),
  ),
}

const counted = { observedGeneration: 1, replicas: 3, readyReplicas: 2, availableReplicas: 2 }
const replicated = { ...counted, fullyLabeledReplicas: 3, conditions: [condition('ReplicaFailure')] }

export const statuses: Statuses = {
  Pod: {
    phase: 'Running',
    observedGeneration: 1,
    startTime: TIME,
    conditions: [condition('Ready')],
    hostIP: '192.0.2.7',
    hostIPs: [{ ip: '192.0.2.7' }],
    podIP: '10.244.0.5',
    podIPs: [{ ip: '10.244.0.5' }, { ip: 'fd00::5' }],
    containerStatuses: [
      {
        name: 'app',
        image: 'nginx:1.27',
        imageID: 'nginx',
        ready: true,
        restartCount: 1,
        state: { running: { startedAt: TIME } },
        lastState: { terminated: { exitCode: 1 } },
      },
    ],
  },
  Deployment: {
    ...counted,
    updatedReplicas: 3,
    unavailableReplicas: 1,
    collisionCount: 1,
    conditions: [condition('Available', { lastUpdateTime: TIME })],
  },
  StatefulSet: {
    ...counted,
    currentReplicas: 2,
    updatedReplicas: 1,
    currentRevision: 'web-1',
    updateRevision: 'web-2',
    collisionCount: 1,
  },
  DaemonSet: {
    observedGeneration: 1,
    currentNumberScheduled: 3,
    desiredNumberScheduled: 3,
    numberMisscheduled: 0,
    numberReady: 2,
    numberAvailable: 2,
    updatedNumberScheduled: 3,
  },
  ReplicaSet: replicated,
  ReplicationController: replicated,
  Job: {
    startTime: TIME,
    active: 2,
    ready: 1,
    succeeded: 1,
    failed: 1,
    terminating: 0,
    uncountedTerminatedPods: { succeeded: [UID] },
    conditions: [condition('Suspended')],
  },
  CronJob: {
    lastScheduleTime: TIME,
    active: [{ apiVersion: 'batch/v1', kind: 'Job', name: 'web-1', namespace: 'default' }],
  },
}
