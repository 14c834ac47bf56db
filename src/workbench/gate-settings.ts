// What the page's main thread needs to change a release or a gate. It holds the list of all gates, so it loads late.
export { varied } from '../explain/variant.ts'
export { gateProblem, Release } from '../releases/release.ts'
