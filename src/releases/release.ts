import { gateDefault, gateLife, gateState } from './gates.ts'
import { offeredRelease, ScenarioError, STAND_INS } from './offered.ts'
import { minorOf } from './versions.ts'

export type FeatureGates = Record<string, boolean>

/** Why the server wouldn't start with this setting, in its words. */
export function gateProblem(name: string, value: boolean, minor: number): string | undefined {
  const state = gateState(name, minor)
  if (!state) return `unrecognized feature gate: ${name}`
  if (state.locked && state.default !== value)
    return `cannot set feature gate ${name} to ${value}, feature is locked to ${state.default}`
  return undefined
}

/** A release with its gates set: all that a rule needs to know about which server it stands for. */
export class Release {
  readonly name: string
  /** That of the server whose schema and rules it goes by. */
  readonly minor: number
  readonly isCompared: boolean
  readonly #enabled = new Map<string, boolean>()

  constructor(
    asked: string,
    readonly gates: Readonly<FeatureGates> = {},
    readonly runtimeConfig: Readonly<Record<string, boolean>> = {},
  ) {
    const { name, compared } = offeredRelease(asked)
    this.name = name
    this.isCompared = compared !== undefined
    this.minor = minorOf(compared ?? STAND_INS[name]!)
    for (const [gate, value] of Object.entries(gates)) {
      const problem = gateProblem(gate, value, this.minor)
      if (problem) throw new ScenarioError(problem)
      this.#enabled.set(gate, value)
    }
  }

  /** `since(30)`: 1.30 or later. */
  since(minor: number): boolean {
    return this.minor >= minor
  }

  before(minor: number): boolean {
    return this.minor < minor
  }

  /** The gates that were set, or that a rule has asked about so far. No other can have changed a result. */
  get consultedGates(): string[] {
    return [...this.#enabled.keys()]
  }

  enabled(gate: string): boolean {
    let value = this.#enabled.get(gate)
    if (value === undefined) {
      if (gateLife(gate).length === 0) throw new Error(`no release has a feature gate named ${gate}`)
      this.#enabled.set(gate, (value = gateDefault(gate, this.minor)))
    }
    return value
  }
}
