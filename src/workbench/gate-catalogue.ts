// The gates as the panel shows them. The page's main thread loads this when the panel opens.
import { own } from '../values/json.ts'
import { gateLife, gateNames, gateState, type GateState } from '../releases/gates.ts'
import { OFFERED_RELEASES } from '../releases/offered.ts'
import { CUSTOM, EVERY_KIND, GATE_EFFECTS, PODS } from './gate-effects.ts'
import { spansOf } from './release-spans.ts'

export interface GateEntry {
  name: string
  /** Absent where the release doesn't know the gate. */
  state?: GateState
  /** Absent for a gate with no modelled effect. */
  affects?: string
  kinds: string[]
}

/** A run of the offered releases: `1.29–1.31`, `settable`, `deprecated, off`. */
export interface LifeSpan {
  releases: string
  status: 'absent' | 'settable' | 'locked' | 'removed'
  detail: string
  isCurrent: boolean
}

const POD_KINDS = [
  'Pod',
  'PodTemplate',
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'CronJob',
]
const MINORS = [...new Set(OFFERED_RELEASES.map(({ minor }) => minor))].reverse()

/** Every gate of any release, as it stands in this one. */
export function gatesOf(minor: number): GateEntry[] {
  return gateNames().map((name) => {
    const [affects, ...kinds] = own(GATE_EFFECTS, name) ?? []
    return { name, state: gateState(name, minor), affects, kinds }
  })
}

/** Whether the gate is about one of a scenario's kinds. */
export const touches = ({ kinds }: GateEntry, present: string[]): boolean =>
  kinds.some(
    (kind) =>
      kind === EVERY_KIND ||
      present.includes(kind) ||
      (kind === PODS && present.some((one) => POD_KINDS.includes(one))) ||
      (kind === CUSTOM && present.includes('CustomResourceDefinition')),
  )

export function lifeOf(name: string, current: number): LifeSpan[] {
  const runs: (Pick<LifeSpan, 'status' | 'detail'> & { minors: number[] })[] = []
  for (const minor of MINORS) {
    const state = gateState(name, minor)
    const unknown = minor < (gateLife(name)[0]?.from ?? Infinity) ? 'absent' : 'removed'
    const status = state ? (state.locked ? 'locked' : 'settable') : unknown
    const detail = state ? `${state.stage === 'ga' ? 'GA' : state.stage}, ${state.default ? 'on' : 'off'}` : ''
    const last = runs.at(-1)
    if (last?.status === status && last.detail === detail) last.minors.push(minor)
    else runs.push({ status, detail, minors: [minor] })
  }
  return runs.map(({ minors, ...run }) => ({
    ...run,
    releases: spansOf(minors.map((minor) => `1.${minor}`)),
    isCurrent: minors.includes(current),
  }))
}
