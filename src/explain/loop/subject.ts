import type { Write } from '../../engine/write.ts'
import type { Resource } from '../../kinds/kind.ts'
import type { Address } from '../../server/request.ts'
import { isObject, type JsonObject } from '../../values/json.ts'

/** A trial write of a manifest that could be read, and whose kind the server has. */
export type Subject = Write & { address: Address; submitted: JsonObject }

export const isSubject = (write: Write): write is Subject => write.address !== undefined && isObject(write.submitted)

export const holdsSecrets = ({ apiVersion, kind }: Resource): boolean => apiVersion === 'v1' && kind === 'Secret'

export const nameOf = ({ resource, name, namespace }: Address): string =>
  `${resource.kind}/${name}${namespace ? ` in ${namespace}` : ''}`
