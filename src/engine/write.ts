// All that the engine knows about one write. `Outcome` is the part of it that the library promises.
import type { JsonObject } from '../values/json.ts'
import type { Refusal } from '../errors/refusal.ts'
import type { Performed } from '../clients/call.ts'
import { terminalText } from '../clients/kubectl/terminal.ts'
import type { Release } from '../releases/release.ts'
import type { Target } from '../scenario/scenario.ts'
import type { TraceEntry } from '../provenance/trace.ts'

/** Shared between runs, so never to be changed. */
export interface Write extends Performed {
  step: number
  /** Its index among the step's objects. */
  document: number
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
}

/** Takes `performed` over. */
export function writeOf(performed: Performed, step: number, document: number, release: Release): Write {
  const responses = performed.sent.map(({ response }) => response)
  const ofRead = (performed.refusedRead && performed.address?.resource.deprecation) || []
  const warnings = [...new Set(responses.flatMap((response) => response.warnings).concat(ofRead))]
  const caveats = new Set(responses.flatMap((response) => response.caveats))
  if (!release.isCompared && performed.code !== 0)
    caveats.add(
      `No server of Kubernetes ${release.name} was compared: this is 1.${release.minor} as measured, plus one fault that was reported upstream.`,
    )
  return Object.assign(performed, {
    step,
    document,
    release,
    warnings,
    accepted: performed.code >= 200 && performed.code < 300,
    refusal: responses.at(-1)?.refusal ?? performed.refusedRead,
    attempted: responses.at(-1)?.attempted,
    stored: responses.some(({ stored }) => stored),
    caveats: [...caveats],
    trace: responses.length === 1 ? responses[0]!.trace : responses.flatMap(({ trace }) => trace),
    terminal: terminalText(performed, warnings),
  })
}

/** The object that an accepted write left. */
export function targetOf({ accepted, current, address }: Write): Target | undefined {
  if (!accepted || !current || !address) return undefined
  const {
    resource: { apiVersion, kind },
    namespace,
  } = address
  return { apiVersion, kind, name: (current.metadata as { name: string }).name, ...(namespace && { namespace }) }
}
