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
    id: 'owners',
    label: 'Owners',
    Content: lazy(async () => ({ default: (await import('../owners/owners.tsx')).Owners })),
  },
  {
    id: 'request',
    label: 'Request',
    Content: lazy(async () => ({ default: (await import('../request/request.tsx')).Request })),
  },
  { id: 'trace', label: 'Trace', Content: lazy(async () => ({ default: (await import('../trace/trace.tsx')).Trace })) },
  { id: 'loop', label: 'Loop', Content: lazy(async () => ({ default: (await import('../loop/loop.tsx')).Loop })) },
  {
    id: 'compare',
    label: 'Compare',
    Content: lazy(async () => ({ default: (await import('../compare/side-by-side.tsx')).SideBySide })),
  },
]
