import { useState, type ReactNode } from 'react'
import type { OverviewRow } from '../../../src/workbench/light.ts'
import { pickObject, scrollToObject } from '../../state/answers/pick.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { Icon } from '../../ui/icon.tsx'
import { Prose } from '../../ui/prose.tsx'
import { nameOf } from '../verdict/summary.ts'
import './overview.css'

/** More rows than this in one go would hold up a keystroke. */
const BATCH = 200
const SHORTEST_FOLD = 4
const UNTOUCHED_LABELS = { waiting: 'removed', kept: 'kept', hook: 'hook', 'not-sent': 'not sent' }
const TONES: Record<string, string> = { refused: 'bad', removed: 'warn', created: 'good', rolls: 'accent' }

function labelOf({ untouched, verdict, effect }: OverviewRow): string {
  if (untouched) return UNTOUCHED_LABELS[untouched]
  return verdict?.rolls ? 'rolls' : effect
}

const isQuiet = (row: OverviewRow): boolean =>
  labelOf(row) === 'unchanged' && !row.departs && row.warnings.length + row.caveats.length === 0

function show({ key, verdict, line }: OverviewRow): void {
  if (!verdict) return scrollToObject(key, line)
  pickObject(key, { tab: 'changes' })
  // The row goes with its tab, and would take the keyboard's focus along.
  document.getElementById('tab-changes')?.focus({ preventScroll: true })
}

function Row({ row }: { row: OverviewRow }): ReactNode {
  const { verdict, details, detailsLeftOut, warnings, caveats } = row
  const label = labelOf(row)
  return (
    <li>
      <button className="overview-row" onClick={() => show(row)}>
        <span className={`tag ${TONES[label] ?? ''}`}>{label}</span>
        <span>
          <strong>{nameOf(row)}</strong>{' '}
          {verdict && !verdict.accepted && (
            <span className="soft">{verdict.code === 0 ? verdict.word : `${verdict.code} ${verdict.word}`}</span>
          )}{' '}
          {row.untouched === 'waiting' && <span className="soft">once nothing is refused</span>}
          {row.departs && <span className="tag warn">not all as asked</span>}{' '}
          {row.unchecked && <span className="tag warn">not checked</span>}
          {details.map((detail, at) => (
            <span key={at} className={`overview-line ${verdict ? row.effect : ''}`}>
              {detail}
            </span>
          ))}
          {detailsLeftOut > 0 && <span className="overview-line">and {detailsLeftOut} more</span>}
          {warnings.map((warning, at) => (
            <span key={at} className="overview-line">
              <Icon name="warning" tone="warn" label="Warning" /> {warning}
            </span>
          ))}
          {!row.unchecked &&
            caveats.map((caveat) => (
              <span key={caveat} className="overview-line">
                <Icon name="question" tone="warn" label="Caveat" /> <Prose text={caveat} />
              </span>
            ))}
        </span>
      </button>
    </li>
  )
}

function RowList({ rows, label }: { rows: OverviewRow[]; label: string }): ReactNode {
  const [limit, setLimit] = useState(BATCH)
  return (
    <>
      <ul aria-label={label}>
        {rows.slice(0, limit).map((row, at) => (
          <Row key={at} row={row} />
        ))}
      </ul>
      {rows.length > limit && (
        <button className="fold" onClick={() => setLimit(limit + BATCH)}>
          <Icon name="down" /> {rows.length - limit} more
        </button>
      )}
    </>
  )
}

/** Every object of the step, worst first. Those with nothing to tell are folded away. */
export function Overview(): ReactNode {
  const { value, failure } = useAnswer('overview', 'main')
  const [showsQuiet, setShowsQuiet] = useState(false)
  if (failure) return <p className="empty">The objects couldn't be listed: {failure.message}</p>
  if (!value) return null
  const quiet = value.rows.filter(isQuiet)
  const isFolded = quiet.length >= SHORTEST_FOLD && quiet.length < value.rows.length
  return (
    <div className="overview">
      {value.commonCaveats.map((caveat) => (
        <p key={caveat} className="overview-caveat soft small">
          <Icon name="question" tone="warn" label="Caveat" /> <Prose text={caveat} />
        </p>
      ))}
      <RowList rows={isFolded ? value.rows.filter((row) => !isQuiet(row)) : value.rows} label="Objects, worst first" />
      {isFolded && (
        <button className="fold" aria-expanded={showsQuiet} onClick={() => setShowsQuiet(!showsQuiet)}>
          <Icon name={showsQuiet ? 'down' : 'right'} /> {quiet.length} unchanged
        </button>
      )}
      {isFolded && showsQuiet && <RowList rows={quiet} label="Unchanged objects" />}
    </div>
  )
}
