import type { ReactNode } from 'react'
import type { Failure } from '../../state/answers/lane.ts'

/** What a view shows until its answer is there, or in place of one. */
export function Unanswered({ failure }: { failure?: Failure }): ReactNode {
  if (!failure) return <p className="empty">Working…</p>
  return (
    <div className="padded">
      <p className="callout error" role="alert">
        {failure.kind === 'scenario' ? failure.message : `This view couldn't be worked out. ${failure.message}`}
      </p>
    </div>
  )
}
