import type { ReactNode } from 'react'
import type { PolicyOutcome, PolicyView, RunView } from '../../../src/workbench/policy-calls.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { Prose } from '../../ui/prose.tsx'
import { Unanswered } from '../trace/unanswered.tsx'
import { Expression, WrittenLink } from './expression.tsx'
import './policies.css'

const TONES: Partial<Record<PolicyOutcome, string>> = {
  denied: 'bad',
  warned: 'warn',
  audited: 'warn',
  'error ignored': 'warn',
  changed: 'accent',
}

/** Among this many policies, those that did nothing start folded. */
const MANY = 3

const Outcome = ({ outcome }: { outcome: PolicyOutcome }): ReactNode => (
  <span className={`tag ${TONES[outcome] ?? ''}`}>{outcome}</span>
)

function Run({ run, isOnly }: { run: RunView; isOnly: boolean }): ReactNode {
  const { title, outcome, notes, expressions } = run
  return (
    <div className={outcome === 'denied' ? 'policy-run denying' : 'policy-run'}>
      <p className="soft small">
        <Prose text={title} /> {!isOnly && <Outcome outcome={outcome} />}
      </p>
      {notes.map((note) => (
        <p key={note}>
          <Prose text={note} />
        </p>
      ))}
      {expressions.length > 0 && (
        <ol aria-label="Expressions">
          {expressions.map((expression, at) => (
            <Expression key={at} view={expression} />
          ))}
        </ol>
      )}
    </div>
  )
}

function Policy({ view, isAmongFew }: { view: PolicyView; isAmongFew: boolean }): ReactNode {
  const { name, isMutating, outcome, reason, written, runs, omittedRuns } = view
  const heading = (
    <>
      <h3>{name}</h3> <Outcome outcome={outcome} />{' '}
      <span className="soft small">{reason ? <Prose text={reason} /> : isMutating && 'mutating'}</span>
    </>
  )
  if (runs.length < 2 && runs.every(({ expressions, notes }) => expressions.length === 0 && (reason || !notes.length)))
    return (
      <div className="policy-line">
        {heading} <WrittenLink written={written} />
      </div>
    )
  return (
    <details open={isAmongFew || outcome in TONES}>
      <summary>{heading}</summary>
      {runs.map((run, at) => (
        <Run key={at} run={run} isOnly={runs.length === 1} />
      ))}
      {omittedRuns > 0 && <p className="policy-run soft small">{omittedRuns} more runs aren't shown.</p>}
    </details>
  )
}

export function Policies(): ReactNode {
  const { value: policies, failure } = useAnswer('policies', 'main')
  if (!policies) return <Unanswered failure={failure} />
  if (policies.length === 0) return <p className="empty">The cluster holds no admission policy.</p>
  return (
    <ul className="policies" aria-label="Admission policies">
      {policies.map((view) => (
        <li key={`${view.isMutating} ${view.name}`}>
          <Policy view={view} isAmongFew={policies.length < MANY} />
        </li>
      ))}
    </ul>
  )
}
