// The limits on a request's body and on what etcd stores.
import { jsonText } from '../values/go-text.ts'
import { byteLength, type Json } from '../values/json.ts'
import { change } from '../provenance/reasons.ts'
import { Refusal, unexpected } from '../errors/refusal.ts'
import type { KubeObject } from '../kinds/kind.ts'
import type { Exchange } from './exchange.ts'

const LARGEST_BODY = 3 * 1024 * 1024
const LARGEST_STORED = 1.5 * 1024 * 1024
/** JSON's escapes take at most six bytes for a character. */
const WORST_GROWTH = 6

function characters(value: Json | undefined): number {
  if (typeof value === 'string') return value.length + 1
  if (typeof value !== 'object' || value === null) return 4
  let count = 1
  if (Array.isArray(value)) for (const item of value) count += characters(item)
  else for (const key in value) count += key.length + characters(value[key])
  return count
}

/** Only a value that could be too large is written out to be measured. */
const exceeds = (value: Json, limit: number): boolean =>
  characters(value) * WORST_GROWTH > limit && byteLength(jsonText(value)) > limit

export const tooLarge = (why: string): Refusal =>
  new Refusal(413, 'RequestEntityTooLarge', `Request entity too large: ${why}`)

export function checkBodySize(body: Json): void {
  if (exceeds(body, LARGEST_BODY)) throw tooLarge(`limit is ${LARGEST_BODY}`)
}

/**
 * Whether the object fits as it is. If not, the server gives up its managedFields. Built-in kinds are stored unescaped,
 * and more tightly than JSON.
 */
export function fitIntoStorage(object: KubeObject, exchange: Exchange): boolean {
  const isTooLarge = (): boolean =>
    exchange.ruleResource.custom ? exceeds(object, LARGEST_STORED) : characters(object) > LARGEST_STORED
  if (!isTooLarge()) return true
  exchange.caveat(
    "This object is near or past etcd's limit of 1.5 MiB. Its stored size is estimated, and past 2 MiB the server words the refusal differently.",
  )
  change(object.metadata, 'managedFields', undefined, 'Dropped to make the object small enough for etcd.')
  if (isTooLarge()) throw unexpected('etcdserver: request is too large')
  return false
}
