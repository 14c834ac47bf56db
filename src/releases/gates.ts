// Every feature gate of every release that is offered.
import { own } from '../values/json.ts'
import GATE_NEEDS from './generated/gate-needs.json'
import GATES from './generated/gates.json'

export type GateStage = 'alpha' | 'beta' | 'ga' | 'deprecated'

export interface GateState {
  stage: GateStage
  default: boolean
  /** It can't be set against its default. */
  locked: boolean
}

/** A run of releases, by minor version, in which a gate stayed the same. */
export interface GateSpan extends GateState {
  from: number
  to: number
}

/** Each gate's spans, oldest first: `21-22:beta:on 23-24:ga:on:locked`. */
const LIVES: Record<string, string> = GATES

export const gateNames = (): string[] => Object.keys(LIVES)

export function gateLife(name: string): GateSpan[] {
  return (own(LIVES, name)?.split(' ') ?? []).map((span) => {
    const [from, to, stage, value, lock] = span.split(/[-:]/)
    return {
      from: Number(from),
      to: Number(to),
      stage: stage as GateStage,
      default: value === 'on',
      locked: lock === 'locked',
    }
  })
}

/** Nothing where the release doesn't know the gate. */
export const gateState = (name: string, minor: number): GateState | undefined =>
  gateLife(name).find(({ from, to }) => from <= minor && minor <= to)

/** A gate is off before it comes, and stays as it last was once it is removed. */
export const gateDefault = (name: string, minor: number): boolean =>
  gateLife(name).findLast(({ from }) => from <= minor)?.default ?? false

/** By release, then by gate. Before 1.35 no gate needs another. */
const NEEDS: Record<string, Record<string, string[]>> = GATE_NEEDS

/** The gates that must be on while this one is, or the server doesn't start. Those that are locked on are left out. */
export const gateNeeds = (name: string, minor: number): string[] => own(NEEDS[`1.${minor}`], name) ?? []

export const gatesWithNeeds = (minor: number): string[] => Object.keys(NEEDS[`1.${minor}`] ?? {}).sort()
