// The Trace view: what each stage changed, and where the write ended.
import type { Write } from '../../engine/write.ts'
import { effectOf } from '../effect.ts'
import { policyRecordsOf } from '../policies/records.ts'
import { traceOf } from '../trace.ts'
import type { Json } from '../../values/json.ts'
import { pathText } from '../../values/path.ts'
import { policyIn } from '../../provenance/reasons.ts'
import { STAGES, type Stage, type TraceEntry } from '../../provenance/trace.ts'
import { printLines } from '../../yaml/print.ts'
import type { Line } from './line.ts'

export interface StageView {
  stage: Stage
  title: string
  count: number
  /** The changes under each reason. */
  groups: { reason: string; lines: Line[] }[]
}

export interface TraceView {
  stages: StageView[]
  end: { accepted: boolean; title: string; text: string }
}

const TITLES: Record<Stage, string> = {
  kubectl: 'kubectl',
  patch: 'Patch',
  apply: 'Server-side apply',
  decode: 'Decoding',
  defaults: 'Defaults',
  ownership: 'Field ownership',
  conversion: 'Conversion',
  admission: 'Admission',
  metadata: 'Metadata',
  allocation: 'Allocation',
  preparation: "The kind's preparation",
  storage: 'Storage',
  controllers: "The server's controllers",
  response: 'Response',
}

/** Most of a workload's fields start so, which says little and leaves no room. */
const POD_TEMPLATE = /^spec\.(jobTemplate\.spec\.)?template\.spec\./

function linesOf({ path, before, after }: TraceEntry): Line[] {
  const side = (value: Json | undefined, change: Line['change']): Line[] => {
    if (value === undefined) return []
    // Printed under a short key, as a long one would be set on a line of its own.
    const [first = '', ...rest] = printLines({ k: value }).map(({ text }) => text)
    return [`${pathText(path).replace(POD_TEMPLATE, '…')}${first.slice(1)}`, ...rest].map((text) => ({ text, change }))
  }
  return [...side(before, 'removed'), ...side(after, 'added')]
}

function endOf(write: Write): TraceView['end'] {
  const { accepted, refusal, sent, code } = write
  if (accepted)
    return {
      accepted,
      title: 'Accepted',
      text: effectOf(write)?.summary ?? 'A pasted object goes straight into storage.',
    }
  if (sent.length === 0) return { accepted, title: 'Stopped in kubectl', text: 'No write was sent.' }
  const isDenied = policyRecordsOf(write).some(({ runs }) =>
    runs.some(({ failures }) => failures.some(({ actions }) => actions.includes('Deny'))),
  )
  if (isDenied) return { accepted, title: 'Refused by a policy', text: 'Nothing was stored.' }
  const isValidation = refusal?.errors.some(({ field }) => field !== 'patch')
  const title = isValidation ? 'Refused by validation' : code === 403 ? 'Refused by admission' : `Refused with ${code}`
  return { accepted, title, text: 'Nothing was stored.' }
}

/** Each mutating policy is a stage of its own. */
function titleOf({ stage, reason }: TraceEntry): string {
  const policy = stage === 'admission' ? policyIn(reason) : undefined
  return policy ? `Policy ${policy}` : TITLES[stage]
}

function addEntry(view: StageView, entry: TraceEntry): void {
  let group = view.groups.find(({ reason }) => reason === entry.reason)
  if (!group) view.groups.push((group = { reason: entry.reason, lines: [] }))
  for (const line of linesOf(entry)) group.lines.push(line)
  view.count++
}

export function traceView(write: Write): TraceView {
  const stages: StageView[] = []
  for (const entry of traceOf(write)) {
    const title = titleOf(entry)
    let view = stages.at(-1)
    if (view?.title !== title) stages.push((view = { stage: entry.stage, title, count: 0, groups: [] }))
    addEntry(view, entry)
  }
  // The particular reasons come before the stage's general one.
  for (const { stage, groups } of stages)
    groups.sort((one, other) => Number(one.reason === STAGES[stage]) - Number(other.reason === STAGES[stage]))
  return { stages, end: endOf(write) }
}
