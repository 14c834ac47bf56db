// One file as one call of kubectl: finds each object's resource, and hands it to the verb.
import { pathSegment } from '../../checks/names.ts'
import type { Resource } from '../../kinds/kind.ts'
import { isValidatedByKubectl, type Step, type Verb } from '../../scenario/scenario.ts'
import type { Address, Server } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import type { Json, JsonObject } from '../../values/json.ts'
import { groupBy } from '../../values/lists.ts'
import { once } from '../../values/once.ts'
import { valueAt } from '../../values/path.ts'
import { attemptAt, unsent, WHOLE_TEXT } from '../attempt.ts'
import { gaveUp, type Attempt, type Call, type Performed } from '../call.ts'
import { findResource, withOptions } from '../connection.ts'
import { loadManifests } from './load-manifests.ts'
import type { Entry, Manifest, Source } from './manifests.ts'
import { withMetadata } from './simple-verbs.ts'

export type ManifestVerb = (call: Call, manifest: JsonObject) => Promise<Attempt>

const loadUnsendable = once(() => import('./unsendable.ts'))

export function metadataText(manifest: Json, key: string): string {
  const value = valueAt(manifest, ['metadata', key])
  return typeof value === 'string' ? value : ''
}

/** What keeps kubectl from making a URL of it. */
export function addressProblem({ name, namespace = '' }: Address, verb: Verb): string | undefined {
  if (pathSegment(namespace).length > 0)
    return `invalid namespace ${quote(namespace)}: [${pathSegment(namespace).join(' ')}]`
  if (verb === 'create') return undefined
  if (name === '') return 'resource name may not be empty'
  return pathSegment(name).length > 0
    ? `invalid resource name ${quote(name)}: [${pathSegment(name).join(' ')}]`
    : undefined
}

async function performOn(
  server: Server,
  step: Step,
  act: ManifestVerb,
  manifest: Manifest,
  source: Source,
  resource: Resource | undefined,
): Promise<Performed> {
  const name = metadataText(manifest, 'name')
  const stated = metadataText(manifest, 'namespace')
  const giveUp = (message: string): Performed => unsent(source, gaveUp({ message, line: source.line }), manifest)
  if (!resource) {
    const message = `resource mapping not found for name: ${quote(name)} namespace: ${quote(stated)} from "STDIN": no matches for kind ${quote(manifest.kind)} in version ${quote(manifest.apiVersion)}\nensure CRDs are installed first`
    const { unmapped } = await loadUnsendable()
    return unsent(source, await unmapped(server, step.verb, manifest, { message, line: source.line }), manifest)
  }
  if (!step.separately && resource.namespaced && step.namespace && stated && stated !== step.namespace)
    return giveUp(
      `the namespace from the provided object ${quote(stated)} does not match the namespace ${quote(step.namespace)}. You must pass '--namespace=${stated}' to perform this operation.`,
    )
  const address = { resource, name, namespace: resource.namespaced ? stated || step.namespace || 'default' : undefined }
  const problem = addressProblem(address, step.verb)
  if (problem) return giveUp((await loadUnsendable()).unaddressableText(problem, step.verb, address, manifest))
  const call = { server, step, address }
  return attemptAt(call, source, manifest, () => act(call, withMetadata(manifest, { namespace: address.namespace })))
}

function checksSchema({ release }: Server, { verb, validate = 'strict' }: Step, { path }: Source): boolean {
  if (validate !== 'strict' || release.before(25) || !isValidatedByKubectl(verb)) return false
  return path.length > 0 || !release.enabled('ServerSideFieldValidation')
}

async function withResources(
  server: Server,
  entries: { manifest: Manifest }[],
): Promise<{ manifest: Manifest; resource: Resource }[]> {
  const resources = await Promise.all(entries.map(({ manifest }) => findResource(server, manifest)))
  return entries.flatMap(({ manifest }, index) => (resources[index] ? [{ manifest, resource: resources[index] }] : []))
}

/** The position of the last entry that creates each namespace. */
function namespacePositions(entries: Entry[], { verb }: Step): Map<string, number> {
  const positions = new Map<string, number>()
  if (verb === 'store' || verb === 'delete') return positions
  for (const [index, entry] of entries.entries())
    if ('manifest' in entry && entry.manifest.apiVersion === 'v1' && entry.manifest.kind === 'Namespace')
      positions.set(metadataText(entry.manifest, 'name'), index)
  return positions
}

/** kubectl's own check of each document that the server won't check, by the document's index. */
function schemaChecker(server: Server, step: Step, entries: Entry[]): (source: Source) => Promise<string | undefined> {
  const byDocument = groupBy(entries, ({ source }) => source.document)
  const problems = new Map<number, string | undefined>()
  return async (source) => {
    const { document } = source
    if (checksSchema(server, step, source) && !problems.has(document)) {
      const { schemaProblem } = await import('./schema-check.ts')
      const siblings = byDocument.get(document)?.filter((entry) => 'manifest' in entry) ?? []
      problems.set(document, schemaProblem(await withResources(server, siblings)))
    }
    return problems.get(document)
  }
}

export async function performEntries(
  server: Server,
  step: Step,
  entries: Entry[],
  act: ManifestVerb,
): Promise<Performed[]> {
  const find = (entry: Entry): Promise<Resource | undefined> =>
    'manifest' in entry ? findResource(server, entry.manifest) : Promise.resolve(undefined)
  // One call learns the server's kinds once, before it writes anything.
  const known = step.separately ? undefined : await Promise.all(entries.map(find))
  const positions = namespacePositions(entries, step)
  const namespacesAhead = new Set(positions.keys())
  const connection = withOptions(server, { namespacesAhead })
  const schemaProblemAt = schemaChecker(server, step, entries)
  const performed: Performed[] = []
  for (const [index, entry] of entries.entries()) {
    const { source } = entry
    const message = await schemaProblemAt(source)
    if ('problem' in entry) {
      performed.push(unsent(source, gaveUp(entry.problem)))
      continue
    }
    const { manifest } = entry
    const name = metadataText(manifest, 'name')
    if (positions.get(name) === index) namespacesAhead.delete(name)
    if (message) performed.push(unsent(source, gaveUp({ message, line: source.line }), manifest))
    else {
      // An earlier object of the call may have changed a custom kind.
      const resource = known && !known[index]?.custom ? known[index] : await find(entry)
      performed.push(await performOn(connection, step, act, manifest, source, resource))
    }
  }
  return performed
}

export async function performManifests(server: Server, step: Step, act: ManifestVerb): Promise<Performed[]> {
  const entries = await loadManifests(server.release.since(25) ? step : { ...step, validate: 'ignore' })
  if (entries.length > 0) return performEntries(server, step, entries, act)
  return [unsent(WHOLE_TEXT, (await loadUnsendable()).nothingToSend(step.verb))]
}
