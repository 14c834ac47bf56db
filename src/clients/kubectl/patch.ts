import type { Resource } from '../../kinds/kind.ts'
import { VERB_TABLE, type Step, type Target } from '../../scenario/scenario.ts'
import { typeName } from '../../schema/resources.ts'
import type { Server } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import { attemptAt, unsent, WHOLE_TEXT } from '../attempt.ts'
import { fieldManagerOf, gaveUp, send, type Attempt, type Call, type Performed } from '../call.ts'
import { findResource } from '../connection.ts'
import { addressProblem } from './each-manifest.ts'
import { readPatch, type PatchBody } from './manifests.ts'
import { refusalText, reported } from './terminal.ts'

/** In JSON, such as `2.0`. The engine holds it as an integer, where the server keeps a custom object's as a float. */
const hasWholeFloat = (text: string): boolean =>
  /^\s*[{[]/.test(text) && /\d\.0+(?!\d)/.test(text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, ''))

export const wholeFloatCaveats = ({ custom }: Resource, text: string): string[] =>
  custom && hasWholeFloat(text)
    ? ['A number such as 2.0 counts as 2 here. The server may take it for a change from a stored 2.']
    : []

export async function patch(call: Call, body: PatchBody): Promise<Attempt> {
  const { server, step, address } = call
  const { resource, name } = address
  const { subresource } = step
  const { refusal: refusedRead } = await server.handle({ method: 'GET', ...address, subresource })
  if (refusedRead) return { code: refusedRead.status.code, sent: [], refusedRead, message: refusalText(refusedRead) }
  const format = VERB_TABLE[step.verb].patchType ?? 'strategic'
  const sent = await send(call, { method: 'PATCH', format, ...body, fieldManager: fieldManagerOf(step) })
  const { refusal, stored } = sent.response
  sent.response.caveats.push(...wholeFloatCaveats(resource, step.submitted))
  const done = stored ? 'patched' : 'patched (no change)'
  const attempt = reported(sent, done)
  if (refusal?.status.code === 415)
    return {
      ...attempt,
      message: `error: application/strategic-merge-patch+json is not supported by ${typeName(resource)}: ${refusal.message}`,
    }
  return subresource === 'scale' && !refusal ? { ...attempt, message: `scale.autoscaling/${name} ${done}` } : attempt
}

export async function performPatch(server: Server, step: Step, target: Target | undefined): Promise<Performed> {
  const read = readPatch(step.submitted)
  if ('problem' in read) return unsent(WHOLE_TEXT, gaveUp(read.problem))
  const giveUp = (message: string): Performed => unsent(WHOLE_TEXT, gaveUp({ message }), read.body)
  if (!target) return giveUp('a patch needs an object to change: give a target, or an existing object')
  const resource = await findResource(server, target)
  if (!resource) return giveUp(`the server doesn't have a resource type ${quote(target.kind)}`)
  const address = {
    resource,
    name: target.name,
    namespace: resource.namespaced ? target.namespace || step.namespace || 'default' : undefined,
  }
  const problem = addressProblem(address, step.verb)
  const call = { server, step, address }
  return problem ? giveUp(problem) : attemptAt(call, WHOLE_TEXT, read.body, () => patch(call, read))
}
