import { notFound } from '../field/refusal.ts'
import { typeName } from '../schema/resources.ts'
import { subjectOf } from '../server/exchange.ts'
import { noSuchEndpoint, serves } from '../server/handle.ts'
import { send, type Attempt, type Call } from './call.ts'
import type { PatchBody } from './manifests.ts'
import { refusalText, reported } from './terminal.ts'

const FORMATS = { 'strategic-patch': 'strategic', 'merge-patch': 'merge', 'json-patch': 'json' } as const

/** In JSON, such as `2.0`. The engine holds it as an integer, where the server keeps a custom object's as a float. */
const hasWholeFloat = (text: string): boolean =>
  /^\s*[{[]/.test(text) && /\d\.0+(?!\d)/.test(text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, ''))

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
  if (resource.custom && hasWholeFloat(call.step.submitted))
    sent.response.caveats.push(
      'A number such as 2.0 counts as 2 here. The server may take it for a change from a stored 2.',
    )
  const done = stored ? 'patched' : 'patched (no change)'
  const attempt = reported(sent, done)
  if (refusal?.status.code === 415)
    return {
      ...attempt,
      message: `error: application/strategic-merge-patch+json is not supported by ${typeName(resource)}: ${refusal.message}`,
    }
  return subresource === 'scale' && !refusal ? { ...attempt, message: `scale.autoscaling/${name} ${done}` } : attempt
}
