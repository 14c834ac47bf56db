import type { ComponentType } from 'react'
import { ObjectView } from './object-view.tsx'

export interface ResultTab {
  /** What a link's `view.tab` says. */
  id: string
  label: string
  Content: ComponentType
}

/** All but the first two load when opened. */
export const RESULT_TABS: ResultTab[] = [{ id: 'object', label: 'Object', Content: ObjectView }]
