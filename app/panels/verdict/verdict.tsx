import type { ReactNode } from 'react'
import type { Expectation, Report, Verdict } from '../../../src/workbench/light.ts'
import { isConcealed, predict, useStore, type Answered } from '../../state/scenario/store.ts'
import { Icon } from '../../ui/icon.tsx'
import './verdict.css'

export function Badge({ verdict: { accepted, code, word } }: { verdict: Verdict }): ReactNode {
  return (
    <strong className={accepted ? 'badge accepted' : 'badge refused'}>
      <Icon name={accepted ? 'check' : 'cross'} label={accepted ? 'Accepted:' : 'Refused:'} />
      {code === 0 ? word : `${code} ${word}`}
    </strong>
  )
}

const meets = ({ accepted, code }: Verdict, expect: Expectation): boolean =>
  expect === code || expect === (accepted ? 'accepted' : 'refused')

function summaryOf({ write: { verdict, effect, hadObject }, step, steps }: Report): string {
  const { verdicts } = steps[step]!
  const refused = verdicts.filter(({ accepted }) => !accepted).length
  const others = verdicts.length > 1 ? `${refused || 'None'} of ${verdicts.length} objects refused.` : ''
  if (verdict.code === 0) return `kubectl gave up before sending it (code 0). ${others}`
  if (!verdict.accepted) return `${hadObject ? 'The existing object stays as it was.' : "It wasn't stored."} ${others}`
  return `${effect?.summary ?? 'It is in storage as it was pasted.'} ${effect?.pods?.reason ?? ''} ${others}`
}

function Answer({ latest: { scenario, report } }: { latest: Answered }): ReactNode {
  const { verdict, caveats, departures } = report.write
  const { verdicts } = report.steps[report.step]!
  const prediction = useStore(({ predictions }) => predictions[report.step])
  const { expect } = scenario.steps[report.step]!
  const overall = verdicts.find(({ accepted }) => !accepted) ?? verdicts.at(-1)!
  return (
    <>
      <Badge verdict={verdict} /> <span className="verdict-subject">{verdict.subject}</span>{' '}
      <span className="soft">{summaryOf(report)}</span>{' '}
      {departures.length > 0 && <span className="tag warn">not all as asked</span>}{' '}
      {report.step > 0 && report.steps[0]!.verdicts.some(({ accepted }) => !accepted) && (
        <span className="tag warn">Existing has errors</span>
      )}{' '}
      {caveats.length > 0 && <span className="tag warn">with a caveat</span>}{' '}
      {typeof prediction === 'boolean' && (
        <span className="tag accent">
          {prediction === overall.accepted ? 'as you predicted' : 'not as you predicted'}
        </span>
      )}{' '}
      {expect !== undefined && !meets(overall, expect) && <span className="tag">the author's verdict: {expect}</span>}
    </>
  )
}

/** The verdict in one line, which a screen reader speaks whenever it changes. */
export function VerdictLine(): ReactNode {
  const latest = useStore((state) => state.latest)
  const failure = useStore((state) => state.failure)
  const isSlow = useStore((state) => state.slow)
  const isHidden = useStore(isConcealed) && !failure
  const guess = (accepted: boolean | null, label: string): ReactNode => (
    <button
      className={accepted === null ? 'button quiet' : 'button'}
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('.verdict')?.focus()
        predict(accepted)
      }}
    >
      {label}
    </button>
  )
  return (
    <div className="verdict" tabIndex={-1}>
      <p role="status">
        {isHidden && <strong>Will this write be accepted?</strong>}
        {!isHidden && latest && <Answer latest={latest} />}
        {failure && (
          <>
            <strong className="badge">
              <Icon name="question" />
              No verdict
            </strong>{' '}
            <span className="soft">{failure.kind === 'scenario' ? failure.message : 'The engine failed.'}</span>
          </>
        )}{' '}
        {!isHidden && (isSlow || !(latest ?? failure)) && <span className="tag">working…</span>}
      </p>
      {isHidden && (
        <div className="row">
          {guess(true, 'Accepted')}
          {guess(false, 'Refused')}
          {guess(null, 'Reveal')}
        </div>
      )}
    </div>
  )
}
