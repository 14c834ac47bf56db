import { notFound } from '../field/refusal.ts'
import { typeName } from '../schema/resources.ts'
import { subjectOf } from '../server/exchange.ts'
import { noSuchEndpoint, serves } from '../server/handle.ts'
import { send, type Attempt, type Call } from './call.ts'
import type { PatchBody } from './manifests.ts'
import { refusalText, reported } from './terminal.ts'

const FORMATS = { 'strategic-patch': 'strategic', 'merge-patch': 'merge', 'json-patch': 'json' } as const

export async function patch(call: Call, body: PatchBody): Promise<Attempt> {
  const {
    cluster,
    step: { verb, subresource, fieldManager },
    address,
  } = call
  const { resource, name } = address
  const lacksEndpoint = Boolean(subresource) && !serves(resource, subresource!, cluster.release)
  if (lacksEndpoint || !cluster.read(address)) {
    const refusedRead = lacksEndpoint && !resource.custom ? noSuchEndpoint() : notFound(subjectOf(resource, name))
    return { code: 404, sent: [], refusedRead, message: refusalText(refusedRead) }
  }
  const format = FORMATS[verb as keyof typeof FORMATS]
  const sent = await send(call, { method: 'PATCH', format, ...body, fieldManager: fieldManager || 'kubectl-patch' })
  const { refusal, stored } = sent.response
  const done = stored ? 'patched' : 'patched (no change)'
  const attempt = reported(sent, done)
  if (refusal?.status.code === 415)
    return {
      ...attempt,
      message: `error: application/strategic-merge-patch+json is not supported by ${typeName(resource)}: ${refusal.message}`,
    }
  return subresource === 'scale' && !refusal ? { ...attempt, message: `scale.autoscaling/${name} ${done}` } : attempt
}
