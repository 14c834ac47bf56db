import type { JsonObject } from '../values/json.ts'
import { gaveUp, type Attempt, type Call } from './call.ts'

/** A pasted object was in the cluster all along, so nothing counts as sent. */
export async function store({ server, address }: Call, body: JsonObject): Promise<Attempt> {
  const { refusal } = await server.handle({ method: 'STORE', ...address, body })
  return refusal
    ? gaveUp({ message: `no cluster could hold this object: ${refusal.message}` })
    : { code: 200, sent: [], message: '' }
}
