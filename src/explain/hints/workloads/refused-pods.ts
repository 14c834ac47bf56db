// A workload that is accepted while its Pods will be refused. Its template is sent through admission as a Pod.
import type { Write } from '../../../engine/write.ts'
import { errorText } from '../../../errors/field-error.ts'
import type { Step } from '../../../scenario/scenario.ts'
import { jsonText } from '../../../values/go-text.ts'
import type { Json, JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { code } from '../../words.ts'
import { sourceOfRefusal } from '../admission/refusals.ts'
import { hint, isRefusedAs } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { itemsAt, keysAt, mappingAt, textAt } from '../lookup.ts'
import type { Accepted } from '../situation.ts'
import { templatePathOf } from './templates.ts'

/** Of a new workload's replicas, so many are created to see whether all fit into a quota. */
const MOST_PODS = 10
const LONGEST_QUOTE = 400

const CONTROLLERS: Record<string, string> = {
  Deployment: 'replicaset',
  ReplicaSet: 'replicaset',
  ReplicationController: 'replication',
  StatefulSet: 'statefulset',
  DaemonSet: 'daemon-set',
  Job: 'job',
  CronJob: 'job',
}

const POD_MAKERS: Record<string, string> = { Deployment: 'its ReplicaSet', CronJob: 'its Jobs' }

function podOf({ result, address, cluster }: Accepted, template: Path): JsonObject {
  const spec = { ...mappingAt(result, [...template, 'spec']) }
  const claims = itemsAt(result, ['spec', 'volumeClaimTemplates']).map((claim) => textAt(claim, ['metadata', 'name']))
  const isOwnVolume = (volume: Json): boolean => !claims.includes(textAt(volume, ['name']))
  spec.volumes = [
    ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: name } })),
    ...itemsAt(spec, ['volumes']).filter(isOwnVolume),
  ]
  // A manifest's ServiceAccount is mostly made elsewhere, so one that the scenario lacks says nothing.
  if (!cluster.get('ServiceAccount', textAt(spec, ['serviceAccountName']) ?? '', address.namespace)) {
    delete spec.serviceAccountName
    delete spec.serviceAccount
  }
  const { labels, annotations } = mappingAt(result, [...template, 'metadata'])
  return { apiVersion: 'v1', kind: 'Pod', metadata: { generateName: `${address.name}-`, labels, annotations }, spec }
}

/** The server enforces a quota once its controller has filled in the status. Nothing in use is the mildest case. */
function quotasInForce(situation: Accepted): Step[] {
  const { cluster, address } = situation
  return cluster
    .list('ResourceQuota', address.namespace)
    .filter((quota) => keysAt(quota, ['status', 'hard']).length === 0)
    .map((quota) => {
      const hard = mappingAt(quota, ['spec', 'hard'])
      const used = Object.fromEntries(Object.keys(hard).map((name) => [name, '0']))
      const target = {
        apiVersion: 'v1',
        kind: 'ResourceQuota',
        name: quota.metadata.name ?? '',
        namespace: address.namespace,
      }
      return { verb: 'merge-patch', subresource: 'status', target, submitted: jsonText({ status: { hard, used } }) }
    })
}

/** An update's old pods are counted in the quota already, and go as the new ones come. */
function podCount({ existing, result, cluster, address }: Accepted): number {
  const hasQuota = cluster.list('ResourceQuota', address.namespace).length > 0
  return existing || !hasQuota
    ? 1
    : Math.max(1, Math.min(Number(valueAt(result, ['spec', 'replicas']) ?? 1), MOST_PODS))
}

function reasonOf({ refusal, release }: Write): string {
  const [error] = refusal?.errors ?? []
  // The rest of the message starts after the Pod's made-up name.
  const text = error ? errorText(error, release) : (refusal?.message ?? '').replace(/^pods? "[^"]*" is \w+: /i, '')
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text
}

function fateOf(refused: Write): string {
  if (refused.document > 0) return `only ${refused.document} of its Pods can be created`
  const facts = { write: refused }
  return isRefusedAs(facts, 'no-priority-class') || isRefusedAs(facts, 'no-runtime-class')
    ? "its Pods are refused unless your cluster has the class that they name, which this one doesn't"
    : 'a Pod made from its template is refused'
}

export async function explainRefusedPods(situation: Accepted): Promise<Hint[]> {
  const { kind, address } = situation
  const template = templatePathOf(situation)
  if (!template) return []
  const count = podCount(situation)
  const items = Array.from({ length: count }, () => podOf(situation, template))
  const creation: Step = {
    verb: 'create',
    namespace: address.namespace,
    as: `system:serviceaccount:kube-system:${CONTROLLERS[kind]}-controller`,
    validate: 'ignore',
    submitted: jsonText({ apiVersion: 'v1', kind: 'List', items }),
  }
  const writes = await situation.trials.allAfter(...quotasInForce(situation), creation)
  const refused = writes.find(({ refusal }) => refusal)
  if (!refused) return []
  const place = situation.place([...template, ...(refused.refusal?.paths[0] ?? ['spec'])])
  const said = `The ${kind} is stored, but ${fateOf(refused)}: ${code(reasonOf(refused))}.`
  const where = `That shows only later, in the events of ${POD_MAKERS[kind] ?? `the ${kind}`}.`
  return [hint(place, [said, where], undefined, sourceOfRefusal(situation, refused))]
}
