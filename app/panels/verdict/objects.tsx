import type { ReactNode } from 'react'
import type { ObjectVerdict, Report } from '../../../src/workbench/light.ts'
import { pickObject } from '../../state/answers/pick.ts'
import { useStore } from '../../state/scenario/store.ts'
import { VerdictIcon } from '../../ui/icon.tsx'
import { nameOf, summaryOf } from './summary.ts'

const groupOf = ({ effect, untouched, rolls }: ObjectVerdict): string =>
  untouched ?? (rolls ? 'changed, and rolls' : effect)

/** Which of a step's objects is showing, and the verdict on that one. */
export function Objects({ report: { step, objects, write, change } }: { report: Report }): ReactNode {
  const verb = useStore(({ scenario }) => scenario.steps[step]?.verb)
  if (!change) return null
  const { accepted, code, word } = write.verdict
  return (
    <div className="objects" role="group" aria-label="Objects">
      <select
        className="input"
        aria-label="Object"
        value={objects.find(({ document }) => document === write.document)?.key}
        onChange={({ target }) => pickObject(target.value)}
      >
        {[...new Set(objects.map(groupOf))].map((group) => (
          <optgroup key={group} label={group}>
            {objects
              .filter((object) => groupOf(object) === group)
              .map((object) => (
                <option key={object.key} value={object.key}>
                  {nameOf(object)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <p className="small">
        {write.readOnly !== 'hook' && (
          <>
            <VerdictIcon accepted={accepted} /> {code === 0 ? word : `${code} ${word}`}.{' '}
          </>
        )}
        <span className="soft">{summaryOf(write, verb)}</span>
      </p>
    </div>
  )
}
