import { Printed } from '../errors/field-error.ts'
import { Field } from '../errors/field.ts'
import { quote } from '../values/go-text.ts'
import { clone, equal } from '../values/json.ts'
import { pathSegment } from '../checks/names.ts'
import { change } from '../provenance/reasons.ts'
import { conflict, invalid, unexpected } from '../errors/refusal.ts'
import type { KubeObject, Resource, UpdateRules } from '../kinds/kind.ts'
import { checkBasicMetadata, checkBasicMetadataUpdate } from '../kinds/shared/metadata.ts'
import { mutatingAdmission, reviewOf, validatingAdmission } from './admit.ts'
import { encodedOnce } from './cluster.ts'
import type { Exchange } from './exchange.ts'
import { tracked, trackedLive } from './field-management.ts'
import { persist } from './persist.ts'
import { CLOCK_CAVEAT } from './responses.ts'
import { convert } from './versions.ts'

export function parseResourceVersion(text = '0'): bigint {
  if (!/^\d+$/.test(text))
    throw unexpected(`strconv.ParseUint: parsing ${quote(text)}: invalid syntax`).at(['metadata', 'resourceVersion'])
  if (BigInt(text) >= 2n ** 64n) throw unexpected(`strconv.ParseUint: parsing ${quote(text)}: value out of range`)
  return BigInt(text)
}

function checkResourceVersion({ metadata }: KubeObject, old: KubeObject, exchange: Exchange): void {
  if (metadata.resourceVersion === old.metadata.resourceVersion) return
  const sent = parseResourceVersion(metadata.resourceVersion)
  if (sent !== 0n && `${sent}` !== old.metadata.resourceVersion)
    throw conflict(
      exchange.subject(),
      'the object has been modified; please apply your changes to the latest version and try again',
    ).at(['metadata', 'resourceVersion'])
  if (sent === 0n && exchange.ruleResource.rules.needsResourceVersion) {
    const root = Field.root(exchange.release)
    const subject = exchange.subject()
    root.at('metadata', 'resourceVersion').invalid(new Printed('0', '0x0'), 'must be specified for an update')
    throw invalid({ ...subject, kind: subject.plural }, root.errors, exchange.release)
  }
  change(
    metadata,
    'resourceVersion',
    old.metadata.resourceVersion,
    'Without a resourceVersion the write is made onto the latest one.',
  )
}

function differsInTimesAlone(object: KubeObject, old: KubeObject, resource: Resource): boolean {
  const { generation, managedFields } = old.metadata
  const timeless = ({ metadata }: KubeObject): unknown =>
    metadata.managedFields?.map((entry) => ({ ...entry, time: undefined }))
  if (object.metadata.generation !== generation || equal(object.metadata.managedFields, managedFields)) return false
  if (!equal(timeless(object), timeless(old))) return false
  const withOldTimes = { ...object, metadata: { ...object.metadata, managedFields } }
  // Only a custom object tells an empty list or map from an absent one.
  const comparable = resource.custom ? withOldTimes : resource.codec.throughStorage(withOldTimes)
  return equal(resource.codec.encode(comparable), encodedOnce(old, resource))
}

/** From 1.25 a write that would change nothing but the times in managedFields leaves the times unchanged too. */
function keepTimesIfUnchanged(object: KubeObject, old: KubeObject, exchange: Exchange): void {
  if (!differsInTimesAlone(object, old, exchange.ruleResource)) return
  if (exchange.release.since(25)) object.metadata.managedFields = clone(old.metadata.managedFields)
  else exchange.caveat(CLOCK_CAVEAT)
}

/** An apply that changes nothing goes on with the stored object, so a lossy version can't disturb it. */
function inRuleVersion(decoded: KubeObject, stored: KubeObject, exchange: Exchange): KubeObject {
  const { cluster, request, ruleResource, release, trace } = exchange
  const converted = convert(decoded, request.resource, ruleResource, release)
  if (converted === decoded) return decoded
  const live = request.format === 'apply' ? cluster.read(request) : undefined
  const changesNothing = live && equal(tracked(decoded, request.resource), trackedLive(live, request.resource))
  const object = changesNothing ? { ...clone(stored), metadata: converted.metadata } : converted
  trace.record('conversion', object)
  return object
}

function carryMetadata({ metadata }: KubeObject, { metadata: old }: KubeObject): void {
  const kept = 'Kept from the existing object: only the server sets this.'
  change(metadata, 'generation', old.generation, kept)
  change(metadata, 'uid', metadata.uid ?? old.uid, kept)
  change(metadata, 'creationTimestamp', old.creationTimestamp ?? metadata.creationTimestamp, kept)
  change(metadata, 'deletionTimestamp', old.deletionTimestamp ?? metadata.deletionTimestamp, kept)
  change(
    metadata,
    'deletionGracePeriodSeconds',
    metadata.deletionGracePeriodSeconds ?? old.deletionGracePeriodSeconds,
    kept,
  )
}

function rulesFor(exchange: Exchange): UpdateRules<KubeObject> {
  const { subresource, ruleResource } = exchange
  if (!subresource || subresource === 'scale') return { ...ruleResource.rules, ...exchange.checks }
  const rules = ruleResource.rules.subresources?.[subresource]
  if (!rules) exchange.caveat(`The rules of the ${subresource} subresource of a ${ruleResource.kind} aren't modelled.`)
  return rules ?? {}
}

/** Takes a decoded object with its managedFields from admission to storage, over the one that is there. */
export function updateObject(
  exchange: Exchange,
  decoded: KubeObject,
  checkMutated?: (object: KubeObject) => void,
): void {
  const { cluster, release, request, ruleResource, trace } = exchange
  const rules = rulesFor(exchange)
  const stored = cluster.read({ ...exchange.address, resource: ruleResource })!
  const object = inRuleVersion(decoded, stored, exchange)
  const { annotations } = decoded.metadata
  const old = exchange.sharesOldAnnotations ? { ...object, metadata: { ...stored.metadata, annotations } } : stored
  const review = reviewOf(exchange, 'update', object, old)
  mutatingAdmission(exchange, review)
  checkMutated?.(object)
  const allocatesFirst = ruleResource.rules.allocatesFirst?.(release)
  if (!allocatesFirst) checkResourceVersion(object, old, exchange)
  carryMetadata(object, old)
  trace.record('metadata', object)
  if (ruleResource.rules.allocate && !request.subresource) {
    ruleResource.rules.allocate(object, old, exchange)
    trace.record('allocation', object)
  }
  if (allocatesFirst) checkResourceVersion(object, old, exchange)
  rules.prepareUpdate?.(object, old, exchange)
  trace.record('preparation', object)

  const root = Field.root(release)
  checkBasicMetadata(object.metadata, root.at('metadata'), pathSegment)
  checkBasicMetadataUpdate(object.metadata, old.metadata, root.at('metadata'))
  rules.validateUpdate?.(object, old, root, exchange)
  if (root.errors.length > 0) throw invalid(exchange.subject(), root.errors, release)
  for (const warning of rules.warnings?.(object, old, exchange) ?? []) exchange.warn(warning)
  ruleResource.rules.canonicalize?.(object)
  keepTimesIfUnchanged(object, old, exchange)
  validatingAdmission(exchange, review)

  const isReadyForRemoval =
    old.metadata.deletionTimestamp && !old.metadata.deletionGracePeriodSeconds && !object.metadata.finalizers?.length
  if (!isReadyForRemoval || ruleResource.rules.outlivesFinalizers?.(object)) return persist(exchange, object)
  cluster.remove(exchange.address)
  exchange.stored = true
}
