import { Field } from '../errors/field.ts'
import { pathSegment } from '../checks/names.ts'
import { seededSuffix, seededUid } from '../values/random.ts'
import { change } from '../provenance/reasons.ts'
import { alreadyExists, invalid, unexpected } from '../errors/refusal.ts'
import type { KubeObject } from '../kinds/kind.ts'
import { checkBasicMetadata } from '../kinds/shared/metadata.ts'
import { dropRepeatedOwners, mutatingAdmission, reviewOf, validatingAdmission } from './admit.ts'
import type { Exchange } from './exchange.ts'
import { recordUpdate } from './field-management.ts'
import { persist } from './persist.ts'
import { checkNamespace, readWholeObject } from './read-body.ts'
import { convert } from './versions.ts'

const LONGEST_PREFIX = 58
const SET_BY_SERVER = [
  'uid',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'selfLink',
] as const

export function clearServerMetadata({ metadata }: KubeObject): void {
  for (const name of SET_BY_SERVER)
    if (metadata[name] !== undefined)
      change(metadata, name, undefined, 'Only the server sets this; what a create sends is ignored.')
}

function fillMetadata({ metadata }: KubeObject, exchange: Exchange): void {
  const { cluster, ruleResource, address } = exchange
  const seed = `${ruleResource.id}/${address.namespace}/${metadata.name ?? metadata.generateName}@${cluster.revision}`
  if (!metadata.name && metadata.generateName)
    change(
      metadata,
      'name',
      metadata.generateName.slice(0, LONGEST_PREFIX) + seededSuffix(seed),
      'Made of generateName and five random characters.',
    )
  change(metadata, 'uid', seededUid(seed), 'The server gives each new object a uid.')
  change(metadata, 'creationTimestamp', exchange.now, 'The server notes when the object was created.')
  exchange.address = { ...address, name: metadata.name ?? '' }
}

/** Takes a decoded object with its managedFields from admission to storage. */
export function createObject(exchange: Exchange, decoded: KubeObject): void {
  const { cluster, release, request, ruleResource, trace } = exchange
  const { rules } = ruleResource
  const object = convert(decoded, request.resource, ruleResource, release)
  if (object !== decoded) trace.record('conversion', object)
  const review = reviewOf(exchange, 'create', object)
  mutatingAdmission(exchange, review)
  // From 1.25 to 1.36 only a POST clears this metadata (see `post`). In other releases every write that creates does.
  if (release.before(25) || release.since(37)) clearServerMetadata(object)
  fillMetadata(object, exchange)
  trace.record('metadata', object)
  if (rules.allocate && !request.subresource) {
    rules.allocate(object, undefined, exchange)
    trace.record('allocation', object)
  }
  rules.prepareCreate?.(object, exchange)
  trace.record('preparation', object)

  const root = Field.root(release)
  const checks = exchange.checks ?? rules
  checks.validate?.(object, root, exchange)
  if (root.errors.length === 0) checkBasicMetadata(object.metadata, root.at('metadata'), pathSegment)
  if (root.errors.length > 0) throw invalid(exchange.subject(object), root.errors, release)
  for (const warning of rules.warnings?.(object, undefined, exchange) ?? []) exchange.warn(warning)
  rules.canonicalize?.(object)
  validatingAdmission(exchange, review)

  if (object.metadata.resourceVersion && (request.method === 'POST' || rules.allocatesFirst?.(release)))
    throw unexpected('resourceVersion should not be set on objects to be created')
  const taken = cluster.read(exchange.address)
  if (taken)
    throw alreadyExists(exchange.subject(), taken.metadata.deletionTimestamp ? 'object is being deleted: ' : '')
  persist(exchange, object)
}

export function post(exchange: Exchange): number {
  const { resource, body } = exchange.request
  const object = readWholeObject(exchange, resource, body)
  checkNamespace(object, exchange)
  if (exchange.release.since(25)) clearServerMetadata(object)
  dropRepeatedOwners(object, exchange)
  exchange.trace.record('metadata', object)
  recordUpdate(exchange, resource, object, undefined)
  createObject(exchange, object)
  return 201
}
