// The one message that the page shows above the editors.
import { create } from 'zustand'

export interface Notice {
  tone: 'error' | 'info'
  message: string
  action?: { label: string; run: () => void }
  /** It is about what just happened, so the next edit takes it away. */
  untilNextEdit?: boolean
}

export const useNotice = create<Notice | undefined>(() => undefined)

export const notify = (notice: Notice | undefined): void => useNotice.setState(notice, true)

/** Takes the notice away if it was only about the last thing that happened. */
export function dropPassingNotice(): void {
  if (useNotice.getState()?.untilNextEdit) notify(undefined)
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
