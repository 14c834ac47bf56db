// Every feature gate of every release that is offered.
import { own } from '../values/json.ts'
import { defaultIn, spansOf, type GateSpan, type GateState } from './gate-spans.ts'
import GATE_NEEDS from './generated/gate-needs.json'
import GATES from './generated/gates.json'

export type { GateStage, GateState } from './gate-spans.ts'

const LIVES: Record<string, string> = GATES

export const gateNames = (): string[] => Object.keys(LIVES)

export const gateLife = (name: string): GateSpan[] => spansOf(own(LIVES, name))

export const gateDefault = (name: string, minor: number): boolean => defaultIn(gateLife(name), minor)

/** Nothing where the release doesn't know the gate. */
export const gateState = (name: string, minor: number): GateState | undefined =>
  gateLife(name).find(({ from, to }) => from <= minor && minor <= to)

/** By release, then by gate. Before 1.35 no gate needs another. */
const NEEDS: Record<string, Record<string, string[]>> = GATE_NEEDS

/** The gates that must be on while this one is, or the server doesn't start. Those that are locked on are left out. */
export const gateNeeds = (name: string, minor: number): string[] => own(NEEDS[`1.${minor}`], name) ?? []

export const gatesWithNeeds = (minor: number): string[] => Object.keys(NEEDS[`1.${minor}`] ?? {}).sort()
