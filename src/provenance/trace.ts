// Records what each stage of a request changes, so that no field changes unexplained.
import { clone, compacted, equal, isEmpty, isObject, own, put, type Json, type JsonObject } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import { forgetReasons, reasonFor } from './reasons.ts'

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
  storage: 'Changed as the object is stored and read again.',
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
  if (after !== undefined) return 'The server parses this value and writes it back in its one canonical form.'
  return before ? STAGES.decode : "The server's types can't tell this empty value from none, so it counts as not set."
}

function storageReason(path: Path, before: Json | undefined, after: Json | undefined): string {
  if (path.at(-1) === 'resourceVersion') return 'Each write that is stored gets a new resourceVersion.'
  if (path.at(-1) === 'managedFields') return STAGES.ownership
  if (before === undefined) return 'A default that the server fills in whenever it reads the object.'
  if (after !== undefined) return STAGES.storage
  return typeof before === 'object' && isEmpty(before)
    ? 'Storage keeps no empty list or map, so this reads back as absent.'
    : 'The server clears this field whenever it reads such an object.'
}

/** For a change whose rule gave no reason: one that fits the change, where the stage's general one would say nothing. */
function closerReason(general: string, path: Path, before: Json | undefined, after: Json | undefined): string {
  if (general === STAGES.decode) return decodingReason(before, after)
  return general === STAGES.storage ? storageReason(path, before, after) : general
}

const nameOf = (item: Json | undefined): Json | undefined => (isObject(item) ? item.name : undefined)

/** Whether items can be compared by position without pairing up different things. */
function linesUp(before: Json[], after: Json[]): boolean {
  for (let at = 0; at < before.length; at++) {
    const name = nameOf(before[at])
    const other = nameOf(after[at])
    if (name !== other && name && other) return false
  }
  return true
}

/**
 * One stage's comparison. Each method returns the snapshot's next value, which shares all that is unchanged with the
 * last. That spares a copy of the object for each stage.
 */
class Comparison {
  readonly #path: Path = []
  /** What holds each step of the path, in the stage's result. */
  readonly #parents: object[] = []

  /**
   * With `isFinal` nothing changes the result any more, so its parts needn't be copied. With `altered` the stage
   * has told which of its lists and maps may have changed.
   */
  constructor(
    private readonly entries: TraceEntry[],
    private readonly stage: Stage,
    private readonly fallback: string,
    private readonly isFinal = false,
    private readonly altered?: ReadonlySet<unknown>,
  ) {}

  keys(before: JsonObject, after: JsonObject): JsonObject {
    let next = before
    let unmatched = 0
    for (const _ in before) unmatched++
    for (const key in after) {
      const value = after[key]
      if (value === undefined) continue
      const old = own(before, key)
      if (old !== undefined) unmatched--
      if (old === value) continue
      const updated = this.step(key, old, value, after)
      if (updated === old || this.isFinal) continue
      if (next === before) next = { ...before }
      put(next, key, updated)
    }
    if (unmatched === 0) return next
    for (const key in before) {
      if (before[key] === undefined || own(after, key) !== undefined) continue
      this.step(key, before[key], undefined, after)
      if (next === before) next = { ...before }
      delete next[key]
    }
    return next === before ? next : compacted(next)
  }

  step(key: string | number, before: Json | undefined, after: Json | undefined, parent: object): Json | undefined {
    if (this.altered && after && typeof after === 'object' && !this.altered.has(after)) return before
    this.#path.push(key)
    this.#parents.push(parent)
    let next: Json | undefined
    // The entries of managedFields are opaque to a reader, so they change as one. Nothing edits them in place.
    if (key === 'managedFields' && this.#path.length === 2) {
      if (!equal(before, after)) this.#note(before, after)
      next = after
    } else if (isObject(before) && isObject(after)) next = this.keys(before, after)
    else if (Array.isArray(before) && Array.isArray(after) && linesUp(before, after)) next = this.#items(before, after)
    else {
      next = this.isFinal ? after : clone(after)
      this.#note(before, next)
    }
    this.#path.pop()
    this.#parents.pop()
    return next
  }

  #items(before: Json[], after: Json[]): Json[] {
    let next = before.length === after.length ? before : before.slice(0, after.length)
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
      const updated = before[at] === after[at] ? before[at] : this.step(at, before[at], after[at], after)
      if (updated === before[at] || updated === undefined) continue
      if (next === before) next = before.slice()
      next[at] = updated
    }
    return next
  }

  /** The reason that was given for the innermost part. */
  #reason(): string {
    for (let depth = this.#path.length - 1; depth >= 0; depth--) {
      const parent = this.#parents[depth]
      const reason = parent && reasonFor(parent, this.#path[depth] ?? '')
      if (reason) return reason
    }
    return this.fallback
  }

  #note(before: Json | undefined, after: Json | undefined): void {
    const path = this.#path.slice()
    const entry: TraceEntry = { stage: this.stage, path, reason: closerReason(this.#reason(), path, before, after) }
    if (before !== undefined) entry.before = before
    if (after !== undefined) entry.after = after
    this.entries.push(entry)
  }
}

export class Trace {
  readonly entries: TraceEntry[] = []
  /** The object after the last stage. It is replaced, and never changed. */
  #snapshot: JsonObject | undefined

  get latest(): JsonObject | undefined {
    return this.#snapshot
  }

  /** Sets what the next stage is compared with. Nothing may change that object afterwards. */
  startFrom(object: JsonObject): void {
    this.#snapshot = object
  }

  /** Ends a stage. `fallback` replaces the stage's general reason. */
  record(stage: Stage, object: JsonObject, fallback: string = STAGES[stage]): void {
    const snapshot = this.#snapshot ?? {}
    const comparison = new Comparison(this.entries, stage, fallback)
    const touchesOnlyMetadata = stage === 'metadata' || stage === 'ownership'
    if (touchesOnlyMetadata && isObject(snapshot.metadata)) {
      const metadata = comparison.step('metadata', snapshot.metadata, object.metadata, object)
      if (metadata !== snapshot.metadata) this.#snapshot = { ...snapshot, metadata }
    } else this.#snapshot = comparison.keys(snapshot, object)
    forgetReasons()
  }

  /** Ends the decoding of `json`. Most of it is read as it is, so only the parts that were `altered` are compared. */
  recordDecoding(json: JsonObject, object: JsonObject, altered: ReadonlySet<unknown> | undefined): void {
    if (json !== this.#snapshot) return this.record('decode', object)
    this.#snapshot = new Comparison(this.entries, 'decode', STAGES.decode, false, altered).keys(json, object)
    forgetReasons()
  }

  /** Ends a stage with an object that nothing changes afterwards. The next stage then skips the parts that it shares. */
  recordFinal(stage: Stage, object: JsonObject): void {
    new Comparison(this.entries, stage, STAGES[stage], true).keys(this.#snapshot ?? {}, object)
    this.#snapshot = object
    forgetReasons()
  }
}

/** Compares nothing, so its `latest` is the pipeline's own object and no snapshot. */
export class SkippedTrace extends Trace {
  override record(_stage: Stage, object: JsonObject): void {
    this.startFrom(object)
    forgetReasons()
  }

  override recordDecoding(_json: JsonObject, object: JsonObject): void {
    this.record('decode', object)
  }

  override recordFinal(stage: Stage, object: JsonObject): void {
    this.record(stage, object)
  }
}
