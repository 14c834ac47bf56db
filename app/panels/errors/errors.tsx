import type { ReactNode } from 'react'
import type { Report } from '../../../src/workbench/light.ts'
import type { Failure } from '../../state/answers/lane.ts'
import { withReleases } from '../../state/scenario/with-releases.ts'
import { refresh } from '../../state/answers/results.ts'
import { isConcealed, useStore, type Answered } from '../../state/scenario/store.ts'
import { pickStep } from '../../state/scenario/edits.ts'
import { DocsLink } from '../../ui/docs-link.tsx'
import { Prose } from '../../ui/prose.tsx'
import { Advice } from './advice.tsx'
import { clipped, Entry, FindingEntry } from './entry.tsx'

const MOST_EARLIER = 5

function FailureEntry({ failure: { kind, message } }: { failure: Failure }): ReactNode {
  const lead = { scenario: '', crash: 'The engine crashed. ', overrun: 'The engine was stopped. ' }[kind]
  return (
    <Entry sort="error">
      <p>
        {lead}
        {clipped(message)}
      </p>
      {kind === 'scenario' && message.includes('feature gate') && (
        <button className="button small offer" onClick={() => withReleases(({ settleGates }) => settleGates())}>
          Set such gates aside
        </button>
      )}
      {kind !== 'scenario' && (
        <>
          <p className="soft">
            That is no verdict on your text, which is kept. The engine starts again at the next edit.
          </p>
          <button className="button small offer" onClick={() => void refresh()}>
            Try again
          </button>
        </>
      )}
    </Entry>
  )
}

/** A refusal or a caveat before this step changes what it meets, so it is never passed over in silence. */
function EarlierSteps({ report: { step, steps } }: { report: Report }): ReactNode {
  const errors = step > 0 ? steps[0]!.findings.filter(({ sort }) => sort === 'error') : []
  const others = [...steps.slice(0, step).entries()].filter(([, { verdicts }]) => verdicts.some((one) => one.hasCaveat))
  return (
    <>
      {errors.slice(0, MOST_EARLIER).map((finding, at) => (
        <FindingEntry
          key={at}
          finding={{ ...finding, aside: "This was refused in Existing, so it isn't in the cluster." }}
          editor="Existing"
        />
      ))}
      {others.slice(0, MOST_EARLIER).map(([index]) => (
        <Entry key={index} sort="note">
          <p className="soft">
            Part of{' '}
            <button className="link" onClick={() => pickStep(index)}>
              step {index + 1}
            </button>{' '}
            wasn't modelled.
          </p>
        </Entry>
      ))}
    </>
  )
}

/** The server's words, then why and what to do, then what wasn't modelled. */
export function Findings({ latest, withAdvice = true }: { latest: Answered; withAdvice?: boolean }): ReactNode {
  const { findings, caveats, notes, terminal, verdict } = latest.report.write
  return (
    <>
      <ul className="entries">
        <EarlierSteps report={latest.report} />
        {findings.length === 0 && (
          <Entry sort="fine">
            <p className="soft">No errors or warnings for {verdict.subject}.</p>
          </Entry>
        )}
        {findings.map((finding, at) => (
          <FindingEntry key={at} finding={finding} />
        ))}
        {withAdvice && <Advice latest={latest} />}
        {caveats.map((caveat) => (
          <Entry key={caveat} sort="caveat">
            <p>
              <strong>Caveat.</strong> <Prose text={caveat} /> <DocsLink page="fidelity">Known differences</DocsLink>
            </p>
          </Entry>
        ))}
        {notes.map((note) => (
          <Entry key={note} sort="note">
            <p className="soft">
              <Prose text={note} />
            </p>
          </Entry>
        ))}
      </ul>
      {terminal && (
        <div className="terminal">
          <h3 className="caption">kubectl prints</h3>
          <pre>{clipped(terminal)}</pre>
        </div>
      )}
    </>
  )
}

export function Errors({ withAdvice }: { withAdvice?: boolean }): ReactNode {
  const latest = useStore((state) => state.latest)
  const failure = useStore((state) => state.failure)
  const isHidden = useStore(isConcealed)
  const findings = isHidden ? [] : (latest?.report.write.findings ?? [])
  const errors = findings.filter(({ sort }) => sort === 'error').length
  const warnings = findings.length - errors
  return (
    <section className="pane" aria-label="Errors">
      <div className="bar">
        <h2>Errors</h2>
        {errors > 0 && <span className="tag bad">{errors === 1 ? '1 error' : `${errors} errors`}</span>}
        {warnings > 0 && <span className="tag warn">{warnings === 1 ? '1 warning' : `${warnings} warnings`}</span>}
      </div>
      <div className="pane-body" tabIndex={0}>
        {failure && (
          <ul className="entries">
            <FailureEntry failure={failure} />
          </ul>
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
