import { onDemand } from '../../on-demand.ts'

/** The rules of fields that most pod specs lack. Call it only for a spec that has one of them. */
export const rareRules = onDemand(() => import('./rare/index.ts'))
