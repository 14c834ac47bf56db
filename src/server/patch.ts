// A PATCH of any format: patch-formats.ts and apply.ts work out the object that it asks for.
import { conflict, notFound } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { createObject } from './create.ts'
import type { Exchange } from './exchange.ts'
import { checkName, checkNamespace } from './read-body.ts'
import { updateThroughView } from './view.ts'

type Merge = (exchange: Exchange, view: Resource, live: KubeObject | undefined) => KubeObject

/** `view` is the resource that the patch is about: the request's own, or Scale. */
export function patch(exchange: Exchange, view: Resource, merge: Merge): number {
  const { cluster, request } = exchange
  const write = (current: KubeObject | undefined): KubeObject => {
    const object = merge(exchange, view, current)
    if (!current && object.metadata.uid)
      throw conflict(
        exchange.subject(),
        `uid mismatch: the provided object specified uid ${object.metadata.uid}, and no existing object was found`,
      ).at(['metadata', 'uid'])
    checkNamespace(object, exchange)
    checkName(object, exchange)
    return object
  }
  const live = cluster.readForUpdate(request)
  if (live) {
    updateThroughView(exchange, view, live, write)
    return 200
  }
  if (request.format !== 'apply' || (request.subresource && !request.resource.rules.createOnUpdate))
    throw notFound(exchange.subject())
  createObject(exchange, write(undefined))
  return 201
}
