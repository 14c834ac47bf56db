// What the page's main thread may import of the views that say why.
export type { LoopSettings, Reconciliation, Remedy, Rival, Turn } from '../../explain/loop/settings.ts'
export type { FieldInfo, Spot } from './assist.ts'
export type { RequestView } from './request.ts'
export type { StageView } from './trace.ts'
export { LOOP_ENTRIES } from '../../explain/loop/settings.ts'
