// Finds a kind's columns, and fills them in.
import type { KubeObject, Resource } from '../../kinds/kind.ts'
import { own } from '../../values/json.ts'
import type { Cluster } from '../cluster.ts'
import type { Response } from '../request.ts'
import { declaredVersionOf } from '../served-types.ts'
import { convert, ruleResourceOf } from '../versions.ts'
import * as admission from './admission.ts'
import { AUTOSCALER } from './autoscalers.ts'
import { column, NAME } from './cells.ts'
import * as general from './cluster.ts'
import { customColumns } from './custom.ts'
import * as network from './network.ts'
import { POD } from './pods.ts'
import * as storage from './storage.ts'
import type { Column } from './table.ts'
import * as workloads from './workloads.ts'

const OLDEST_COMPARED = 29
const PLAIN: Column<KubeObject>[] = [NAME, column('Created At', ({ metadata }) => metadata.creationTimestamp)]

/** By the kind's name in the registry. */
const COLUMNS: Record<string, Column<KubeObject>[]> = {
  Pod: POD,
  PodTemplate: workloads.POD_TEMPLATE,
  ReplicationController: workloads.REPLICATION_CONTROLLER,
  'apps/ControllerRevision': workloads.CONTROLLER_REVISION,
  'apps/DaemonSet': workloads.DAEMON_SET,
  'apps/Deployment': workloads.DEPLOYMENT,
  'apps/ReplicaSet': workloads.REPLICA_SET,
  'apps/StatefulSet': workloads.STATEFUL_SET,
  'autoscaling/HorizontalPodAutoscaler': AUTOSCALER,
  'autoscaling/Scale': workloads.SCALE,
  'batch/CronJob': workloads.CRON_JOB,
  'batch/Job': workloads.JOB,
  'policy/PodDisruptionBudget': workloads.DISRUPTION_BUDGET,

  ConfigMap: general.CONFIG_MAP,
  Event: general.EVENT,
  LimitRange: PLAIN,
  Namespace: general.NAMESPACE,
  Node: general.NODE,
  ResourceQuota: general.QUOTA,
  Secret: general.SECRET,
  ServiceAccount: general.SERVICE_ACCOUNT,
  'apiextensions.k8s.io/CustomResourceDefinition': PLAIN,
  'coordination.k8s.io/Lease': general.LEASE,
  'node.k8s.io/RuntimeClass': general.RUNTIME_CLASS,
  'rbac.authorization.k8s.io/ClusterRole': PLAIN,
  'rbac.authorization.k8s.io/ClusterRoleBinding': general.BINDING,
  'rbac.authorization.k8s.io/Role': PLAIN,
  'rbac.authorization.k8s.io/RoleBinding': general.BINDING,
  'scheduling.k8s.io/PriorityClass': general.PRIORITY_CLASS,

  Endpoints: network.ENDPOINTS,
  Service: network.SERVICE,
  'discovery.k8s.io/EndpointSlice': network.ENDPOINT_SLICE,
  'networking.k8s.io/Ingress': network.INGRESS,
  'networking.k8s.io/IngressClass': network.INGRESS_CLASS,
  'networking.k8s.io/NetworkPolicy': network.NETWORK_POLICY,

  PersistentVolume: storage.VOLUME,
  PersistentVolumeClaim: storage.CLAIM,
  'storage.k8s.io/CSIDriver': storage.CSI_DRIVER,
  'storage.k8s.io/StorageClass': storage.STORAGE_CLASS,
  'storage.k8s.io/VolumeAttributesClass': storage.ATTRIBUTES_CLASS,

  'admissionregistration.k8s.io/MutatingAdmissionPolicy': admission.MUTATING_POLICY,
  'admissionregistration.k8s.io/MutatingAdmissionPolicyBinding': admission.POLICY_BINDING,
  'admissionregistration.k8s.io/MutatingWebhookConfiguration': admission.WEBHOOKS,
  'admissionregistration.k8s.io/ValidatingAdmissionPolicy': admission.VALIDATING_POLICY,
  'admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding': admission.POLICY_BINDING,
  'admissionregistration.k8s.io/ValidatingWebhookConfiguration': admission.WEBHOOKS,
}

function caveatOn({ kind }: Resource, isModelled: boolean, { release }: Cluster): string | undefined {
  if (!isModelled) return `The columns of a ${kind} aren't modelled: the table has only names and times.`
  if (release.since(OLDEST_COMPARED)) return undefined
  return `The columns are those of 1.${OLDEST_COMPARED}. Older servers' tables weren't compared.`
}

/** `objects` are in the resource's version. */
export function tableOf(
  cluster: Cluster,
  resource: Resource,
  objects: KubeObject[],
): Pick<Response, 'table' | 'caveats'> {
  const { release, time: now } = cluster
  const known = resource.custom
    ? customColumns(declaredVersionOf(cluster, resource)?.additionalPrinterColumns)
    : own(COLUMNS, resource.id)
  const columns = (known ?? PLAIN).filter(
    ({ since = 0, through = Infinity }) => since <= release.minor && release.minor <= through,
  )
  const shown = resource.custom ? resource : ruleResourceOf(resource, release)
  const rows = objects
    .map((object) => convert(object, resource, shown, release))
    .map((object) => columns.map((one) => `${one.cell(object, { release, now }) ?? ''}`))
  const caveat = objects.length > 0 && caveatOn(resource, known !== undefined, cluster)
  return {
    table: { columns: columns.map(({ name, wide = false }) => ({ name, wide })), rows },
    caveats: caveat ? [caveat] : [],
  }
}
