// Puts the objects of a scenario's `cluster` there, before the first step.
import type { Step } from '../scenario/scenario.ts'
import type { Server } from '../server/request.ts'
import { isEmpty, isObject, type JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { fetchLive, type Attempt, type Call, type Performed } from './call.ts'
import { performEntries } from './kubectl/each-manifest.ts'
import { readManifests, type Entry } from './kubectl/manifests.ts'
import { create } from './kubectl/simple-verbs.ts'
import { store } from './store.ts'

/** What others need comes first, and what judges others comes last: all of them were there already. */
const RANKS = new Map([
  ['Namespace', -1],
  ['CustomResourceDefinition', -1],
  ['PriorityClass', -1],
  ['RuntimeClass', -1],
  ['ServiceAccount', -1],
  ['LimitRange', 1],
  ['ResourceQuota', 1],
  ['ValidatingAdmissionPolicyBinding', 2],
  ['MutatingAdmissionPolicyBinding', 2],
  ['ValidatingWebhookConfiguration', 2],
  ['MutatingWebhookConfiguration', 2],
])

const rankOf = (entry: Entry): number => ('manifest' in entry && RANKS.get(entry.manifest.kind)) || 0

const isFromLiveCluster = (manifest: JsonObject): boolean =>
  ['uid', 'resourceVersion', 'creationTimestamp'].some((key) => valueAt(manifest, ['metadata', key]))

/** An exported object is stored as it is. One that was written by hand is created, which checks it. */
async function put(call: Call, manifest: JsonObject): Promise<Attempt> {
  if (isFromLiveCluster(manifest) || (await fetchLive(call))) return store(call, manifest)
  const attempt = await create(call, manifest)
  const created = attempt.sent[0]?.response.object
  const { status } = manifest
  // A create drops the status, in which a quota has its usage. The server writes a CRD's status itself.
  const keepsStatus = isObject(status) && !isEmpty(status) && !call.address.resource.rules.settlesPasted
  return created && keepsStatus ? store(call, { ...created, status }) : attempt
}

/** One result for each object, in the order of the text. */
export async function fillCluster(server: Server, text: string): Promise<Performed[]> {
  const step: Step = { verb: 'create', submitted: text, validate: 'warn', separately: true }
  const entries = readManifests(step).toSorted((one, other) => rankOf(one) - rankOf(other))
  const performed = await performEntries(server, step, entries, put)
  return performed.sort((one, other) => one.source.line - other.source.line)
}
