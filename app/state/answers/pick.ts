import { scrollEditorsTo } from '../../editor/places.ts'
import { editView } from '../scenario/edits.ts'
import { useStore } from '../scenario/store.ts'
import type { View } from '../scenario/view.ts'

/** Scrolls both editors to an object. `line` is its place in Submitted, if it has one. */
export function scrollToObject(key: string, line: number | undefined): void {
  const report = useStore.getState().shown?.report
  const existing = report?.step ? report.steps[0]?.verdicts.find((verdict) => verdict.key === key) : undefined
  scrollEditorsTo({ Existing: existing?.line, Submitted: line })
}

/** Makes an object the one that the Result shows, for as long as the step has it, and scrolls both editors to it. */
export function pickObject(key: string, view?: View): void {
  const picked = useStore.getState().shown?.report.objects.find((verdict) => verdict.key === key)
  editView({ object: key, document: undefined, ...view })
  scrollToObject(key, picked?.line)
}
