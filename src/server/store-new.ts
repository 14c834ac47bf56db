// A read copies the stored object and fills in its defaults again. A new object mostly comes back as it went in, and
// can then be its own first read, which spares the copy.
import type { KubeObject } from '../kinds/kind.ts'
import { survivesStorage } from '../schema/encode.ts'
import { equal } from '../values/json.ts'
import type { Exchange } from './exchange.ts'
import type { Address } from './request.ts'

/** Whether only the kind's defaults could make a read differ from the object. */
function isPlainlyStored(object: KubeObject, { resource: { custom, rules, shape } }: Address): boolean {
  return !custom && !rules.afterRead && !rules.storageVersion && survivesStorage(object, shape)
}

/** Runs a read's defaults on the object itself. If they change it, `copy`, which is the object as it was, is stored. */
export function storeNew(exchange: Exchange, address: Address, object: KubeObject, copy: KubeObject): boolean {
  const { cluster, release, trace } = exchange
  if (!isPlainlyStored(object, address)) return cluster.write(address, object)
  address.resource.rules.defaults?.(object, release)
  if (!equal(object, copy)) return cluster.write(address, copy)
  trace.startFrom(object)
  return cluster.write(address, object, { isAsRead: true })
}
