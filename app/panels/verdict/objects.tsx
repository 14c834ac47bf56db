import type { ReactNode } from 'react'
import type { Report } from '../../../src/workbench/light.ts'
import { editView } from '../../state/scenario/edits.ts'
import { Icon, VerdictIcon } from '../../ui/icon.tsx'

const MOST_BUTTONS = 12

/** A verdict for each object of the step. With many, the refused ones are buttons and all are in a list. */
export function Objects({ report: { step, steps, write } }: { report: Report }): ReactNode {
  const all = [...steps[step]!.verdicts.entries()]
  if (all.length < 2) return null
  const isMany = all.length > MOST_BUTTONS
  const buttons = isMany ? all.filter(([, { accepted }]) => !accepted).slice(0, MOST_BUTTONS / 2) : all
  return (
    <div className="strip" role="group" aria-label="Objects">
      <span className="caption">Objects</span>
      {isMany && (
        <select
          className="input"
          aria-label="Object"
          value={write.document}
          onChange={({ target }) => editView({ document: Number(target.value) })}
        >
          {all.map(([index, { accepted, code, subject }]) => (
            <option key={index} value={index}>{`${accepted ? '✓' : '✗'} ${code} ${subject}`}</option>
          ))}
        </select>
      )}
      {buttons.map(([index, { accepted, code, subject, hasWarning, hasCaveat }]) => (
        <button
          key={index}
          className="button small chip"
          aria-pressed={index === write.document}
          onClick={() => editView({ document: index })}
        >
          <VerdictIcon accepted={accepted} />
          {subject} {code > 0 && <span className="soft">{code}</span>}
          {hasWarning && <Icon name="warning" tone="warn" label="with a warning" />}
          {hasCaveat && <Icon name="question" tone="warn" label="with a caveat" />}
        </button>
      ))}
    </div>
  )
}
