import type { ReactNode } from 'react'
import type { ExpressionView } from '../../../src/workbench/policy-calls.ts'
import { DestinationLink } from '../errors/entry.tsx'

export function WrittenLink({ written }: { written: ExpressionView['written'] }): ReactNode {
  if (!written) return null
  const { step, line } = written
  return <DestinationLink destination={{ text: step, place: { line, column: 1, endLine: line, endColumn: 1 } }} />
}

export function Expression({ view }: { view: ExpressionView }): ReactNode {
  const { label, source, value, cost, isFailure, readings, message, written } = view
  return (
    <li className={isFailure ? 'expression failed' : 'expression'}>
      <div className="expression-head small">
        <strong>{label}</strong>
        <code className={isFailure ? 'bad' : undefined}>{value}</code>
        <span className="soft expression-cost">cost {cost.toLocaleString('en')}</span>
        <WrittenLink written={written} />
      </div>
      <pre>{source}</pre>
      {readings.length > 0 && (
        <ul className="readings small" aria-label="The values that decided">
          {readings.map((reading) => (
            <li key={reading.source}>
              <code>{reading.source}</code> <span className="soft">is</span>{' '}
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
