import type { ReactNode } from 'react'
import type { StageView } from '../../../src/workbench/light-views.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { VerdictIcon } from '../../ui/icon.tsx'
import { Lines } from '../../ui/lines.tsx'
import { Prose } from '../../ui/prose.tsx'
import './trace.css'
import { Unanswered } from './unanswered.tsx'

/** These do the same to every object, so they start folded. */
const ROUTINE = new Set(['kubectl', 'ownership', 'metadata', 'storage', 'response'])

function Stage({ view: { stage, title, count, groups } }: { view: StageView }): ReactNode {
  return (
    <details open={!ROUTINE.has(stage)}>
      <summary>
        <h3>{title}</h3> <span className="soft small">{count === 1 ? '1 change' : `${count} changes`}</span>
      </summary>
      {groups.map(({ reason, lines }) => (
        <div key={reason} className="trace-change">
          <p className="soft small">
            <Prose text={reason} />
          </p>
          <Lines lines={lines} label={title} />
        </div>
      ))}
    </details>
  )
}

export function Trace(): ReactNode {
  const { value, failure } = useAnswer('trace', 'main')
  if (!value) return <Unanswered failure={failure} />
  const { stages, end } = value
  return (
    <ol className="trace" aria-label="Stages that changed the object">
      {stages.map((view, at) => (
        <li key={`${view.stage} ${stages.slice(0, at).filter(({ stage }) => stage === view.stage).length}`}>
          <Stage view={view} />
        </li>
      ))}
      <li className="trace-end">
        <VerdictIcon accepted={end.accepted} />
        <h3>{end.title}</h3> <span className="soft">{end.text}</span>
      </li>
    </ol>
  )
}
