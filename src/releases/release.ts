import { own } from '../values/json.ts'
import type { FeatureGates } from './gate-settings.ts'
import { defaultIn, spansOf } from './gate-spans.ts'
// The worker's build keeps only the gates that the source names here: see scripts/vite/named-gates.ts.
import GATES from './generated/gates.json'
import { offeredRelease } from './offered.ts'
import type { RuntimeConfig } from './runtime-config.ts'

export type { FeatureGates } from './gate-settings.ts'

const LIVES: Record<string, string> = GATES

/** All that a rule needs to know about which server it stands for. One with flags is a `FlaggedRelease`. */
export class Release {
  readonly name: string
  /** That of the server whose schema and rules it goes by. */
  readonly minor: number
  readonly isCompared: boolean
  readonly gates: Readonly<FeatureGates> = {}
  readonly runtimeConfig: Readonly<RuntimeConfig> = {}
  readonly #enabled = new Map<string, boolean>()

  constructor(asked: string) {
    const { name, minor, compared } = offeredRelease(asked)
    this.name = name
    this.minor = minor
    this.isCompared = compared !== undefined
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
      value = this.gateValue(gate)
      if (value === undefined) throw new Error(`no release has a feature gate named ${gate}`)
      this.#enabled.set(gate, value)
    }
    return value
  }

  /** Nothing for a gate that no release has. */
  protected gateValue(gate: string): boolean | undefined {
    const life = own(LIVES, gate)
    return life === undefined ? undefined : defaultIn(spansOf(life), this.minor)
  }
}
