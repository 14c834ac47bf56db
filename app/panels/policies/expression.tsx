import type { ReactNode } from 'react'
import type { ExpressionView } from '../../../src/workbench/policy-calls.ts'
import { DestinationLink } from '../errors/entry.tsx'

/** A longer value stands below its expression, and not beside its label. */
const LONGEST_BRIEF = 12

export function WrittenLink({ written }: { written: ExpressionView['written'] }): ReactNode {
  if (!written) return null
  const { step, line } = written
  return <DestinationLink destination={{ text: step, place: { line, column: 1, endLine: line, endColumn: 1 } }} />
}

export function Expression({ view }: { view: ExpressionView }): ReactNode {
  const { label, source, value, cost, isFailure, readings, message, written } = view
  const isBrief = value.length <= LONGEST_BRIEF
  const shownValue = <code className="expression-value">{value}</code>
  return (
    <li className={isFailure ? 'expression failed' : 'expression'}>
      <div className="expression-head small">
        <strong>{label}</strong>
        {isBrief && shownValue}
        <span className="soft expression-cost">cost {cost.toLocaleString('en')}</span>
        <WrittenLink written={written} />
      </div>
      <pre>{source}</pre>
      {!isBrief && value !== source && (
        <p className="small">
          <span className="soft">gives</span> {shownValue}
        </p>
      )}
      {readings.length > 0 && (
        <ul className="readings small" aria-label="The values that decided">
          {readings.map((reading) => (
            <li key={reading.source}>
              <code>{reading.source}</code> <span className="soft">{reading.verb}</span>{' '}
              <code className="value">{reading.value}</code>
              {reading.field && <span className="soft"> at {reading.field}</span>}
            </li>
          ))}
        </ul>
      )}
      {message && <p className="small soft">Message: {message}</p>}
    </li>
  )
}
