// Where each field of a result came from that the user didn't write.
import type { Write } from '../engine/write.ts'
import { equal, isObject, type Json } from '../values/json.ts'
import { startsWith, valueAt, type Path } from '../values/path.ts'
import { shapeAt } from '../schema/shape.ts'
import { policyIn } from '../provenance/reasons.ts'
import type { Stage, TraceEntry } from '../provenance/trace.ts'
import {
  askedOf,
  HELM_MARK_REASON,
  isBookkeeping,
  isByHelm,
  isHelmMark,
  isMerged,
  isMergeStage,
  LAST_APPLIED_PATH,
  LAST_APPLIED_REASON,
  lastRuleAt,
  mergeReason,
} from './asked.ts'
import { counterpart, differences, type Difference } from './differences.ts'

export type Origin = 'defaulted' | 'allocated' | 'kept' | 'rewritten' | 'admission' | 'server' | 'kubectl' | 'helm'

/** A mark covers everything below its path, except where a deeper mark does. */
export interface Mark {
  path: Path
  origin: Origin
  reason: string
  /** For the origin `admission`: the policy that made the change, if no plugin did. */
  policy?: string
  /** What was submitted there, if anything was. */
  asked?: Json
}

const ORIGINS: Partial<Record<Stage, Origin>> = {
  decode: 'defaulted',
  defaults: 'defaulted',
  allocation: 'allocated',
  admission: 'admission',
}
const KEPT = "Kept from the existing object: this write doesn't mention it."
const MOVED = 'This write set it, and the merge put it on another item than the one that it was written in.'

/** Whether the existing object has the same value in the place that corresponds to one of the result. */
function wasThere({ current, existing, address }: Write, path: Path): boolean {
  const old = counterpart(path, current, existing, address?.resource.shape)
  return old !== undefined && equal(valueAt(existing, old), valueAt(current, path))
}

/** The parts of an unwritten value that aren't the existing object's, though no rule changed them. */
function movedMarks(write: Write, path: Path): Mark[] {
  const { current, existing, address } = write
  const shape = address?.resource.shape
  const old = counterpart(path, current, existing, shape)
  return differences(old && valueAt(existing, old), valueAt(current, path), shapeAt(shape, path))
    .map((one) => ({ ...one, path: [...path, ...one.path] }))
    .filter((one) => one.after !== undefined && !isBookkeeping(one.path) && !lastRuleAt(write, one.path))
    .map((one) => ({ path: one.path, origin: 'rewritten', reason: MOVED }))
}

function markOfRule(write: Write, entry: TraceEntry, path: Path, asked: Json | undefined): Mark {
  const { stage, reason } = entry
  const policy = stage === 'admission' ? policyIn(reason) : undefined
  if (policy)
    return { path, origin: 'admission', reason, policy, ...(asked !== undefined && asked !== null && { asked }) }
  if (asked !== undefined && asked !== null)
    return { path, origin: stage === 'admission' ? stage : 'rewritten', reason, asked }
  const mayCarry = stage === 'allocation' || stage === 'preparation' || stage === 'metadata'
  return { path, origin: mayCarry && wasThere(write, path) ? 'kept' : (ORIGINS[stage] ?? 'server'), reason }
}

/** What a client fills in by itself. */
function clientMark(write: Write, { path, after }: Difference): Mark | undefined {
  const keys = isObject(after) && path.length === 2 ? Object.keys(after) : []
  const holdsOnlyMarks = keys.length > 0 && keys.every((key) => isHelmMark(write, [...path, key]))
  if (holdsOnlyMarks || isHelmMark(write, path)) return { path, origin: 'helm', reason: HELM_MARK_REASON }
  if (!equal(path, ['metadata', 'namespace']) || isMerged(write)) return undefined
  return isByHelm(write)
    ? { path, origin: 'helm', reason: "Helm fills in the release's namespace." }
    : { path, origin: 'kubectl', reason: "kubectl fills in its context's namespace." }
}

function marksAt(write: Write, difference: Difference): Mark[] {
  const { path, before } = difference
  const byClient = clientMark(write, difference)
  if (byClient) return [byClient]
  const entry = lastRuleAt(write, path)
  const deeper = write.trace
    .filter((one) => !isMergeStage(one) && one.path.length > path.length && startsWith(one.path, path))
    .filter((one) => lastRuleAt(write, one.path) === one && valueAt(write.current, one.path) !== undefined)
    .map((one) => markOfRule(write, one, one.path, undefined))
  if (entry) return [markOfRule(write, entry, path, before), ...deeper]
  if (before !== undefined)
    return [{ path, origin: 'rewritten', reason: mergeReason(write, path), asked: before }, ...deeper]
  if (isMerged(write)) return [{ path, origin: 'kept', reason: KEPT }, ...movedMarks(write, path), ...deeper]

  return [{ path, origin: 'server', reason: 'Added as the object is read back.' }, ...deeper]
}

/** For a write that names no fields, those that it left alone. */
function untouched(value: Json | undefined, touched: Path[], path: Path): Difference[] {
  const inside = touched.filter((one) => startsWith(one, path))
  if (inside.length === 0) return [{ path, from: path, after: value }]
  if (inside.some((one) => one.length === path.length)) return []
  const steps: Path = Array.isArray(value) ? [...value.keys()] : Object.keys(isObject(value) ? value : {})
  return steps.flatMap((step) => untouched(valueAt(value, [step]), inside, [...path, step]))
}

function lastAppliedMarks(write: Write): Mark[] {
  const { current, sent, threeWay } = write
  if (isByHelm(write)) return []
  const isFresh =
    threeWay ?? valueAt(sent[0]?.request.method === 'POST' ? sent[0].request.body : null, LAST_APPLIED_PATH)
  const annotations = valueAt(current, LAST_APPLIED_PATH.slice(0, 2))
  if (!isFresh || valueAt(current, LAST_APPLIED_PATH) === undefined) return []
  const path = Object.keys(annotations ?? {}).length === 1 ? LAST_APPLIED_PATH.slice(0, 2) : LAST_APPLIED_PATH
  return [
    {
      path,
      origin: 'kubectl',
      reason: LAST_APPLIED_REASON,
    },
  ]
}

/** Nothing for a refused write. */
export function marksOf(write: Write): Mark[] {
  const { accepted, current, address, trace, sent, threeWay } = write
  if (!accepted || !current || (sent.length === 0 && !threeWay)) return []
  const asked = askedOf(write)
  const unwritten = asked
    ? differences(asked, current, address?.resource.shape).filter(({ after }) => after !== undefined)
    : untouched(current, [['metadata', 'name'], ...trace.filter(isMergeStage).map(({ path }) => path)], [])
  const marks = [...unwritten.flatMap((difference) => marksAt(write, difference)), ...lastAppliedMarks(write)]
  return [...new Map(marks.map((mark) => [JSON.stringify(mark.path), mark])).values()]
}
