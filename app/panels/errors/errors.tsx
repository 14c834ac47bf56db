import { useEffect, useRef, type ReactNode } from 'react'
import type { ObjectFindings, Remark, Report } from '../../../src/workbench/light.ts'
import { pickObject } from '../../state/answers/pick.ts'
import { isConcealed, useStore, useView, type Answered } from '../../state/scenario/store.ts'
import { DocsLink } from '../../ui/docs-link.tsx'
import { Guarded } from '../../ui/guarded.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Prose } from '../../ui/prose.tsx'
import { clientOf, counted, isBlank, nameOf } from '../verdict/summary.ts'
import { Hints, hintsOn, Repairs, useAdvice, type ShownAdvice } from './advice.tsx'
import { EarlierSteps } from './earlier-steps.tsx'
import { Entry, FindingEntry } from './entry.tsx'
import { Message } from './message.tsx'

const FailureEntry = onFirstUse(async () => (await import('./failure.tsx')).FailureEntry)

/** Among several objects, each one's errors stand under its name. Picking the object scrolls the pane to them. */
function ObjectHeading({
  object: { verdict, findings },
  isShown,
}: {
  object: ObjectFindings
  isShown: boolean
}): ReactNode {
  const heading = useRef<HTMLLIElement>(null)
  const isPicked = useView('object') === verdict.key && findings.length > 0
  useEffect(() => {
    if (isPicked) heading.current?.closest('.pane-body')?.scrollTo({ top: heading.current.offsetTop })
  }, [isPicked])
  return (
    <li ref={heading} className="entry-heading">
      <button className="link" aria-current={isShown} onClick={() => pickObject(verdict.key, { tab: 'changes' })}>
        {nameOf(verdict)}
      </button>{' '}
      {!verdict.accepted && (
        <span className="soft">{verdict.code ? `${verdict.code} ${verdict.word}` : verdict.word}</span>
      )}
    </li>
  )
}

interface ObjectProps {
  object: ObjectFindings
  report: Report
  advice: ShownAdvice | undefined
}

function ObjectEntries({ object, report, advice }: ObjectProps): ReactNode {
  const { verdict, findings } = object
  if (findings.length === 0 && hintsOn(advice, report.step, verdict.key).length === 0) return null
  return (
    <>
      {report.change && <ObjectHeading object={object} isShown={verdict.document === report.write.document} />}
      {findings.map((finding, at) => (
        <FindingEntry key={at} finding={finding} />
      ))}
      {advice && <Hints advice={advice} step={report.step} object={verdict.key} />}
    </>
  )
}

/** Names the objects that a remark is on, unless it is on all. */
function Subjects({ remark: { subjects, count }, report }: { remark: Remark; report: Report }): ReactNode {
  if (count === 0 || count === report.objects.length) return null
  return (
    <p className="soft small">
      {subjects.join(', ')}
      {count > subjects.length && ` and ${count - subjects.length} more`}
    </p>
  )
}

/** The server's words, then why and what to do, then what wasn't modelled. */
export function Findings({ latest, withAdvice = true }: { latest: Answered; withAdvice?: boolean }): ReactNode {
  const { scenario, report } = latest
  const { objects, objectsLeftOut, errors, warnings, caveats, notes, terminal } = report.troubles
  const advice = useAdvice(withAdvice ? latest : undefined)
  return (
    <>
      <ul className="entries">
        <EarlierSteps report={report} advice={advice} />
        {errors + warnings === 0 && (
          <Entry sort="fine">
            <p className="soft">
              No errors or warnings
              {!isBlank(report) &&
                report.output === undefined &&
                ` for ${report.change ? 'any object' : report.write.verdict.subject}`}
              .
            </p>
          </Entry>
        )}
        {objects.map((object) => (
          <ObjectEntries key={object.verdict.key} object={object} report={report} advice={advice} />
        ))}
        {objectsLeftOut > 0 && (
          <Entry sort="note">
            <p className="soft">{counted(objectsLeftOut, 'more object')} with errors or warnings: see Overview.</p>
          </Entry>
        )}
        {advice && <Repairs advice={advice} step={report.step} />}
        {caveats.map((caveat) => (
          <Entry key={caveat.text} sort="caveat">
            <p>
              <strong>Caveat.</strong> <Prose text={caveat.text} />{' '}
              <DocsLink page="fidelity">Known differences</DocsLink>
            </p>
            <Subjects remark={caveat} report={report} />
          </Entry>
        ))}
        {notes.map((note) => (
          <Entry key={note.text} sort="note">
            <p className="soft">
              <Prose text={note.text} />
            </p>
          </Entry>
        ))}
      </ul>
      {terminal && report.output === undefined && (
        <div className="terminal">
          <h3 className="caption">{clientOf(scenario.steps[report.step]?.verb)} prints</h3>
          <pre>
            <Message text={terminal} />
          </pre>
        </div>
      )}
    </>
  )
}

export function Errors({ withAdvice }: { withAdvice?: boolean }): ReactNode {
  const latest = useStore((state) => state.latest)
  const failure = useStore((state) => state.failure)
  const isHidden = useStore(isConcealed)
  const { errors = 0, warnings = 0 } = (isHidden ? undefined : latest?.report.troubles) ?? {}
  return (
    <section className="pane" aria-label="Errors">
      <div className="bar">
        <h2>Errors</h2>
        {errors > 0 && <span className="tag bad">{counted(errors, 'error')}</span>}
        {warnings > 0 && <span className="tag warn">{counted(warnings, 'warning')}</span>}
      </div>
      <div className="pane-body" tabIndex={0}>
        {failure && (
          <Guarded>
            <ul className="entries">
              <FailureEntry failure={failure} />
            </ul>
          </Guarded>
        )}
        {latest &&
          (isHidden ? (
            <p className="empty">Hidden until the verdict is revealed.</p>
          ) : (
            <Findings latest={latest} withAdvice={withAdvice} />
          ))}
      </div>
    </section>
  )
}
