// `helm upgrade --install`, from a render's objects to the release that Helm records.
import { aggregate } from '../../errors/field-error.ts'
import type { JsonObject } from '../../values/json.ts'
import { WHOLE_TEXT } from '../attempt.ts'
import type { Performed } from '../call.ts'
import { managersOf } from '../hand-over.ts'
import { addressKey, type HelmRelease, type ReleasedObject } from '../history.ts'
import { stillThere, type LiveObject } from '../prune.ts'
import type { Build, Obstacle } from './build.ts'
import { isKept } from './ownership.ts'
import { findAdopted, outdatedReleaseError, type Adopted } from './preflight.ts'
import { createAll, marked, placed, pruneAll, updateAll, type HelmRun, type Rollout } from './rollout.ts'
import { CLIENT_SIDE, HELM_MANAGER, SERVER_SIDE, SERVER_SIDE_ADOPTING } from './writers.ts'

export interface Upgrade extends Rollout {
  /** What kept Helm from writing anything. */
  obstacles: Obstacle[]
  /** The objects that the render lacks and that are still there: kept, or waiting on a refusal. */
  left: LiveObject[]
  /** Absent if Helm recorded nothing. */
  recorded?: HelmRelease
}

const NO_RECORD =
  "Helm's own record of the release isn't here, so it adopted this object as an install does. " +
  'A real upgrade patches against the last render, which removes the fields that this one lacks: give that render as what exists.'

const OLD_SERVER =
  "This release can't validate fields, so Helm may check the object against its CRD itself. That wasn't modelled."

/** Unless Helm 4 applied the object, how it is upgraded depends on the earlier render. */
function dependsOnRecord({ live }: Adopted, { version }: HelmRun): boolean {
  const managers = managersOf(live)
  const own = managers.filter(({ name }) => name === HELM_MANAGER)
  if (own.length === 0) return managers.length === 0
  return version === 3 || own.some(({ operation }) => operation === 'Update')
}

function addCaveats(run: HelmRun, performed: Performed[], adopted: Adopted[]): void {
  const unsure = new Set(
    adopted.filter((one) => dependsOnRecord(one, run)).map(({ object }) => addressKey(object.address)),
  )
  const checksItself = !run.server.release.enabled('ServerSideFieldValidation')
  for (const one of performed) {
    const caveats = [
      ...(one.address && unsure.has(addressKey(one.address)) ? [NO_RECORD] : []),
      ...(one.address?.resource.custom && checksItself ? [OLD_SERVER] : []),
    ]
    if (caveats.length > 0) one.caveats = [...(one.caveats ?? []), ...caveats]
  }
}

/** What each object is patched from. Helm compares an adopted object with the render itself. */
function originalsOf(run: HelmRun, current: HelmRelease | undefined, adopted: Adopted[]): Map<string, JsonObject> {
  const originals = new Map<string, JsonObject>()
  for (const { object } of adopted.toReversed()) originals.set(addressKey(object.address), marked(object, run))
  for (const object of current?.objects.toReversed() ?? []) originals.set(addressKey(object.address), placed(object))
  return originals
}

function writeObjects(
  run: HelmRun,
  objects: ReleasedObject[],
  current: HelmRelease | undefined,
  adopted: Adopted[],
): Promise<Rollout> {
  const writer = isServerSide(run, current) ? SERVER_SIDE : CLIENT_SIDE
  // Helm doesn't pass --force-conflicts on to an install that only creates.
  if (!current && adopted.length === 0)
    return createAll({ ...run, step: { ...run.step, force: false } }, writer, objects)
  const isHandingOver = !current && writer === SERVER_SIDE
  return updateAll(run, isHandingOver ? SERVER_SIDE_ADOPTING : writer, objects, originalsOf(run, current, adopted))
}

/** Helm 4 goes on patching a release that Helm 3 wrote last. */
const isServerSide = ({ version }: HelmRun, current: HelmRelease | undefined): boolean =>
  version === 4 && (current?.isServerSide ?? true)

export async function upgrade(run: HelmRun, { objects, obstacles }: Build, current?: HelmRelease): Promise<Upgrade> {
  const { server, step, version } = run
  const rendered = new Set(objects.map(({ address }) => addressKey(address)))
  const missing = await stillThere(
    server,
    current?.objects.filter(({ address }) => !rendered.has(addressKey(address))) ?? [],
  )
  const stopped = (error: string, at: Obstacle[] = []): Upgrade => ({
    performed: [],
    error,
    obstacles: at.length > 0 ? at : [{ source: WHOLE_TEXT, problem: { message: error } }],
    left: missing,
  })
  const record = (succeeded: boolean): HelmRelease => ({
    objects: !succeeded && current?.wasDeployed ? current.objects : objects,
    wasDeployed: succeeded || (current?.wasDeployed ?? false),
    isServerSide: isServerSide(run, current),
  })

  if (obstacles.length > 0) {
    const context = current ? '' : 'unable to build kubernetes objects from release manifest: '
    return stopped(context + aggregate(obstacles.map(({ problem }) => problem.message)), obstacles)
  }
  const outdated = current && (await outdatedReleaseError(run, current))
  if (outdated) return stopped(outdated)
  const adopted = await findAdopted(run, objects, current)
  if (!Array.isArray(adopted)) {
    const context = `${version === 3 ? 'Unable' : 'unable'} to continue with ${current ? 'update' : 'install'}`
    return stopped(`${context}: ${adopted.problem.message}`, [adopted])
  }
  if (version === 4 && step.force && !isServerSide(run, current)) {
    const error = 'invalid client update option(s): forceConflicts enabled when serverSideApply disabled'
    return { ...stopped(error), recorded: record(false) }
  }

  const written = await writeObjects(run, objects, current, adopted)
  addCaveats(run, written.performed, current ? [] : adopted)
  if (written.error) return { ...written, obstacles: [], left: missing, recorded: record(false) }
  const pruned = await pruneAll(
    run,
    missing.filter(({ live }) => !isKept(live)),
  )
  return {
    performed: [...written.performed, ...pruned.performed],
    error: pruned.error,
    obstacles: [],
    left: missing.filter(({ live }) => isKept(live)),
    recorded: record(!pruned.error),
  }
}
