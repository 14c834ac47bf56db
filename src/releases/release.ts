import { gateDefault, gateLife, gateState } from './gates.ts'
import { COMPARED_VERSIONS, minorOf, releaseOf } from './versions.ts'

export type FeatureGates = Record<string, boolean>

/** The scenario itself is at fault, as opposed to a manifest in it. */
export class ScenarioError extends Error {
  override name = 'ScenarioError'
}

/** Releases that no server was compared with: each is its neighbour, plus one fault that was reported upstream. */
const STAND_INS: Record<string, string> = { '1.22.0': '1.22.4', '1.16': '1.17.5' }

export interface OfferedRelease {
  /** What a scenario's `kubernetes` says. */
  name: string
  /** The version of the server that was compared, if one was. */
  compared?: string
}

/** Newest first. */
export const OFFERED_RELEASES: readonly OfferedRelease[] = COMPARED_VERSIONS.flatMap((version) => [
  { name: releaseOf(version), compared: version },
  ...Object.keys(STAND_INS)
    .filter((name) => STAND_INS[name] === version)
    .map((name) => ({ name })),
])

export const NEWEST_RELEASE: string = OFFERED_RELEASES[0]!.name

/** Takes `1.30`, `v1.30` and `1.30.2` alike. */
export function offeredRelease(asked: string): OfferedRelease {
  const version = asked.replace(/^v/, '')
  const named = (name: string): OfferedRelease | undefined => OFFERED_RELEASES.find((offered) => offered.name === name)
  const found = named(version) ?? (/^1\.\d+\.\d+$/.test(version) ? named(releaseOf(version)) : undefined)
  if (found) return found
  const distance = ({ name }: OfferedRelease): number => Math.abs(minorOf(name) - minorOf(version))
  const nearest = OFFERED_RELEASES.reduce((best, offered) => (distance(offered) < distance(best) ? offered : best))
  throw new ScenarioError(`Kubernetes ${asked} isn't available. The nearest release is ${nearest.name}.`)
}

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
