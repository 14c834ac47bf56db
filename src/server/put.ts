import { conflict, notFound } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { dropRepeatedOwners } from './admit.ts'
import { createObject } from './create.ts'
import type { Exchange } from './exchange.ts'
import { recordUpdate } from './field-management.ts'
import { checkName, checkNamespace, readWholeObject } from './read-body.ts'
import { parseResourceVersion } from './update.ts'
import { updateThroughView } from './view.ts'

function checkUid({ metadata: { uid } }: KubeObject, live: KubeObject | undefined, exchange: Exchange): void {
  if (!uid || uid === live?.metadata.uid) return
  const { resource, namespace, name } = exchange.request
  const key = ['/registry', resource.rules.storageFolder ?? resource.plural, namespace, name].filter(Boolean).join('/')
  const failure = `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${live?.metadata.uid ?? ''}`
  throw conflict(
    exchange.subject(),
    `StorageError: invalid object, Code: 4, Key: ${key}, ResourceVersion: 0, AdditionalErrorMsg: ${failure}`,
  ).at(['metadata', 'uid'])
}

/** `view` is the resource that the body holds: the request's own, or Scale. */
export function put(exchange: Exchange, view: Resource): number {
  const { cluster, request } = exchange
  const object = readWholeObject(exchange, view, request.body)
  checkNamespace(object, exchange)
  checkName(object, exchange)
  dropRepeatedOwners(object, exchange)
  const live = cluster.readForUpdate(request)
  const { createOnUpdate, allocatesFirst } = request.resource.rules
  const isStorageFirst = Boolean(request.subresource) || !allocatesFirst?.(exchange.release)
  if (!live && isStorageFirst && view === request.resource && exchange.release.before(34))
    checkUid(object, live, exchange)
  if (!live && (view !== request.resource || !createOnUpdate || !isStorageFirst)) throw notFound(exchange.subject())
  if (view === request.resource && isStorageFirst) checkUid(object, live, exchange)
  if (!live) {
    parseResourceVersion(object.metadata.resourceVersion)
    recordUpdate(exchange, view, object, undefined)
    createObject(exchange, object)
    return 201
  }
  updateThroughView(exchange, view, live, (current) => {
    recordUpdate(exchange, view, object, current)
    return object
  })
  return 200
}
