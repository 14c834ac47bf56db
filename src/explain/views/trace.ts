// The Trace view: what each stage changed, and where the write ended.
import type { Write } from '../../engine/write.ts'
import { effectOf } from '../effect.ts'
import { traceOf } from '../trace.ts'
import type { Json } from '../../values/json.ts'
import { pathText } from '../../values/path.ts'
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
    const [first, ...rest] = printLines({ k: value }).map(({ text }) => text)
    return [`${pathText(path).replace(POD_TEMPLATE, '…')}${first!.slice(1)}`, ...rest].map((text) => ({ text, change }))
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
  const isValidation = refusal?.errors.some(({ field }) => field !== 'patch')
  const title = isValidation ? 'Refused by validation' : code === 403 ? 'Refused by admission' : `Refused with ${code}`
  return { accepted, title, text: 'Nothing was stored.' }
}

export function traceView(write: Write): TraceView {
  const stages: StageView[] = []
  for (const entry of traceOf(write)) {
    const { stage, reason } = entry
    if (stages.at(-1)?.stage !== stage) stages.push({ stage, title: TITLES[stage], count: 0, groups: [] })
    const view = stages.at(-1)!
    const group =
      view.groups.find((one) => one.reason === reason) ?? view.groups[view.groups.push({ reason, lines: [] }) - 1]!
    for (const line of linesOf(entry)) group.lines.push(line)
    view.count++
  }
  // The particular reasons come before the stage's general one.
  for (const { stage, groups } of stages)
    groups.sort((one, other) => Number(one.reason === STAGES[stage]) - Number(other.reason === STAGES[stage]))
  return { stages, end: endOf(write) }
}
