// The scale subresource: a small Scale object that stands for its parent's replicas.
import { checkNotNegative } from '../checks/common.ts'
import { Field } from '../errors/field.ts'
import { clone, equal, isObject, type Json, type JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import { dnsSubdomain } from '../checks/names.ts'
import { conflict, invalid } from '../errors/refusal.ts'
import type { KubeObject, Resource, ScaleRules } from '../kinds/kind.ts'
import { checkMetadata } from '../kinds/shared/metadata.ts'
import { FieldSet } from '../ownership/field-set.ts'
import { isSameManager, readManagers, writeManagers, type Manager } from '../ownership/managers.ts'
import type { Scale } from '../schema/generated/types/autoscaling-v1.ts'
import { subjectOf, type Exchange } from './exchange.ts'
import { CLOCK_CAVEAT } from './responses.ts'

const REPLICAS = FieldSet.ofFields([['spec', 'replicas']])

const owns = ({ fields }: Manager, path: FieldSet): boolean => !fields.intersection(path).isEmpty

export function scaleOf(parent: KubeObject, rules: ScaleRules<KubeObject>, { apiVersion, kind }: Resource): Scale {
  const { name, namespace, uid, resourceVersion, creationTimestamp, managedFields } = parent.metadata
  const { replicas, statusReplicas, selector } = rules.read(parent)
  const owners = (readManagers(managedFields) ?? []).filter((manager) =>
    owns(manager, FieldSet.ofFields([rules.replicasPath])),
  )
  return {
    apiVersion,
    kind,
    metadata: {
      name,
      namespace,
      uid,
      resourceVersion,
      creationTimestamp,
      managedFields: writeManagers(owners.map((owner) => ({ ...owner, apiVersion, fields: REPLICAS }))),
    },
    spec: replicas ? { replicas } : {},
    status: { replicas: statusReplicas, ...(selector && { selector }) },
  }
}

/** The parent's managers after a write to its Scale. `takesNewcomers` adds the Scale's owners that the parent lacks. */
function parentManagers(parent: KubeObject, scale: Scale, path: FieldSet, takesNewcomers: boolean): Manager[] {
  const onParent = readManagers(parent.metadata.managedFields) ?? []
  const onScale = (readManagers(scale.metadata.managedFields) ?? []).filter((manager) => owns(manager, REPLICAS))
  // An updater is identified by its API version too. The Scale's differs, so the updater comes back as a second entry.
  const keeps = (manager: Manager): boolean =>
    owns(manager, path) && onScale.some((other) => isSameManager(manager, other))
  const newcomers = onScale.filter(
    (manager) => !onParent.some((other) => keeps(other) && isSameManager(manager, other)),
  )
  return [
    ...onParent.map((manager) => (keeps(manager) ? manager : { ...manager, fields: manager.fields.difference(path) })),
    ...(takesNewcomers ? newcomers : []).map((manager) => ({
      ...manager,
      apiVersion: parent.apiVersion ?? '',
      time: undefined,
      fields: path,
    })),
  ]
}

function noteOtherPaths(exchange: Exchange, { metadata }: KubeObject): void {
  const { resource } = exchange.request
  const differs = ({ apiVersion = '' }): boolean => {
    const path = resource.inVersion(apiVersion)?.rules.scale?.replicasPath
    return path !== undefined && !equal(path, resource.rules.scale?.replicasPath)
  }
  if (metadata.managedFields?.some(differs))
    exchange.caveat("An owner's API version keeps the replicas in another field. Which field it loses wasn't modelled.")
}

/** Sets a value, and makes the maps on the way to it. */
function setAt(object: JsonObject, [key, ...rest]: readonly (string | number)[], value: Json): void {
  if (key === undefined) return
  if (rest.length === 0) {
    object[key] = value
    return
  }
  const existing = object[key]
  const child = isObject(existing) ? existing : {}
  object[key] = child
  setAt(child, rest, value)
}

/** The server checks a Scale after mutating admission, which has left its replicas in `object`. */
export function checkScale(
  exchange: Exchange,
  object: KubeObject,
  { replicasPath }: ScaleRules<KubeObject>,
  scale: Scale,
  scaleResource: Resource,
): void {
  const { release, request } = exchange
  const root = Field.root(release)
  checkMetadata(scale.metadata, root.at('metadata'), dnsSubdomain)
  checkNotNegative(Number(valueAt(object, replicasPath)), root.at('spec', 'replicas'))
  if (root.errors.length > 0 && !request.resource.custom)
    throw invalid(subjectOf(scaleResource, request.name), root.errors, release)
  const { uid } = scale.metadata
  if (uid === undefined || uid === object.metadata.uid) return
  const subject = exchange.subject()
  throw conflict(
    { ...subject, plural: `${subject.plural}/scale` },
    `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${object.metadata.uid}`,
  )
}

/** A copy of the parent with the Scale's replicas and their owners. */
export function scaled(
  exchange: Exchange,
  parent: KubeObject,
  { replicasPath }: ScaleRules<KubeObject>,
  scale: Scale,
): KubeObject {
  noteOtherPaths(exchange, parent)
  const { release, request, trace } = exchange
  const object = clone(parent)
  setAt(object, replicasPath, scale.spec.replicas ?? 0)
  if (release.before(26) && equal(object, parent)) exchange.caveat(CLOCK_CAVEAT)
  object.metadata.resourceVersion = scale.metadata.resourceVersion ?? parent.metadata.resourceVersion
  trace.entries.length = 0
  trace.startFrom(parent)
  trace.record('patch', object, 'Set through the scale subresource.')
  if (release.since(22))
    object.metadata.managedFields = writeManagers(
      parentManagers(parent, scale, FieldSet.ofFields([replicasPath]), !request.resource.custom || release.since(26)),
    )
  trace.record('ownership', object)
  return object
}
