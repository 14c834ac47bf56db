import { Fragment, type ReactNode } from 'react'
import type { Expectation, Report, Verdict, Verb } from '../../../src/workbench/light.ts'
import { isConcealed, predict, useStore, type Answered } from '../../state/scenario/store.ts'
import { Icon } from '../../ui/icon.tsx'
import { Badge, ChangeBadge } from './badge.tsx'
import { counted, isBlank, summaryOf } from './summary.ts'
import './verdict.css'

const meets = ({ accepted, code }: Verdict, expect: Expectation): boolean =>
  expect === code || expect === (accepted ? 'accepted' : 'refused')

function OneObject({ report: { write, objects }, verb }: { report: Report; verb: Verb | undefined }): ReactNode {
  return (
    <>
      <Badge verdict={write.verdict} />{' '}
      <span className="verdict-subject">
        {objects.length > 1 ? counted(objects.length, 'object') : write.verdict.subject}
      </span>{' '}
      <span className="soft">{summaryOf(write, verb)}</span>
    </>
  )
}

/** What a reader who stops at the verdict must not miss. */
function warningTags({ step, steps, objects, departing, change, troubles }: Report): string[] {
  const warned = objects.filter(({ hasWarning }) => hasWarning).length
  const unchecked = change?.counts.unchecked ?? 0
  return [
    departing > 0 && (change ? `${departing} not all as asked` : 'not all as asked'),
    step > 0 && steps[0]?.hasUnexpectedRefusal && 'Existing has errors',
    change && warned > 0 && `${warned} with a warning`,
    unchecked > 0 ? `${unchecked} not checked` : troubles.caveats.length > 0 && 'with a caveat',
  ].filter((tag) => typeof tag === 'string')
}

function Answer({ latest: { scenario, report } }: { latest: Answered }): ReactNode {
  const verdicts = report.steps[report.step]?.verdicts ?? []
  const prediction = useStore(({ predictions }) => predictions[report.step])
  const { expect, verb } = scenario.steps[report.step] ?? {}
  const overall = verdicts.find(({ accepted }) => !accepted) ?? verdicts.at(-1) ?? report.write.verdict
  if (isBlank(report)) return <span className="soft">Nothing is submitted yet.</span>
  return (
    <>
      {report.change ? <ChangeBadge change={report.change} /> : <OneObject report={report} verb={verb} />}{' '}
      {warningTags(report).map((tag) => (
        <Fragment key={tag}>
          <span className="tag warn">{tag}</span>{' '}
        </Fragment>
      ))}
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
