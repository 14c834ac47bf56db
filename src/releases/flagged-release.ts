// A release with `--feature-gates` or `--runtime-config`. Checking those takes the list of all gates, so it loads late.
import { bareGateName, gatesProblem, gateValue, usableGates, type FeatureGates } from './gate-settings.ts'
import { gateLife } from './gates.ts'
import { offeredRelease, ScenarioError } from './offered.ts'
import { Release } from './release.ts'
import { usableRuntimeConfig, wholeRuntimeConfigProblem, type RuntimeConfig } from './runtime-config.ts'

const isGate = (name: string): boolean => gateLife(name).length > 0

export class FlaggedRelease extends Release {
  constructor(
    asked: string,
    override readonly gates: Readonly<FeatureGates>,
    override readonly runtimeConfig: Readonly<RuntimeConfig> = {},
  ) {
    super(asked)
    const problem = gatesProblem(gates, this.minor) ?? wholeRuntimeConfigProblem(runtimeConfig, this.minor)
    if (problem) throw new ScenarioError(problem)
    // A gate that was set counts as consulted.
    for (const gate of Object.keys(gates).map(bareGateName).filter(isGate)) this.enabled(gate)
  }

  protected override gateValue(gate: string): boolean | undefined {
    return isGate(gate) ? gateValue(gate, this.gates, this.minor) : undefined
  }
}

/** An upgrade sets aside the earlier gates and APIs that its release wouldn't take. */
export function upgraded(earlier: Release, asked: string, switches: FeatureGates = {}): Release {
  const { name, minor } = offeredRelease(asked)
  const gates = { ...usableGates(earlier.gates, minor), ...switches }
  return new FlaggedRelease(name, gates, usableRuntimeConfig(earlier.runtimeConfig, minor))
}
