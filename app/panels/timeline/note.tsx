import type { ReactNode } from 'react'
import { submittedStep } from '../../state/scenario/edits.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { Markdown } from '../../ui/markdown.tsx'
import { noteParts } from './note-parts.ts'

/** The current step's note. Its answer waits until the verdict is revealed. A task shows one part at a time. */
export function Note({ part }: { part?: 'question' | 'answer' }): ReactNode {
  const note = useStore(({ scenario }) => submittedStep(scenario).note)
  const isHidden = useStore(isConcealed)
  if (!note) return null
  const { question, answer } = noteParts(note)
  const texts = { question, answer: answer || question, whole: `${question}\n\n${answer}` }
  return (
    <div className="step-note" role="note" aria-label="Note" tabIndex={0}>
      <Markdown text={texts[isHidden ? 'question' : (part ?? 'whole')]} />
    </div>
  )
}
