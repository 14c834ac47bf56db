import { lazy, useEffect, type ReactNode } from 'react'
import { submittedStep } from '../../state/scenario/edits.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Guarded } from '../../ui/guarded.tsx'
import { Note } from './note.tsx'
import './story.css'
import { Timeline } from './timeline.tsx'

const Task = lazy(async () => ({ default: (await import('../task/task.tsx')).Task }))

/** The title, the steps, and the note or the task. Two plain steps need none of it: they are the two editors. */
export function Story({ canArrange = true }: { canArrange?: boolean }): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const opened = useStore((state) => state.opened)
  const { title, steps } = scenario
  const current = currentStep(scenario)
  const step = submittedStep(scenario)
  const hasChecks = Boolean(step.task ?? step.assert?.length)
  const firstHasStory = Boolean(steps[0]?.note ?? steps[0]?.task ?? steps[0]?.assert)
  const hasTimeline = steps.length > 2 || (steps.length === 2 && (current === 0 || firstHasStory))
  useEffect(() => {
    document.title = title ? `${title} · kube-whatif` : 'kube-whatif'
  }, [title])
  if (!title && !hasTimeline && !step.note && !hasChecks) return null
  return (
    <div className="story">
      {(title || hasTimeline) && (
        <div className="story-top">
          {title && <h2>{title}</h2>}
          {hasTimeline && <Timeline canArrange={canArrange} />}
        </div>
      )}
      {hasChecks ? (
        <Guarded key={`${opened}/${current}`}>
          <Task step={step} />
        </Guarded>
      ) : (
        <Note />
      )}
    </div>
  )
}
