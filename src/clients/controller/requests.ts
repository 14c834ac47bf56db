// A controller's own requests: the manifest as it is written, and no terminal.
import type { WriteRequest } from '../../server/request.ts'
import type { JsonObject } from '../../values/json.ts'
import { fieldManagerOf, send, validationOf, type Attempt, type Call } from '../call.ts'
import { refusalText } from '../kubectl/terminal.ts'

async function sendRaw(
  call: Call,
  request: Pick<WriteRequest, 'method' | 'format' | 'body' | 'force'>,
): Promise<Attempt> {
  const sent = await send(call, { ...request, fieldManager: fieldManagerOf(call.step), validation: validationOf(call) })
  const { code, refusal } = sent.response
  return { code, sent: [sent], message: refusal ? refusalText(refusal) : '' }
}

export const put = (call: Call, body: JsonObject): Promise<Attempt> =>
  sendRaw(call, { method: 'PUT', format: 'object', body })

export const rawApply = (call: Call, body: JsonObject): Promise<Attempt> =>
  sendRaw(call, { method: 'PATCH', format: 'apply', body, force: call.step.force })
