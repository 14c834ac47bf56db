// Server-side apply, as far as the merged object with its managedFields.
import { clone, isObject, type JsonObject } from '../values/json.ts'
import { ANNOTATIONS_LIMIT, annotationsSize } from '../checks/labels.ts'
import { valueAt } from '../values/path.ts'
import { change } from '../provenance/reasons.ts'
import { badRequest, unexpected } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { apply, type Conflict } from '../ownership/apply.ts'
import { compare } from '../ownership/compare.ts'
import { conflictRefusal } from '../ownership/conflicts.ts'
import { fieldsOf } from '../ownership/fields-of.ts'
import { configurationText, LAST_APPLIED, lastAppliedText, withLastApplied } from '../ownership/last-applied.ts'
import { readManagers, writeManagers, type Manager } from '../ownership/managers.ts'
import { trackUpdate, type Tracking } from '../ownership/track.ts'
import { typeProblem } from '../ownership/type-check.ts'
import { typeName } from '../schema/resources.ts'
import { readJson } from '../yaml/read-json.ts'
import type { Exchange } from './exchange.ts'
import { managerOf, trackedBlank, trackedLive, trackingFor } from './field-management.ts'
import { readObject } from './read-body.ts'

/** The manager for which the server eases the move from client-side apply. */
const KUBECTL = 'kubectl'

/** A field that still has the value of the last client-side apply is kubectl's own, whoever is listed for it. */
function beyondLastApplied(
  conflicts: Conflict[],
  live: JsonObject,
  { shape, release, apiVersion }: Tracking,
): Conflict[] {
  const read = readJson(lastAppliedText(live) ?? '')
  if (
    !('value' in read) ||
    valueAt(read.value, ['apiVersion']) !== apiVersion ||
    typeProblem(read.value, shape, release, false)
  )
    return conflicts
  const { written, removed } = compare(read.value, live, shape)
  const unchanged = fieldsOf(read.value, shape).difference(written).difference(removed)
  return conflicts
    .map(({ manager, fields }) => ({ manager, fields: fields.difference(unchanged) }))
    .filter(({ fields }) => !fields.isEmpty)
}

function refreshLastApplied({ metadata: { annotations } }: KubeObject, configuration: JsonObject): void {
  if (!annotations?.[LAST_APPLIED]) return
  const bare = lastAppliedText(configuration) === undefined ? configuration : withLastApplied(configuration, undefined)
  change(
    annotations,
    LAST_APPLIED,
    configurationText(bare),
    'The server keeps this annotation current for the manager "kubectl".',
  )
  if (annotationsSize(annotations) > ANNOTATIONS_LIMIT) delete annotations[LAST_APPLIED]
}

function managersBefore(
  exchange: Exchange,
  view: Resource,
  live: KubeObject | undefined,
  tracking: Tracking,
): Manager[] {
  const managers = readManagers(live?.metadata.managedFields) ?? []
  if (managers.length > 0 || !live) return managers
  const unknownWriter = { ...managerOf(exchange, view, 'Update'), name: 'before-first-apply' }
  return trackUpdate(trackedBlank(view, exchange), trackedLive(live, view), [], unknownWriter, tracking)
}

export function applyConfiguration(exchange: Exchange, view: Resource, live: KubeObject | undefined): KubeObject {
  const { request, release, trace } = exchange
  const configuration = isObject(request.body) ? request.body : {}
  const sentType = typeName(configuration as { apiVersion: string; kind: string })
  if (configuration.apiVersion !== view.apiVersion && release.before(26))
    throw badRequest(
      `Incorrect version specified in apply patch. Specified patch version: ${configuration.apiVersion as string}, expected: ${view.apiVersion}`,
    )
  if (sentType !== typeName(view)) throw badRequest(`invalid object type: ${sentType}`)
  if (Array.isArray(valueAt(configuration, ['metadata', 'managedFields'])))
    throw badRequest('metadata.managedFields must be nil').at(['metadata', 'managedFields'])
  const about = release.since(23) ? ` (${request.namespace ?? ''}/${request.name}; ${sentType})` : ''
  const current = live ? trackedLive(live, view) : trackedBlank(view, exchange)
  const tracking = trackingFor(exchange, view)
  // A struct that misfits has lost its managedFields.
  const mayMisfit = view.custom || release.before(29) || (live && !live.metadata.managedFields)
  const liveProblem = mayMisfit ? typeProblem(current, view.shape, release, release.since(29)) : undefined
  if (liveProblem && !live?.metadata.managedFields)
    throw unexpected(
      `failed to create manager for existing fields: failed to convert new object${about || ` (${sentType})`} to smd typed: ${liveProblem}`,
    )
  const problem = typeProblem(configuration, view.shape, release, false)
  if (problem?.startsWith('errors:'))
    exchange.caveat('The server lists several type errors in no fixed order, and may stop before the last.')
  if (problem) throw unexpected(`failed to create typed patch object${about}: ${problem}`)
  if (liveProblem) throw unexpected(`failed to create typed live object${about}: ${liveProblem}`)

  const applied = apply(
    current,
    configuration,
    managersBefore(exchange, view, live, tracking),
    managerOf(exchange, view, 'Apply'),
    tracking,
  )
  if (applied.leftNull && release.since(35))
    exchange.caveat(
      "This apply empties a map or a list, which upstream then makes null. That wasn't compared: the servers of 1.35 and 1.36 at hand were OpenShift's, which keep it empty.",
    )
  const isKubectl = request.fieldManager === KUBECTL && release.since(19)
  const conflicts = request.force
    ? []
    : isKubectl && applied.conflicts.length > 0
      ? beyondLastApplied(applied.conflicts, current, tracking)
      : applied.conflicts
  trace.startFrom(live ? current : configuration)
  if (live) trace.recordFinal('apply', applied.object)
  if (conflicts.length > 0) throw conflictRefusal(conflicts, release)
  // An apply that changes nothing isn't defaulted either, which shows where a version has defaults of its own.
  const isIdle = view.custom && live !== undefined && applied.object === current
  const object = isIdle
    ? clone(live)
    : readObject(exchange, view, applied.object, {
        reader: 'converter',
        refuse: (message) =>
          unexpected(
            `failed to convert new object${about} to proper version: unable to convert unstructured object to ${sentType}: ${message}`,
          ),
      })
  if (isKubectl) refreshLastApplied(object, configuration)
  exchange.sharesOldAnnotations = release.before(23) && applied.object === current && view === request.resource
  object.metadata.managedFields = writeManagers(applied.managers)
  trace.record('ownership', object)
  return object
}
