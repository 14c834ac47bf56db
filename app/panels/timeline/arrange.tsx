import type { MouseEvent, ReactNode } from 'react'
import { insertStep, moveStep } from '../../state/scenario/step-order.ts'

/** The menu stays open for a move, so that a step can be moved several places. */
export function Arrange({ current, count }: { current: number; count: number }): ReactNode {
  const insertAt =
    (index: number) =>
    ({ currentTarget }: MouseEvent): void => {
      currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
      insertStep(index)
    }
  // Not `disabled`, which would drop the focus when the step arrives at an end.
  return (
    <div className="arrange">
      <h3 className="caption" aria-live="polite">
        Step {current + 1} of {count}
      </h3>
      <button className="button" aria-disabled={current === 0} onClick={() => moveStep(current, current - 1)}>
        Move earlier
      </button>
      <button className="button" aria-disabled={current === count - 1} onClick={() => moveStep(current, current + 1)}>
        Move later
      </button>
      <button className="button" onClick={insertAt(current)}>
        Insert before
      </button>
      <button className="button" onClick={insertAt(current + 1)}>
        Insert after
      </button>
      <p className="small soft">You can also drag a step, or press Shift and ← or → on it.</p>
    </div>
  )
}
