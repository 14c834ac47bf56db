// All that the engine knows about one write. `Outcome` is the part of it that the library promises.
import type { JsonObject } from '../values/json.ts'
import type { Refusal } from '../errors/refusal.ts'
import type { Performed } from '../clients/call.ts'
import { isAccepted, targetAt, type Hook, type Origin } from '../clients/history.ts'
import { terminalText } from '../clients/kubectl/terminal.ts'
import { uncomparedCaveat } from '../releases/offered.ts'
import type { Release } from '../releases/release.ts'
import { VERB_TABLE, type Target, type Verb } from '../scenario/scenario.ts'
import { UNDEFAULTED, undefaulted } from '../server/cluster.ts'
import type { Address } from '../server/request.ts'
import type { TraceEntry } from '../provenance/trace.ts'
import { concatenated } from '../values/lists.ts'
import { valueAt } from '../values/path.ts'
import { isAssumed } from './assumed-kinds.ts'

/** Shared between runs, so never to be changed. */
export interface Write extends Performed {
  step: number
  /** Its index among the step's objects. */
  document: number
  verb: Verb
  release: Release
  accepted: boolean
  refusal?: Refusal
  /** On a refusal: the object as far as the server had got with it. */
  attempted?: JsonObject
  /** Whether storage changed. */
  stored: boolean
  warnings: string[]
  caveats: string[]
  trace: TraceEntry[]
  terminal: string
  /** For the deletion of an object that the step's text lacks: where an earlier step has it. `source` then means nothing. */
  prunedFrom?: Origin
  /** For a Helm hook, which is listed and not run. */
  hook?: Hook
}

/** A write whose client found the object's kind. */
export interface AddressedWrite extends Write {
  address: Address
}

/** Whether the client worked a write out: it sent one, or found that an apply had nothing to send. */
export const wasAttempted = (write: Write): write is AddressedWrite =>
  write.address !== undefined && (write.sent.length > 0 || write.threeWay !== undefined)

export function writeOf(
  performed: Performed,
  place: Pick<Write, 'step' | 'document' | 'verb'>,
  release: Release,
): Write {
  const responses = performed.sent.map(({ response }) => response)
  const ofRead = (performed.refusedRead && performed.address?.resource.deprecation) || []
  const warnings = [...new Set(concatenated(responses, (response) => response.warnings).concat(ofRead))]
  const caveats = new Set(concatenated(responses, (response) => response.caveats).concat(performed.caveats ?? []))
  // An apply that has nothing to send rests on the kind's rules too.
  const { address, threeWay } = performed
  if (threeWay && address?.resource.caveat && isAssumed(address.resource)) caveats.add(address.resource.caveat)
  if (performed.existing && undefaulted.has(performed.existing)) caveats.add(UNDEFAULTED)
  if (!release.isCompared && performed.code !== 0) caveats.add(uncomparedCaveat(release))
  return {
    ...performed,
    ...place,
    release,
    warnings,
    accepted: isAccepted(performed),
    refusal: responses.at(-1)?.refusal ?? performed.refusedRead,
    attempted: responses.at(-1)?.attempted,
    stored: responses.some(({ stored }) => stored),
    caveats: [...caveats],
    trace: concatenated(responses, ({ trace }) => trace),
    // Of what Helm prints, only its error is modelled.
    terminal: VERB_TABLE[place.verb].client === 'helm' ? performed.message : terminalText(performed, warnings),
  }
}

/** Where the object that an accepted write left is, under the name that it has there. */
export function addressOf({ accepted, current, address, readOnly }: Write): Address | undefined {
  const name = valueAt(current, ['metadata', 'name'])
  return accepted && !readOnly && address && typeof name === 'string' ? { ...address, name } : undefined
}

/** The object that an accepted write left. */
export function targetOf(write: Write): Target | undefined {
  const address = addressOf(write)
  return address && targetAt(address)
}
