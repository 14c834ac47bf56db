import type { ReactNode } from 'react'
import { useIsPainted } from '../../state/answers/painted.ts'
import { continueFromResult } from '../../state/scenario/edits.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Guarded } from '../../ui/guarded.tsx'
import { Icon } from '../../ui/icon.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { Departures } from './departures.tsx'
import { isBlank } from './summary.ts'
import { VerdictLine } from './verdict.tsx'

const Strips = onFirstUse(async () => (await import('../compare/strips.tsx')).Strips)

/** The band between the editors and the result. */
export function Outcome(): ReactNode {
  const report = useStore(({ latest }) => latest?.report)
  const hasResult = useStore(({ shown }) => shown !== undefined)
  const isPainted = useIsPainted()
  const isHidden = useStore(isConcealed)
  return (
    <div className="outcome">
      <div className="outcome-top">
        <VerdictLine />
        <div className="row push">
          {report && !isBlank(report) && (
            <span className="command">
              <code title={report.write.command}>{report.write.command}</code>
              <CopyButton compact label="Copy the command" text={report.write.command} />
            </span>
          )}
          <button className="button small" onClick={continueFromResult}>
            <Icon name="plus" />
            Continue from this result
          </button>
        </div>
      </div>
      {!isHidden && report && (
        <Departures notes={report.write.departures} subject={report.change && report.write.verdict.subject} />
      )}
      {!isHidden && (
        <div className="strips-room">
          <Guarded>{isPainted && hasResult && !isBlank(report) && <Strips />}</Guarded>
        </div>
      )}
    </div>
  )
}
