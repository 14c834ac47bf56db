// What the page's main thread may import: formats, releases and the types of the views, and none of the engine.
export { varied, type Variant } from '../explain/variant.ts'
export { pathText, type Path } from '../field/path.ts'
export {
  gateProblem,
  NEWEST_RELEASE,
  OFFERED_RELEASES,
  offeredRelease,
  Release,
  ScenarioError,
  type FeatureGates,
} from '../releases/release.ts'
export { checkScenario } from '../scenario/check.ts'
export { fromLink, toLink } from '../scenario/link.ts'
export * from '../scenario/scenario.ts'
export { variantOf } from './variation.ts'
export { VERB_LABELS } from './verb-labels.ts'
export type * from './views.ts'
