import { useState, type PointerEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'

const [LEAST, USUAL, MOST] = [15, 41, 65]
const KEY_STEPS: Record<string, number> = { ArrowUp: -5, ArrowDown: 5 }

/** The line under the editors, which shares the height between them and the results: `--editors-share` of its parent. */
export function Splitter(): ReactNode {
  const [share, setShare] = useState(USUAL)
  const moveTo = (line: HTMLElement, wanted: number): void => {
    const next = Math.min(MOST, Math.max(LEAST, wanted))
    line.parentElement!.style.setProperty('--editors-share', `${next}`)
    // At once, as the next move of a drag counts from it.
    flushSync(() => setShare(next))
  }
  const drag = ({ currentTarget: line, pointerId, clientY }: PointerEvent<HTMLElement>): void => {
    if (!line.hasPointerCapture(pointerId)) return
    moveTo(line, share + (100 * (clientY - line.getBoundingClientRect().top)) / line.parentElement!.clientHeight)
  }
  return (
    <div
      className="splitter"
      role="separator"
      aria-label="Height of the editors"
      aria-valuenow={Math.round(share)}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={({ currentTarget, key }) => moveTo(currentTarget, share + (KEY_STEPS[key] ?? 0))}
    />
  )
}
