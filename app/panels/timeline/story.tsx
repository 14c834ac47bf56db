import { useEffect, useState, type ReactNode } from 'react'
import { VERB_TABLE } from '../../../src/workbench/light.ts'
import { pickStep, removeStep } from '../../state/scenario/edits.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Icon, VerdictIcon } from '../../ui/icon.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import './story.css'

const REPLAY_PACE = 1800
/** Of a longer story the timeline shows this many steps around the current one. */
const MOST_STEPS = 50

/** Goes through the steps from the first, and waits wherever the reader has to predict. */
function ReplayButton({ current, last }: { current: number; last: number }): ReactNode {
  const [isPlaying, setPlaying] = useState(false)
  const isHidden = useStore(isConcealed)
  if (isPlaying && current === last) setPlaying(false)
  useEffect(() => {
    const timer = isPlaying && !isHidden ? setTimeout(() => pickStep(current + 1), REPLAY_PACE) : undefined
    return () => clearTimeout(timer)
  }, [isPlaying, isHidden, current])
  const toggle = (): void => {
    if (!isPlaying) pickStep(0)
    setPlaying(!isPlaying)
  }
  return (
    <button className="button quiet small" onClick={toggle}>
      {isPlaying ? 'Stop' : 'Replay'}
    </button>
  )
}

function StepButton({ index, isCurrent }: { index: number; isCurrent: boolean }): ReactNode {
  const { verb, subresource, kubernetes } = useStore(({ scenario }) => scenario.steps[index]) ?? {}
  const accepted = useStore((state) =>
    isConcealed(state, index) ? undefined : state.latest?.report.steps[index]?.verdicts.every((one) => one.accepted),
  )
  return (
    <button className="button small chip" aria-current={isCurrent && 'step'} onClick={() => pickStep(index)}>
      <span className="soft">{index + 1}</span> {verb && VERB_TABLE[verb].shortLabel} {subresource}
      {kubernetes && <span className="soft"> on {kubernetes}</span>}
      {accepted !== undefined && <VerdictIcon accepted={accepted} />}
    </button>
  )
}

export function Timeline(): ReactNode {
  const count = useStore(({ scenario }) => scenario.steps.length)
  const current = useStore(({ scenario }) => currentStep(scenario))
  const first = Math.max(0, Math.min(current - MOST_STEPS / 2, count - MOST_STEPS))
  return (
    <nav className="timeline" aria-label="Steps">
      <ol>
        {Array.from({ length: Math.min(count, MOST_STEPS) }, (_, at) => first + at).map((index) => (
          <li key={index}>
            <StepButton index={index} isCurrent={index === current} />
          </li>
        ))}
      </ol>
      <button className="button small next-step" disabled={current === count - 1} onClick={() => pickStep(current + 1)}>
        Next step
        <Icon name="right" />
      </button>
      <ReplayButton current={current} last={count - 1} />
      <button className="button quiet small for-authors" onClick={() => removeStep(current)}>
        <Icon name="trash" />
        Remove step {current + 1}
      </button>
    </nav>
  )
}

/** The current step's note. What follows a line of `---` waits until the verdict is revealed. */
export function Note(): ReactNode {
  const note = useStore(({ scenario }) => scenario.steps[currentStep(scenario)]!.note)
  const isHidden = useStore(isConcealed)
  if (!note) return null
  return (
    <div className="step-note" role="note" aria-label="Note" tabIndex={0}>
      <Markdown text={note.split(/^---[ \t]*$/m, isHidden ? 1 : undefined).join('\n')} />
    </div>
  )
}

/** The title, the steps and the note. Two plain steps need none of it: they are the two editors. */
export function Story(): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const [{ title, steps }, current] = [scenario, currentStep(scenario)]
  const hasTimeline = steps.length > 2 || (steps.length === 2 && (current === 0 || Boolean(steps[0]!.note)))
  useEffect(() => {
    document.title = title ? `${title} · kube-whatif` : 'kube-whatif'
  }, [title])
  if (!title && !hasTimeline && !steps[current]!.note) return null
  return (
    <div className="story">
      {(title || hasTimeline) && (
        <div className="story-top">
          {title && <h2>{title}</h2>}
          {hasTimeline && <Timeline />}
        </div>
      )}
      <Note />
    </div>
  )
}
