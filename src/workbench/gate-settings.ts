// What the page's main thread needs to change a release or a gate. It holds the list of all gates, so it loads late.
export { varied } from '../explain/variant.ts'
export {
  alsoNeeded,
  bareGateName,
  gateProblem,
  gatesProblem,
  gateValue,
  usableGates,
} from '../releases/gate-settings.ts'
export { gateNeeds } from '../releases/gates.ts'
export { Release } from '../releases/release.ts'
export { runtimeConfigProblem, usableRuntimeConfig, wholeRuntimeConfigProblem } from '../releases/runtime-config.ts'
export { apisOffByDefault, type OptionalApi } from '../schema/resources.ts'
