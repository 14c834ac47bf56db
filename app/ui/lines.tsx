import { memo, useLayoutEffect, useState, type PointerEvent, type ReactNode } from 'react'
import type { Line } from '../../src/workbench/light.ts'
import { linesInView } from './fold.ts'
import './lines.css'
import { Prose } from './prose.tsx'
import { Rows } from './rows.tsx'
import { YamlText } from './yaml-text.tsx'

const LONG = 140
/** A browser takes seconds to lay out a megabyte on one line. */
const LONGEST = 5000
/** A wrapped line goes on under its own text, but no further in than this many characters. */
const DEEPEST_HANG = 16
const SIGNS = { added: '+', removed: '−' }

type RowProps = Pick<Line, 'text' | 'change'> & Partial<Line['mark']> & { withReason?: boolean }

export const LineRow = memo(function LineRow({ text, change, label, reason, tone, withReason }: RowProps): ReactNode {
  const Text = change === 'added' ? 'ins' : change === 'removed' ? 'del' : 'span'
  const classes = ['line', change, tone && `tone-${tone}`, label && 'marked', text.length > LONG && 'long']
  return (
    <div className={classes.filter(Boolean).join(' ')} data-reason={withReason ? undefined : reason}>
      <span className="line-sign">{change && SIGNS[change]}</span>
      <Text
        className="line-text"
        style={{ textIndent: `${Math.min(text.search(/\S|$/) + 2, DEEPEST_HANG)}ch hanging` }}
      >
        <YamlText text={text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text} />
      </Text>
      {label && <span className="line-mark">{label}</span>}
      {withReason && reason && (
        <span className="line-reason">
          <Prose text={reason} />
        </span>
      )}
    </div>
  )
})

interface Tip {
  reason: string
  element: Element
  /** Where the row was when the pointer came. */
  row: DOMRect
}

function Tooltip({ tip: { reason, element, row }, close }: { tip: Tip; close: () => void }): ReactNode {
  useLayoutEffect(() => {
    const done = new AbortController()
    const options = { capture: true, signal: done.signal }
    addEventListener('keydown', close, options)
    // A scroll may be of another pane, or the one that brought the row under the pointer.
    addEventListener('scroll', () => element.getBoundingClientRect().top !== row.top && close(), options)
    return () => done.abort()
  }, [close, element, row])
  const side = row.bottom < innerHeight - 96 ? { top: row.bottom + 2 } : { bottom: innerHeight - row.top + 2 }
  return (
    <p role="tooltip" className="line-tip" style={{ ...side, right: Math.max(8, innerWidth - row.right + 8) }}>
      <Prose text={reason} />
    </p>
  )
}

interface Props {
  lines: Line[]
  label: string
  /** Long unchanged stretches are folded away. */
  fold?: boolean
  /** Each mark's reason stands under its line, and not only in a tooltip. */
  withReasons?: boolean
}

/** YAML, with changes and marks beside its lines. */
export function Lines({ lines, label, fold, withReasons }: Props): ReactNode {
  const [tip, setTip] = useState<Tip>()
  const showTip = ({ target }: PointerEvent): void => {
    const row = target instanceof Element ? target.closest<HTMLElement>('[data-reason]') : null
    setTip(
      row?.dataset.reason ? { reason: row.dataset.reason, element: row, row: row.getBoundingClientRect() } : undefined,
    )
  }
  return (
    <figure
      className="lines"
      aria-label={label}
      onPointerOver={showTip}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setTip(undefined)}
    >
      <Rows items={lines} inView={fold ? linesInView(lines) : undefined} isChanged={({ change }) => Boolean(change)}>
        {({ text, change, mark }) => <LineRow text={text} change={change} {...mark} withReason={withReasons} />}
      </Rows>
      {tip && <Tooltip tip={tip} close={() => setTip(undefined)} />}
    </figure>
  )
}
