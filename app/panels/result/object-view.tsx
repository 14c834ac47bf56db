import type { ReactNode } from 'react'
import type { WriteView } from '../../../src/workbench/light.ts'
import { editView } from '../../state/scenario/edits.ts'
import { useStore, useView } from '../../state/scenario/store.ts'
import { CopyButton } from '../../ui/copy-button.tsx'
import { Lines } from '../../ui/lines.tsx'
import { onFirstUse } from '../../ui/on-first-use.tsx'
import { PlaceLink } from '../../ui/place-link.tsx'
import { Prose } from '../../ui/prose.tsx'

const Output = onFirstUse(async () => (await import('./output.tsx')).Output)

export function ViewSwitch({ name, label }: { name: 'reasons' | 'managedFields'; label: string }): ReactNode {
  const isOn = useView(name) ?? false
  return (
    <label className="check small soft">
      <input type="checkbox" checked={isOn} onChange={() => editView({ [name]: !isOn || undefined })} />
      {label}
    </label>
  )
}

/** It starts open if it is short, and says something that isn't beside the verdict already. */
function Dropped({ write: { dropped: notes, departures } }: { write: WriteView }): ReactNode {
  if (notes.length === 0) return null
  const isNews = notes.some(({ field }) => !departures.some((departure) => departure.field === field))
  return (
    <details className="dropped" open={isNews && notes.length <= 3}>
      <summary className="caption">Not in the result ({notes.length})</summary>
      <ul>
        {notes.map(({ field, label, value, reason, place }, at) => (
          <li key={at}>
            <span className="tag warn">{label}</span>{' '}
            <code>
              {field}: {value}
            </code>{' '}
            <span className="soft">
              <Prose text={reason} />
            </span>{' '}
            <PlaceLink place={place} />
          </li>
        ))}
      </ul>
    </details>
  )
}

function captionOf({ verdict, hadObject, lines }: WriteView, withChanges: boolean): string {
  if (!verdict.accepted) return `${verdict.subject} stays as it was:`
  if (!withChanges) return verdict.subject
  if (!hadObject) return `${verdict.subject} is new`
  return lines.some(({ change }) => change) ? `${verdict.subject}, against the existing one` : 'No line changed'
}

/** One write's object. It needs nothing else of the page, so other layouts can show it too. */
export function StoredObject({ write, withChanges }: { write: WriteView; withChanges: boolean }): ReactNode {
  const withReasons = useView('reasons')
  const kept = write.lines.filter(({ change }) => change !== 'removed')
  const lines = withChanges ? write.lines : kept.map(({ text, mark }) => ({ text, mark }))
  if (lines.length === 0)
    return (
      <p className="empty">
        {write.verdict.accepted ? 'The object is gone.' : `${write.verdict.subject} wasn't stored.`}
      </p>
    )
  return (
    <>
      <div className="view-bar">
        <p className="soft small">{captionOf(write, withChanges)}</p>
        <span className="push" />
        <ViewSwitch name="reasons" label="Reasons" />
        <ViewSwitch name="managedFields" label="managedFields" />
        <CopyButton compact label="Copy the object" text={kept.map(({ text }) => `${text}\n`).join('')} />
      </div>
      <Dropped write={write} />
      <Lines lines={lines} label={write.verdict.subject} fold={withChanges} withReasons={withReasons} />
    </>
  )
}

function Shown({ withChanges }: { withChanges: boolean }): ReactNode {
  const shown = useStore((state) => state.shown)
  if (!shown) return null
  const { write, output, step } = shown.report
  if (write.readOnly === 'hook')
    return <p className="empty">{write.verdict.subject} is a hook, which isn't run here.</p>
  if (write.readOnly) return <Output text={output ?? write.terminal} step={shown.scenario.steps[step]} />
  return <StoredObject write={write} withChanges={withChanges} />
}

export const ChangesView = (): ReactNode => <Shown withChanges />
export const ObjectView = (): ReactNode => <Shown withChanges={false} />
