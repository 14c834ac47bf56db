// Deletes what an earlier step wrote and this one lacks.
import { VERB_TABLE, type Step } from '../scenario/scenario.ts'
import type { Server, WriteRequest } from '../server/request.ts'
import { WHOLE_TEXT } from './attempt.ts'
import { fetchLive, send, type Performed } from './call.ts'
import { findResource } from './connection.ts'
import { addressKey, isAccepted, targetAt, type Pruning, type StepResult, type WrittenObject } from './history.ts'
import { reported } from './kubectl/terminal.ts'
import type { Json, JsonObject } from '../values/json.ts'
import { valueAt } from '../values/path.ts'

export interface LiveObject extends WrittenObject {
  live: JsonObject
}

/** Those of the objects that are still in the cluster, each at the address that is served now. */
export async function stillThere(server: Server, objects: WrittenObject[]): Promise<LiveObject[]> {
  const found: LiveObject[] = []
  for (const { address: earlier, origin } of objects) {
    const address = { ...earlier, resource: (await findResource(server, earlier.resource)) ?? earlier.resource }
    const live = await fetchLive({ server, address })
    if (live) found.push({ address, origin, live })
  }
  return found
}

export async function pruneOne(
  server: Server,
  step: Step,
  { address, origin, live }: LiveObject,
  options?: Pick<WriteRequest, 'propagationPolicy' | 'gracePeriodSeconds'>,
): Promise<Pruning> {
  const sent = await send(
    { server, step, address },
    { ...options, method: 'DELETE', format: 'object', body: null, subresource: undefined },
  )
  const { refusal, object = null } = sent.response
  const attempt = reported(sent, 'pruned')
  return {
    ...attempt,
    message: refusal || VERB_TABLE[step.verb].client === 'kubectl' ? attempt.message : '',
    source: WHOLE_TEXT,
    prunedFrom: origin,
    address,
    existing: live,
    current: refusal ? live : object,
  }
}

/** A CRD's objects would go with it a moment later, so they are deleted first. The outcomes keep the given order. */
export async function prune(server: Server, step: Step, objects: LiveObject[]): Promise<Pruning[]> {
  const isDefinition = ({ address }: LiveObject): number => Number(address.resource.kind === 'CustomResourceDefinition')
  const pruned = new Map<LiveObject, Pruning>()
  for (const object of objects.toSorted((one, other) => isDefinition(one) - isDefinition(other)))
    pruned.set(object, await pruneOne(server, step, object))
  return objects.flatMap((object) => pruned.get(object) ?? [])
}

/** After a refusal nothing is pruned, as with kubectl's `--prune`. */
export async function withPruning(
  server: Server,
  step: Step,
  performed: Performed[],
  prunable: WrittenObject[],
): Promise<StepResult> {
  const present = new Set(performed.flatMap(({ address }) => (address ? [addressKey(address)] : [])))
  const missing = await stillThere(
    server,
    prunable.filter(({ address }) => !present.has(addressKey(address))),
  )
  if (performed.every(isAccepted)) return { performed: [...performed, ...(await prune(server, step, missing))] }
  // What follows a text that can't be read is unknown, so nothing is known to be missing from it.
  const isWhollyRead = performed.every(({ submitted }) => submitted !== undefined)
  const unmapped = new Set(performed.filter(({ address }) => !address).map(({ submitted }) => kindAndName(submitted)))
  const waiting = isWhollyRead ? missing.filter(({ live }) => !unmapped.has(kindAndName(live))) : []
  return {
    performed,
    untouched: waiting.map(({ address, origin }) => ({ reason: 'waiting', target: targetAt(address), origin })),
    stillPrunable: prunable,
  }
}

/** All that identifies an object whose apiVersion isn't served. */
export const kindAndName = (object: Json | undefined): string =>
  JSON.stringify([valueAt(object, ['kind']), valueAt(object, ['metadata', 'name'])].map(String))
