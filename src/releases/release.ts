import { bareGateName, gatesProblem, gateValue, type FeatureGates } from './gate-settings.ts'
import { gateLife } from './gates.ts'
import { offeredRelease, ScenarioError } from './offered.ts'
import { wholeRuntimeConfigProblem, type RuntimeConfig } from './runtime-config.ts'

export { gateProblem, type FeatureGates } from './gate-settings.ts'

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
    readonly runtimeConfig: Readonly<RuntimeConfig> = {},
  ) {
    const { name, minor, compared } = offeredRelease(asked)
    this.name = name
    this.minor = minor
    this.isCompared = compared !== undefined
    const problem = gatesProblem(gates, minor) ?? wholeRuntimeConfigProblem(runtimeConfig, minor)
    if (problem) throw new ScenarioError(problem)
    for (const [key, value] of Object.entries(gates)) {
      const gate = bareGateName(key)
      if (gateLife(gate).length > 0) this.#enabled.set(gate, value)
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
      value = gateValue(gate, this.gates, this.minor)
      this.#enabled.set(gate, value)
    }
    return value
  }
}
