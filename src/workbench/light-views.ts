// What the page's main thread may import of the views that say why.
export type { LoopSettings, Reconciliation, Remedy, Rival, Turn } from '../explain/loop/settings.ts'
export type { FieldInfo, Spot } from '../explain/assist/index.ts'
export type { RequestView } from '../explain/views/request.ts'
export type { StageView } from '../explain/views/trace.ts'
export { LOOP_ENTRIES } from '../explain/loop/settings.ts'
