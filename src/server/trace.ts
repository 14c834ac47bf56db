// Records what each stage of a request changes, so that no field changes unexplained.
import { clone, equal, isObject, own, put, type Json, type JsonObject } from '../field/json.ts'
import type { Path } from '../field/path.ts'
import { takeReason } from '../field/reasons.ts'

/** The stages in their order, each with the reason for a change whose rule gave none. */
export const STAGES = {
  kubectl: 'Changed by kubectl before it sends the manifest.',
  patch: 'Changed by the patch.',
  apply: 'Changed by the applied configuration.',
  decode: 'Written as the server holds it in its own types.',
  defaults: "Filled in by the kind's defaults.",
  ownership: 'The server records which field manager owns each field.',
  conversion: 'Converted to the API version that the server works in.',
  admission: 'Changed by an admission plugin.',
  metadata: 'Set by the server.',
  allocation: 'Allocated by the server.',
  preparation: "Set by the kind's own rules before validation.",
  storage: 'Written as it reads back from storage.',
  controllers: "Set by one of the API server's own controllers after the write.",
  response: 'Written as the server prints it in the API version that was asked for.',
} as const

export type Stage = keyof typeof STAGES

export interface TraceEntry {
  stage: Stage
  path: Path
  before?: Json
  after?: Json
  reason: string
}

function decodingReason(before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return "The server's types always hold this field, so it is there even when empty."
  if (before === null)
    return after === undefined ? 'A null counts as no value.' : 'A null here is read as the empty value.'
  return after === undefined
    ? STAGES.decode
    : 'The server parses this value and writes it back in its one canonical form.'
}

/** Their entries are opaque to a reader, so they change as one. */
const isManagedFields = (path: Path): boolean => path.length === 2 && path[1] === 'managedFields'

/** Whether items can be compared by position without pairing up different things. */
function linesUp(before: Json[], after: Json[]): boolean {
  const nameOf = (item: Json | undefined): Json | undefined => (isObject(item) ? item.name : undefined)
  return before
    .slice(0, after.length)
    .every((item, at) => nameOf(item) === nameOf(after[at]) || !nameOf(item) || !nameOf(after[at]))
}

export class Trace {
  readonly entries: TraceEntry[] = []
  /** The object after the last stage. */
  #snapshot: JsonObject | undefined

  get latest(): JsonObject | undefined {
    return this.#snapshot
  }

  /** Sets what the next stage is compared with. */
  startFrom(object: JsonObject): void {
    this.#snapshot = clone(object)
  }

  /** Ends a stage. `fallback` replaces the stage's general reason. */
  record(stage: Stage, object: JsonObject, fallback: string = STAGES[stage]): void {
    const path: Path = []
    const visit = (
      before: Json | undefined,
      after: Json | undefined,
      parent: object,
      inherited: string,
    ): Json | undefined => {
      if (before === after) return before
      const reason = takeReason(parent, path.at(-1)!) ?? inherited
      if (isObject(before) && isObject(after)) return visitKeys(before, after, reason)
      if (isManagedFields(path) && equal(before, after)) return before
      if (Array.isArray(before) && Array.isArray(after) && !isManagedFields(path) && linesUp(before, after)) {
        const items = Array.from({ length: Math.max(before.length, after.length) }, (_, at) =>
          descend(at, before[at], after[at], after, reason),
        )
        return items.slice(0, after.length) as Json[]
      }
      this.entries.push({
        stage,
        path: [...path],
        ...(before !== undefined && { before }),
        ...(after !== undefined && { after: clone(after) }),
        reason: reason === STAGES.decode ? decodingReason(before, after) : reason,
      })
      return clone(after)
    }
    const descend = (
      step: string | number,
      before: Json | undefined,
      after: Json | undefined,
      parent: object,
      reason: string,
    ): Json | undefined => {
      path.push(step)
      const updated = visit(before, after, parent, reason)
      path.pop()
      return updated
    }
    // The snapshot is brought up to date as it is compared, which spares a copy for each stage.
    const visitKeys = (before: JsonObject, after: JsonObject, reason: string): JsonObject => {
      for (const key in before)
        if (own(after, key) === undefined) {
          descend(key, before[key], undefined, after, reason)
          delete before[key]
        }
      for (const key in after) {
        const old = own(before, key)
        if (after[key] !== undefined && old !== after[key])
          put(before, key, descend(key, old, after[key], after, reason))
      }
      return before
    }
    visitKeys((this.#snapshot ??= {}), object, fallback)
  }
}
