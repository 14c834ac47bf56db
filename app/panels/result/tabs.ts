import { lazy, type ComponentType } from 'react'
import { ChangesView, ObjectView } from './object-view.tsx'

export interface ResultTab {
  /** What a link's `view.tab` says. */
  id: string
  label: string
  Content: ComponentType
}

/** All but the first two load when opened. */
export const RESULT_TABS: ResultTab[] = [
  { id: 'changes', label: 'Changes', Content: ChangesView },
  { id: 'object', label: 'Object', Content: ObjectView },
  {
    id: 'compare',
    label: 'Compare',
    Content: lazy(async () => ({ default: (await import('../compare/side-by-side.tsx')).SideBySide })),
  },
]
