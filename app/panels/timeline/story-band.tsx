import type { ReactNode } from 'react'
import { submittedStep } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Note } from './note.tsx'
import './story.css'
import { Timeline } from './timeline.tsx'

const Task = onFirstUse(async () => (await import('../task/task.tsx')).Task)

/** The title, the steps, and the current step's note or task. */
export function StoryBand({ hasTimeline, canArrange }: { hasTimeline: boolean; canArrange: boolean }): ReactNode {
  const title = useStore(({ scenario }) => scenario.title)
  const step = useStore(({ scenario }) => submittedStep(scenario))
  const stepKey = useStore(({ opened, scenario }) => `${opened}/${currentStep(scenario)}`)
  return (
    <div className="story">
      {(title || hasTimeline) && (
        <div className="story-top">
          {title && <h2>{title}</h2>}
          {hasTimeline && <Timeline canArrange={canArrange} />}
        </div>
      )}
      {step.task || step.assert?.length ? (
        <Guarded key={stepKey}>
          <Task step={step} />
        </Guarded>
      ) : (
        <Note />
      )}
    </div>
  )
}
