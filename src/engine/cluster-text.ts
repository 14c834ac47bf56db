// What a scenario's `cluster` came to, and how its faults are told.
import { fillCluster } from '../clients/fill-cluster.ts'
import type { Server } from '../server/request.ts'
import { writeOf, type Write } from './write.ts'

/** The `step` of a write that filled the cluster. */
const BEFORE_THE_STEPS = -1
const MOST_CAVEATS = 3

export async function writeClusterText(server: Server, text: string): Promise<Write[]> {
  const performed = await fillCluster(server, text)
  return performed.map((one, document) =>
    writeOf(one, { step: BEFORE_THE_STEPS, document, verb: 'create' }, server.release),
  )
}

function faultOf({ accepted, problem, refusal, source, warnings }: Write): string | undefined {
  const line = problem?.line ?? source.line
  const reason = (problem?.message ?? refusal?.message ?? '').replaceAll('\n', ' ')
  if (!accepted) return `The cluster's object at line ${line} was left out: ${reason}`
  const dropped = warnings.filter((warning) => warning.startsWith('unknown field'))
  return dropped.length > 0 ? `The cluster's object at line ${line} lost fields: ${dropped.join(', ')}` : undefined
}

/** Any write might have fared otherwise with the missing object there, so each gets these caveats. */
export function caveatsOf(writes: Write[]): string[] {
  const faults = writes.map(faultOf).filter((fault) => fault !== undefined)
  const more = faults.length - MOST_CAVEATS
  return more > 1 ? [...faults.slice(0, MOST_CAVEATS), `${more} more of the cluster's objects are faulty.`] : faults
}
