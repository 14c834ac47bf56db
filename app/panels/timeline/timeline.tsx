import { useEffect, useState, type DragEvent, type KeyboardEvent, type ReactNode } from 'react'
import { VERB_TABLE } from '../../../src/workbench/light.ts'
import { pickStep, removeStep } from '../../state/scenario/edits.ts'
import { moveStep } from '../../state/scenario/step-order.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Icon, VerdictIcon } from '../../ui/icon.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Popover } from '../../ui/popover.tsx'

const Arrange = onFirstUse(async () => (await import('./arrange.tsx')).Arrange)

const REPLAY_PACE = 1800
/** Of a longer story the timeline shows this many steps around the current one. */
const MOST_STEPS = 50
const MOVE_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** Goes through the steps from the first, and waits for each verdict, and for the reader to predict it. */
function ReplayButton({ current, last }: { current: number; last: number }): ReactNode {
  const [isPlaying, setPlaying] = useState(false)
  const isHidden = useStore(isConcealed)
  const isAnswered = useStore(({ latest, failure }) => latest?.report.step === current || failure !== undefined)
  if (isPlaying && current === last) setPlaying(false)
  useEffect(() => {
    const timer =
      isPlaying && isAnswered && !isHidden ? setTimeout(() => pickStep(current + 1), REPLAY_PACE) : undefined
    return () => clearTimeout(timer)
  }, [isPlaying, isAnswered, isHidden, current])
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

/** Shift and an arrow key move the step, and the focus goes with it. */
function moveByKey(event: KeyboardEvent<HTMLElement>, index: number): void {
  const by = MOVE_KEYS[event.key]
  if (!by || !event.shiftKey) return
  event.preventDefault()
  const list = event.currentTarget.closest('ol')
  moveStep(index, index + by)
  list?.querySelector<HTMLElement>(`[data-step="${index + by}"]`)?.focus()
}

function StepButton({ index, isCurrent, canMove }: { index: number; isCurrent: boolean; canMove: boolean }): ReactNode {
  const step = useStore(({ scenario }) => scenario.steps[index])
  const played = useStore((state) => (isConcealed(state, index) ? undefined : state.latest?.report.steps[index]))
  const accepted = played && !played.isBlank ? played.verdicts.every((one) => one.accepted) : undefined
  if (!step) return null
  return (
    <button
      className="button small chip"
      aria-current={isCurrent && 'step'}
      aria-keyshortcuts={canMove ? 'Shift+ArrowLeft Shift+ArrowRight' : undefined}
      data-step={index}
      draggable={canMove}
      onClick={() => pickStep(index)}
      onKeyDown={(event) => canMove && moveByKey(event, index)}
    >
      <span className="soft">{index + 1}</span>{' '}
      <span className="step-verb">
        {step.task ? 'task' : `${VERB_TABLE[step.verb].shortLabel} ${step.subresource ?? ''}`}
      </span>
      {step.kubernetes && <span className="soft"> on {step.kubernetes}</span>}
      {/* A tick on a task would read as "solved", which an accepted write need not be. */}
      {accepted !== undefined && !step.task && <VerdictIcon accepted={accepted} />}
    </button>
  )
}

interface Drag {
  from: number
  to: number
}

function dropSideOf(drag: Drag | undefined, index: number): string | undefined {
  if (drag?.to !== index || drag.from === index) return undefined
  return index < drag.from ? 'drop-before' : 'drop-after'
}

/** `canArrange` is off where the reader isn't the author, as in an embed. */
export function Timeline({ canArrange }: { canArrange: boolean }): ReactNode {
  const count = useStore(({ scenario }) => scenario.steps.length)
  const current = useStore(({ scenario }) => currentStep(scenario))
  const [drag, setDrag] = useState<Drag>()
  const first = Math.max(0, Math.min(current - MOST_STEPS / 2, count - MOST_STEPS))
  const startDrag = ({ dataTransfer }: DragEvent, index: number): void => {
    // Some browsers start no drag without data. An editor takes none of this type.
    dataTransfer.setData('application/x-step', `${index}`)
    setDrag({ from: index, to: index })
  }
  const dragOver = (event: DragEvent, index: number): void => {
    if (!drag) return
    event.preventDefault()
    if (event.type === 'drop') moveStep(drag.from, index)
    else if (drag.to !== index) setDrag({ ...drag, to: index })
  }
  return (
    <nav className="timeline" aria-label="Steps">
      <ol onDragEnd={() => setDrag(undefined)}>
        {Array.from({ length: Math.min(count, MOST_STEPS) }, (_, at) => first + at).map((index) => (
          <li
            key={index}
            className={dropSideOf(drag, index)}
            onDragStart={(event) => startDrag(event, index)}
            onDragOver={(event) => dragOver(event, index)}
            onDrop={(event) => dragOver(event, index)}
          >
            <StepButton index={index} isCurrent={index === current} canMove={canArrange} />
          </li>
        ))}
      </ol>
      <button className="button small next-step" disabled={current === count - 1} onClick={() => pickStep(current + 1)}>
        Next step
        <Icon name="right" />
      </button>
      <ReplayButton current={current} last={count - 1} />
      {canArrange && (
        <>
          <Popover label="Arrange" name="Arrange the steps" buttonClass="quiet small for-authors">
            <Arrange current={current} count={count} />
          </Popover>
          <button className="button quiet small for-authors" onClick={() => removeStep(current)}>
            <Icon name="trash" />
            Remove step {current + 1}
          </button>
        </>
      )}
    </nav>
  )
}
