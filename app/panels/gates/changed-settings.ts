import type { Scenario } from '../../../src/workbench/light.ts'

/** How many of the gate panel's settings the scenario makes: gates, APIs and ranges. */
export function changedSettings(scenario: Scenario): number {
  const { steps, runtimeConfig = {}, serviceCIDRs, nodePortRange } = scenario
  const gates = new Set([scenario, ...steps].flatMap(({ featureGates = {} }) => Object.keys(featureGates)))
  return gates.size + Object.keys(runtimeConfig).length + [serviceCIDRs, nodePortRange].filter(Boolean).length
}
