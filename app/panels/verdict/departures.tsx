import type { ReactNode } from 'react'
import type { FieldNote } from '../../../src/workbench/light.ts'
import { Icon } from '../../ui/icon.tsx'
import { PlaceLink } from '../../ui/place-link.tsx'
import { Prose } from '../../ui/prose.tsx'

/** Where an accepted write's result isn't what was submitted. `subject` names the object, among several. */
export function Departures({ notes, subject }: { notes: FieldNote[]; subject?: string }): ReactNode {
  if (notes.length === 0) return null
  return (
    <ul className="departures" aria-label="Asked for, and got" tabIndex={0}>
      {notes.map(({ field, label, value, got, reason, place }, at) => (
        <li key={at}>
          <Icon name="warning" tone="warn" /> {subject && `${subject}, `}
          <code>{field}</code>: {label} <code>{value}</code>, got <code>{got}</code>.{' '}
          <span className="soft">
            <Prose text={reason} />
          </span>{' '}
          <PlaceLink place={place} />
        </li>
      ))}
    </ul>
  )
}
