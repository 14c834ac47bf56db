// Leads the reader to a place in any of the scenario's texts, whether or not an editor is showing it.
import type { Place } from '../../src/workbench/light.ts'
import { pickStep, showCluster } from '../state/scenario/edits.ts'
import { useStore } from '../state/scenario/store.ts'
import { currentStep } from '../state/scenario/view.ts'
import { handles, reveal, type EditorName } from './handle.ts'

/** A step by its index, or the scenario's `cluster`. */
export type TextId = number | 'cluster'

/** Brings a text into an editor, and names that editor. */
function bringIn(text: TextId): EditorName {
  if (text === 'cluster') {
    showCluster(true)
    return 'Cluster'
  }
  const current = currentStep(useStore.getState().scenario)
  if (text === 0 && current > 0) {
    showCluster(false)
    return 'Existing'
  }
  if (text !== current) pickStep(text)
  return 'Submitted'
}

/** Puts the caret there. A step that neither editor holds is picked first. */
export function revealIn(text: TextId, place: Place): void {
  const name = bringIn(text)
  // By the next frame the editor has its new text.
  requestAnimationFrame(() => reveal(name, place))
}

/** Scrolls each editor so that the line is at its top. The focus, the caret and the page stay where they are. */
export function scrollEditorsTo(lines: Partial<Record<EditorName, number>>): void {
  for (const [name, handle] of handles) {
    const line = lines[name]
    if (line !== undefined) handle.scrollTo?.(line)
  }
}
