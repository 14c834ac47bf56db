// The tables of the kinds that make Pods.
import { selectorText, type Selector } from '../../checks/selector.ts'
import type * as apps from '../../schema/generated/types/apps-v1.ts'
import type { Scale } from '../../schema/generated/types/autoscaling-v1.ts'
import type { CronJob, Job } from '../../schema/generated/types/batch-v1.ts'
import type { PodTemplate, PodTemplateSpec, ReplicationController } from '../../schema/generated/types/core-v1.ts'
import type { PodDisruptionBudget } from '../../schema/generated/types/policy-v1.ts'
import { groupOf } from '../../schema/resources.ts'
import { AGE, ageText, column, hasCondition, labelsText, NAME, NONE, since, spanText, wide } from './cells.ts'
import type { Column, TableContext } from './table.ts'

const eachContainer = (template: PodTemplateSpec | undefined, key: 'name' | 'image'): string =>
  (template?.spec.containers ?? []).map((container) => container[key]).join(',')

const CONTAINERS: Column<{ spec: { template?: PodTemplateSpec } }>[] = [
  wide('Containers', ({ spec }) => eachContainer(spec.template, 'name')),
  wide('Images', ({ spec }) => eachContainer(spec.template, 'image')),
]
const SELECTOR: Column<{ spec: { selector?: Selector } }> = wide(
  'Selector',
  ({ spec }) => selectorText(spec.selector) || NONE,
)
const READY: Column<apps.Deployment | apps.StatefulSet> = column(
  'Ready',
  ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas ?? 0}`,
)
const REPLICAS: Column<apps.ReplicaSet | ReplicationController>[] = [
  column('Desired', ({ spec }) => spec.replicas ?? 0),
  column('Current', ({ status }) => status.replicas),
  column('Ready', ({ status }) => status.readyReplicas ?? 0),
]

export const DEPLOYMENT: Column<apps.Deployment>[] = [
  NAME,
  READY,
  column('Up-to-date', ({ status }) => status.updatedReplicas ?? 0),
  column('Available', ({ status }) => status.availableReplicas ?? 0),
  AGE,
  ...CONTAINERS,
  SELECTOR,
]

export const STATEFUL_SET: Column<apps.StatefulSet>[] = [NAME, READY, AGE, ...CONTAINERS]

export const REPLICA_SET: Column<apps.ReplicaSet>[] = [NAME, ...REPLICAS, AGE, ...CONTAINERS, SELECTOR]

export const REPLICATION_CONTROLLER: Column<ReplicationController>[] = [
  NAME,
  ...REPLICAS,
  AGE,
  ...CONTAINERS,
  wide('Selector', ({ spec }) => labelsText(spec.selector)),
]

export const DAEMON_SET: Column<apps.DaemonSet>[] = [
  NAME,
  column('Desired', ({ status }) => status.desiredNumberScheduled),
  column('Current', ({ status }) => status.currentNumberScheduled),
  column('Ready', ({ status }) => status.numberReady),
  column('Up-to-date', ({ status }) => status.updatedNumberScheduled ?? 0),
  column('Available', ({ status }) => status.numberAvailable ?? 0),
  column('Node Selector', ({ spec }) => labelsText(spec.template.spec.nodeSelector)),
  AGE,
  ...CONTAINERS,
  SELECTOR,
]

function jobStatus({ metadata, status }: Job): string {
  const first = (...types: string[]): string | undefined => types.find((type) => hasCondition(status.conditions, type))
  const unfinished = metadata.deletionTimestamp
    ? 'Terminating'
    : first('Suspended', 'FailureTarget', 'SuccessCriteriaMet')
  return first('Complete', 'Failed') ?? unfinished ?? 'Running'
}

function completions({ spec: { completions: wanted, parallelism = 0 }, status: { succeeded = 0 } }: Job): string {
  return `${succeeded}/${wanted ?? (parallelism > 1 ? `1 of ${parallelism}` : 1)}`
}

function duration({ status: { startTime, completionTime } }: Job, { now }: TableContext): string {
  return startTime ? spanText((completionTime ? Date.parse(completionTime) : now) - Date.parse(startTime)) : ''
}

export const JOB: Column<Job>[] = [
  NAME,
  since(30, column('Status', jobStatus)),
  column('Completions', completions),
  column('Duration', duration),
  AGE,
  ...CONTAINERS,
  SELECTOR,
]

export const CRON_JOB: Column<CronJob>[] = [
  NAME,
  column('Schedule', ({ spec }) => spec.schedule),
  since(
    30,
    column('Timezone', ({ spec }) => spec.timeZone ?? NONE),
  ),
  column('Suspend', ({ spec }) => (spec.suspend ? 'True' : 'False')),
  column('Active', ({ status }) => status.active?.length ?? 0),
  column('Last Schedule', ({ status: { lastScheduleTime: time } }, context) => (time ? ageText(time, context) : NONE)),
  AGE,
  ...[...CONTAINERS, SELECTOR].map((ofJob) =>
    wide<CronJob>(ofJob.name, ({ spec }, context) => ofJob.cell(spec.jobTemplate, context)),
  ),
]

export const POD_TEMPLATE: Column<PodTemplate>[] = [
  NAME,
  column('Containers', ({ template }) => eachContainer(template, 'name')),
  column('Images', ({ template }) => eachContainer(template, 'image')),
  column('Pod Labels', ({ template }) => labelsText(template.metadata.labels)),
]

function controllerText({ metadata }: apps.ControllerRevision): string {
  const owner = metadata.ownerReferences?.find(({ controller }) => controller)
  return owner
    ? `${[owner.kind.toLowerCase(), groupOf(owner.apiVersion)].filter(Boolean).join('.')}/${owner.name}`
    : NONE
}

export const CONTROLLER_REVISION: Column<apps.ControllerRevision>[] = [
  NAME,
  column('Controller', controllerText),
  column('Revision', ({ revision }) => revision),
  AGE,
]

export const DISRUPTION_BUDGET: Column<PodDisruptionBudget>[] = [
  NAME,
  column('Min Available', ({ spec }) => spec.minAvailable ?? 'N/A'),
  column('Max Unavailable', ({ spec }) => spec.maxUnavailable ?? 'N/A'),
  column('Allowed Disruptions', ({ status }) => status.disruptionsAllowed),
  AGE,
]

export const SCALE: Column<Scale>[] = [
  NAME,
  column('Desired', ({ spec }) => spec.replicas ?? 0),
  column('Available', ({ status }) => status.replicas),
  AGE,
]
