// One step as one call of kubectl: finds each object's resource, and hands it to the verb.
import { quote } from '../field/go-text.ts'
import type { Json, JsonObject } from '../field/json.ts'
import { pathSegment } from '../field/names.ts'
import { valueAt } from '../field/path.ts'
import type { Resource } from '../kinds/kind.ts'
import { isPatchVerb, type Step, type Target, type Verb } from '../scenario/scenario.ts'
import type { Cluster } from '../server/cluster.ts'
import { discover } from '../server/handle.ts'
import { addInitialObjects } from '../server/paste.ts'
import type { Address } from '../server/request.ts'
import { gaveUp, type Attempt, type Call } from './call.ts'
import { clientSideApply } from './client-side-apply.ts'
import { readManifests, readPatch, type Entry, type Manifest, type Source } from './manifests.ts'
import { patch } from './patch.ts'
import { schemaProblem } from './schema-check.ts'
import { serverSideApply } from './server-side-apply.ts'
import { create, put, remove, replace, store, withMetadata } from './simple-verbs.ts'

export interface Performed extends Attempt {
  source: Source
  /** The manifest or patch as kubectl read it. */
  submitted?: Json
  /** Absent where kubectl found no such kind. */
  address?: Address
  /** As a GET returned it before; null if there was none. */
  existing: JsonObject | null
  /** As a GET returns it afterwards; null if there is none. */
  current: JsonObject | null
}

const MANIFEST_VERBS: Partial<Record<Verb, (call: Call, manifest: JsonObject) => Promise<Attempt>>> = {
  store,
  create,
  replace,
  put,
  apply: clientSideApply,
  'server-side-apply': serverSideApply,
  delete: remove,
}
const WHOLE_TEXT: Source = { document: 0, line: 1, path: [] }

const unsent = (source: Source, attempt: Attempt, submitted?: Json): Performed => ({
  ...attempt,
  source,
  submitted,
  existing: null,
  current: null,
})

function metadataText(manifest: Json, key: string): string {
  const value = valueAt(manifest, ['metadata', key])
  return typeof value === 'string' ? value : ''
}

async function attemptAt(call: Call, source: Source, submitted: Json, act: () => Promise<Attempt>): Promise<Performed> {
  const { cluster, address } = call
  await address.resource.rules.loadFor?.(submitted)
  addInitialObjects(cluster, address)
  const existing = cluster.fetch(address) ?? null
  const attempt = await act()
  const last = attempt.sent.at(-1)?.response
  const current = last ? (last.refusal ? existing : (last.object ?? null)) : (cluster.fetch(address) ?? null)
  return { ...attempt, source, submitted, address, existing, current }
}

/** What keeps kubectl from making a URL of it. */
function addressProblem({ name, namespace = '' }: Address, verb: Verb): string | undefined {
  if (pathSegment(namespace).length > 0)
    return `invalid namespace ${quote(namespace)}: [${pathSegment(namespace).join(' ')}]`
  if (verb === 'create') return undefined
  if (name === '') return 'resource name may not be empty'
  return pathSegment(name).length > 0
    ? `invalid resource name ${quote(name)}: [${pathSegment(name).join(' ')}]`
    : undefined
}

function performOn(
  cluster: Cluster,
  step: Step,
  manifest: Manifest,
  source: Source,
  resource: Resource | undefined,
): Promise<Performed> | Performed {
  const [name, stated] = [metadataText(manifest, 'name'), metadataText(manifest, 'namespace')]
  const giveUp = (message: string): Performed => unsent(source, gaveUp({ message, line: source.line }), manifest)
  if (!resource)
    return giveUp(
      `resource mapping not found for name: ${quote(name)} namespace: ${quote(stated)} from "STDIN": no matches for kind ${quote(manifest.kind)} in version ${quote(manifest.apiVersion)}\nensure CRDs are installed first`,
    )
  if (resource.namespaced && step.namespace && stated && stated !== step.namespace)
    return giveUp(
      `the namespace from the provided object ${quote(stated)} does not match the namespace ${quote(step.namespace)}. You must pass '--namespace=${stated}' to perform this operation.`,
    )
  const address = { resource, name, namespace: resource.namespaced ? stated || step.namespace || 'default' : undefined }
  const problem = addressProblem(address, step.verb)
  if (problem) return giveUp(problem)
  const call = { cluster, step, address }
  return attemptAt(call, source, manifest, () =>
    MANIFEST_VERBS[step.verb]!(call, withMetadata(manifest, { namespace: address.namespace })),
  )
}

function namespacesIn(entries: Entry[], { verb }: Step): Set<string> {
  const manifests =
    verb === 'store' || verb === 'delete'
      ? []
      : entries.flatMap((entry) => ('manifest' in entry ? [entry.manifest] : []))
  return new Set(
    manifests
      .filter(({ apiVersion, kind }) => apiVersion === 'v1' && kind === 'Namespace')
      .map((manifest) => metadataText(manifest, 'name')),
  )
}

function checksSchema({ release }: Cluster, { verb, validate = 'strict' }: Step, { path }: Source): boolean {
  if (validate !== 'strict' || release.before(25) || verb === 'store' || verb === 'put' || verb === 'delete')
    return false
  return path.length > 0 || !release.enabled('ServerSideFieldValidation')
}

async function withResources(
  cluster: Cluster,
  entries: { manifest: Manifest }[],
): Promise<{ manifest: Manifest; resource: Resource }[]> {
  const resources = await Promise.all(
    entries.map(({ manifest }) => discover(cluster, manifest.apiVersion, manifest.kind)),
  )
  return entries.flatMap(({ manifest }, index) => (resources[index] ? [{ manifest, resource: resources[index] }] : []))
}

async function performManifests(cluster: Cluster, step: Step): Promise<Performed[]> {
  const entries = readManifests(cluster.release.since(25) ? step : { ...step, validate: 'ignore' })
  if (entries.length === 0)
    return [unsent(WHOLE_TEXT, gaveUp({ message: `no objects passed to ${step.verb.replace('server-side-', '')}` }))]
  const find = (entry: Entry): Promise<Resource | undefined> =>
    'manifest' in entry ? discover(cluster, entry.manifest.apiVersion, entry.manifest.kind) : Promise.resolve(undefined)
  // One call learns the server's kinds once, before it writes anything.
  const known = step.separately ? undefined : await Promise.all(entries.map(find))
  const namespaces = namespacesIn(entries, step)
  const performed: Performed[] = []
  const problems = new Map<number, string | undefined>()
  for (const [index, entry] of entries.entries()) {
    const { source } = entry
    if (namespaces.size > 0) cluster.namespacesAhead = namespacesIn(entries.slice(index + 1), step)
    if (checksSchema(cluster, step, source) && !problems.has(source.document)) {
      const siblings = entries.filter((other) => other.source.document === source.document && 'manifest' in other)
      problems.set(source.document, schemaProblem(await withResources(cluster, siblings as { manifest: Manifest }[])))
    }
    const message = problems.get(source.document)
    if ('problem' in entry) performed.push(unsent(source, gaveUp(entry.problem)))
    else if (message) performed.push(unsent(source, gaveUp({ message, line: source.line }), entry.manifest))
    else
      performed.push(
        await performOn(cluster, step, entry.manifest, source, known && !known[index] ? undefined : await find(entry)),
      )
  }
  return performed
}

async function performPatch(cluster: Cluster, step: Step, target: Target | undefined): Promise<Performed> {
  const read = readPatch(step.submitted)
  if ('problem' in read) return unsent(WHOLE_TEXT, gaveUp(read.problem))
  const giveUp = (message: string): Performed => unsent(WHOLE_TEXT, gaveUp({ message }), read.body)
  if (!target) return giveUp('a patch needs an object to change: give a target, or an existing object')
  const resource = await discover(cluster, target.apiVersion, target.kind)
  if (!resource) return giveUp(`the server doesn't have a resource type ${quote(target.kind)}`)
  const address = {
    resource,
    name: target.name,
    namespace: resource.namespaced ? target.namespace || step.namespace || 'default' : undefined,
  }
  const problem = addressProblem(address, step.verb)
  const call = { cluster, step, address }
  return problem ? giveUp(problem) : attemptAt(call, WHOLE_TEXT, read.body, () => patch(call, read))
}

/** Changes the cluster. `lastWritten` is a patch's target where the step names none. */
export async function perform(cluster: Cluster, step: Step, lastWritten: Target | undefined): Promise<Performed[]> {
  return isPatchVerb(step.verb)
    ? [await performPatch(cluster, step, step.target ?? lastWritten)]
    : performManifests(cluster, step)
}
