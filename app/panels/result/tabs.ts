import type { ComponentType } from 'react'
import type { Report } from '../../../src/workbench/light.ts'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { ChangesView, ObjectView } from './object-view.tsx'

export interface ResultTab {
  /** What a link's `view.tab` says. */
  id: string
  label: string
  Content: ComponentType
  /** For a tab that isn't always there. */
  appearsWith?: (report: Report) => boolean
  /** It has nothing to show for a read, a client's dry run or a hook. */
  needsWrite?: true
}

export const CHANGES_TAB: ResultTab = { id: 'changes', label: 'Changes', Content: ChangesView }

/** All but Changes and Object load when opened. */
export const RESULT_TABS: ResultTab[] = [
  {
    id: 'overview',
    label: 'Overview',
    Content: onFirstUse(async () => (await import('./overview.tsx')).Overview),
    appearsWith: ({ change }) => change !== undefined,
  },
  CHANGES_TAB,
  { id: 'object', label: 'Object', Content: ObjectView },
  {
    id: 'owners',
    label: 'Owners',
    needsWrite: true,
    Content: onFirstUse(async () => (await import('../owners/owners.tsx')).Owners),
  },
  {
    id: 'request',
    label: 'Request',
    needsWrite: true,
    Content: onFirstUse(async () => (await import('../request/request.tsx')).Request),
  },
  {
    id: 'trace',
    label: 'Trace',
    needsWrite: true,
    Content: onFirstUse(async () => (await import('../trace/trace.tsx')).Trace),
  },
  {
    id: 'policies',
    label: 'Policies',
    Content: onFirstUse(async () => (await import('../policies/policies.tsx')).Policies),
    appearsWith: ({ hasPolicies }) => hasPolicies,
  },
  { id: 'loop', label: 'Loop', Content: onFirstUse(async () => (await import('../loop/loop.tsx')).Loop) },
  {
    id: 'compare',
    label: 'Compare',
    Content: onFirstUse(async () => (await import('../compare/side-by-side.tsx')).SideBySide),
  },
]

export const tabsFor = (report: Report | undefined): ResultTab[] =>
  RESULT_TABS.filter(({ appearsWith }) => !appearsWith || (report && appearsWith(report)))
