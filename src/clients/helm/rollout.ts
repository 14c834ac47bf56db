// Writes a revision's objects, and prunes those of the revision before.
import type { Step } from '../../scenario/scenario.ts'
import type { Server } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import type { JsonObject } from '../../values/json.ts'
import { attemptAt } from '../attempt.ts'
import { fetchLive, type Attempt, type Call, type Performed } from '../call.ts'
import { findResource } from '../connection.ts'
import { addressKey, isAccepted, type Pruning, type ReleasedObject } from '../history.ts'
import { withMetadata } from '../kubectl/simple-verbs.ts'
import { prune, type LiveObject } from '../prune.ts'
import type { HelmVersion } from './version.ts'
import { withMarks, type ReleaseName } from './ownership.ts'
import { failed, type Writer } from './writers.ts'

/** One call of `helm upgrade --install`. */
export interface HelmRun {
  server: Server
  step: Step
  version: HelmVersion
  release: ReleaseName
  /** The render's namespaces that Helm has yet to write. */
  namespacesAhead: Set<string>
}

export interface Rollout {
  /** In the order of writing. Helm may stop before the last object. */
  performed: Performed[]
  /** What Helm reports, if it fails. */
  error?: string
}

export const placed = ({ manifest, address }: ReleasedObject): JsonObject =>
  withMetadata(manifest, { namespace: address.namespace })

export const marked = (object: ReleasedObject, { release }: HelmRun): JsonObject => withMarks(placed(object), release)

async function write(run: HelmRun, object: ReleasedObject, act: (call: Call) => Promise<Attempt>): Promise<Performed> {
  const { server, step, namespacesAhead } = run
  const { manifest, origin } = object
  // The render may just have changed the object's CRD.
  const resource = (await findResource(server, manifest)) ?? object.address.resource
  const call = { server, step, address: { ...object.address, resource } }
  if (resource.id === 'Namespace') namespacesAhead.delete(call.address.name)
  return attemptAt(call, origin.source, manifest, () => act(call))
}

const errorsOf = (performed: Performed[]): string[] =>
  performed.filter((one) => !isAccepted(one)).map(({ message }) => message)

const AT_ONCE =
  'An install sends all objects of one kind at once, so it is up to chance which of two that compete comes first. Here they go in the order of the text.'

/** An object that the render holds twice, or that is refused a port, an address or quota that another has taken. */
function noteRaces(performed: Performed[]): void {
  const written = new Set<string>()
  for (const one of performed) {
    if (!one.address) continue
    const [key, kind] = [addressKey(one.address), one.address.resource.id]
    const isOutrun = written.has(kind) && /already allocated|exceeded quota/.test(one.message)
    if (isOutrun || written.has(key)) one.caveats = [AT_ONCE]
    if (isAccepted(one)) written.add(key).add(kind)
  }
}

/** An install that adopts nothing tries every object, whatever becomes of the others. */
export async function createAll(run: HelmRun, writer: Writer, objects: ReleasedObject[]): Promise<Rollout> {
  const performed: Performed[] = []
  for (const object of objects)
    performed.push(await write(run, object, (call) => writer.create(call, marked(object, run))))
  noteRaces(performed)
  const errors = errorsOf(performed)
  if (errors.length === 0) return { performed }
  if (run.version === 4) return { performed, error: errors.join('\n') }
  const heading = `${errors.length} ${errors.length === 1 ? 'error' : 'errors'} occurred:`
  return { performed, error: [heading, ...errors].join('\n\t* ') }
}

/** Helm goes on after an update that is refused, and stops at a create that is. `originals` are by `addressKey`. */
export async function updateAll(
  run: HelmRun,
  writer: Writer,
  objects: ReleasedObject[],
  originals: Map<string, JsonObject>,
): Promise<Rollout> {
  const performed: Performed[] = []
  for (const object of objects) {
    const { resource, name } = object.address
    const wanted = marked(object, run)
    let stopsOnFailure = true
    const one = await write(run, object, async (call) => {
      const live = await fetchLive(call)
      if (!live) return writer.create(call, wanted)
      // An object has no original only where the render holds it twice.
      const original = originals.get(addressKey(call.address)) ?? (run.version === 4 ? live : undefined)
      if (!original) return failed(`no ${resource.kind} with the name ${quote(name)} found`)
      stopsOnFailure = false
      return writer.update(call, { original, wanted, live })
    })
    performed.push(one)
    if (stopsOnFailure && !isAccepted(one))
      return { performed, error: one.existing ? one.message : `failed to create resource: ${one.message}` }
  }
  return { performed, error: errorsOf(performed).join(' && ') || undefined }
}

/** Helm 3 passes over a delete that is refused. */
export async function pruneAll({ server, step, version }: HelmRun, objects: LiveObject[]): Promise<Rollout> {
  const performed = (await prune(server, step, objects)).map((pruning): Pruning => {
    const [sent] = pruning.sent
    if (!sent?.response.refusal || version === 3) return { ...pruning, message: '' }
    const { resource, namespace = '', name } = sent.request
    const failure = `failed to delete resource namespace=${namespace}, name=${name}, kind=${resource.kind}`
    return { ...pruning, message: `${failure}: ${sent.response.refusal.message}` }
  })
  return { performed, error: errorsOf(performed).filter(Boolean).join(' && ') || undefined }
}
