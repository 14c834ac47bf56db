// kubectl's own `--prune`. Unlike a step's `prune`, it goes by a list of kinds and by the last-applied annotation.
import { lastAppliedText } from '../../../ownership/last-applied.ts'
import type { Resource } from '../../../kinds/kind.ts'
import type { Step } from '../../../scenario/scenario.ts'
import { typeName } from '../../../schema/resources.ts'
import type { Address, Server } from '../../../server/request.ts'
import { quote } from '../../../values/go-text.ts'
import type { Performed } from '../../call.ts'
import { findResource } from '../../connection.ts'
import { addressKey, isAccepted, type Pruning, type StepResult, type WrittenObject } from '../../history.ts'
import { pruneOne, withPruning, type LiveObject } from '../../prune.ts'
import { typeLabel } from '../terminal.ts'
import type { DeleteRequest } from './delete.ts'
import { CommandError } from './failure.ts'
import { textAt } from './objects.ts'

export interface PruneOptions {
  kinds: Resource[]
  hasAllowlist: boolean
  labelSelector?: string
  deletion: DeleteRequest
}

const inGroup = (apiVersion: string, kinds: string): string[] => kinds.split(' ').map((kind) => `${apiVersion}/${kind}`)

/** In the order of pruning. */
const DEFAULT_KINDS = [
  ...inGroup('core/v1', 'ConfigMap Endpoints PersistentVolumeClaim Pod ReplicationController Secret Service'),
  ...inGroup('batch/v1', 'Job CronJob'),
  'networking.k8s.io/v1/Ingress',
  ...inGroup('apps/v1', 'DaemonSet Deployment ReplicaSet StatefulSet'),
  ...inGroup('core/v1', 'Namespace PersistentVolume'),
]

const DEFAULT_KINDS_REMARK =
  'Deprecated: kubectl apply will no longer prune non-namespaced resources by default when used with the --namespace flag in a future release. To preserve the current behaviour, list the resources you want to target explicitly in the --prune-allowlist flag.'

const MOST_NAMED = 5

async function kindNamed(server: Server, word: string): Promise<Resource> {
  const [group = '', version, kind, extra] = word.split('/')
  if (version === undefined || kind === undefined || extra !== undefined)
    throw new CommandError(`invalid GroupVersionKind format: ${word}, please follow <group/version/kind>`)
  const apiVersion = group === 'core' || group === '' ? version : `${group}/${version}`
  const resource = await findResource(server, { apiVersion, kind })
  if (!resource) throw new CommandError(`no matches for kind ${quote(kind)} in version ${quote(apiVersion)}`)
  return resource
}

/** Those of `--prune-allowlist`, or else kubectl's own. */
export async function kindsToPrune(server: Server, allowlist: string[] = DEFAULT_KINDS): Promise<Resource[]> {
  const kinds: Resource[] = []
  for (const word of allowlist) kinds.push(await kindNamed(server, word))
  return kinds
}

/** kubectl looks in the namespaces of the applied objects alone, and then among those that have none. */
async function unapplied(
  server: Server,
  performed: Performed[],
  { kinds, labelSelector }: PruneOptions,
): Promise<{ found: Omit<LiveObject, 'origin'>[]; warnings: Set<string> }> {
  const applied = performed.flatMap(({ address }) => address ?? [])
  const seen = new Set(applied.map(addressKey))
  const found: Omit<LiveObject, 'origin'>[] = []
  const warnings = new Set<string>()
  for (const namespace of [...new Set(applied.flatMap((address) => address.namespace ?? [])), undefined]) {
    for (const resource of kinds.filter(({ namespaced }) => namespaced === (namespace !== undefined))) {
      const response = await server.handle({ method: 'LIST', resource, namespace, labelSelector })
      for (const warning of response.warnings) warnings.add(warning)
      for (const live of response.items ?? []) {
        const address = { resource, namespace, name: textAt(live, 'metadata', 'name') }
        if (lastAppliedText(live) !== undefined && !seen.has(addressKey(address))) found.push({ address, live })
        seen.add(addressKey(address))
      }
    }
  }
  return { found, warnings }
}

function sparedCaveat(spared: Address[]): string {
  const names = spared.slice(0, MOST_NAMED).map(({ resource, name }) => `${typeLabel(resource)}/${name}`)
  const more = spared.length > MOST_NAMED ? ` and ${spared.length - MOST_NAMED} more` : ''
  return `kubectl would also prune ${names.join(', ')}${more}. Here only the existing objects, or those of the step before, are pruned.`
}

/** kubectl stops at the first delete that is refused. */
async function deleteAll(
  server: Server,
  step: Step,
  objects: LiveObject[],
  deletion: DeleteRequest,
): Promise<Pruning[]> {
  const pruned: Pruning[] = []
  for (const object of objects) {
    const pruning = await pruneOne(server, step, object, deletion)
    const refusal = pruning.sent[0]?.response.refusal
    if (refusal) {
      const { resource } = object.address
      const scope = resource.namespaced ? 'namespaced' : 'nonNamespaced'
      const message = `error: error pruning ${scope} object ${typeName(resource)}: ${refusal.message}`
      return [...pruned, { ...pruning, message }]
    }
    pruned.push(pruning)
  }
  return pruned
}

export async function pruneAsKubectl(
  server: Server,
  step: Step,
  performed: Performed[],
  prunable: WrittenObject[],
  options: PruneOptions,
): Promise<StepResult> {
  const origins = new Map(prunable.map(({ address, origin }) => [addressKey(address), origin]))
  const objects: LiveObject[] = []
  const spared: Address[] = []
  const { found, warnings } = await unapplied(server, performed, options)
  for (const object of found) {
    const origin = origins.get(addressKey(object.address))
    if (origin) objects.push({ ...object, origin })
    else spared.push(object.address)
  }
  if (!performed.every(isAccepted)) return withPruning(server, step, performed, objects)
  const [first] = performed
  if (first) {
    const remarks = [
      ...(options.hasAllowlist ? [] : [DEFAULT_KINDS_REMARK]),
      ...[...warnings].map((text) => `Warning: ${text}`),
    ]
    first.remarks = [...(first.remarks ?? []), ...remarks]
    if (spared.length > 0) first.caveats = [...(first.caveats ?? []), sparedCaveat(spared)]
  }
  return { performed: [...performed, ...(await deleteAll(server, step, objects, options.deletion))] }
}
