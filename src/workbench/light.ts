// What the page's main thread may import: formats, releases and the types of the views, and none of the engine.
export type { Variant } from '../explain/variant.ts'
export { pathText, type Path } from '../values/path.ts'
export { DEFAULT_RELEASE, OFFERED_RELEASES, offeredRelease, ScenarioError } from '../releases/offered.ts'
export type { FeatureGates } from '../releases/release.ts'
export { checkScenario } from '../scenario/check.ts'
export { fragmentOf, fromLink, toLink } from '../scenario/link.ts'
export * from '../scenario/scenario.ts'
export type * from './views.ts'
