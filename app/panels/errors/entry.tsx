import type { ReactNode } from 'react'
import type { Finding, Place } from '../../../src/workbench/light.ts'
import { reveal, type EditorName } from '../../editor/handle.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { PlaceLink } from '../../ui/place-link.tsx'
import './errors.css'

const SORTS = {
  error: ['error', 'bad', 'Error'],
  warning: ['warning', 'warn', 'Warning'],
  condition: ['warning', 'warn', 'Condition'],
  hint: ['bulb', 'accent', 'Hint'],
  caveat: ['question', 'warn', 'Not modelled'],
  note: ['info', 'soft', 'Note'],
  fine: ['check', 'good', 'Fine'],
} satisfies Record<string, [IconName, string, string]>

const MOST_PLACES = 5
const LONGEST_MESSAGE = 4000

export const clipped = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}… (${text.length} characters in all)` : text

interface Props {
  sort: keyof typeof SORTS
  places?: (Place | undefined)[]
  editor?: EditorName
  children: ReactNode
}

/** One item of the Errors list. A click anywhere on it goes to its first place, as its link does for the keyboard. */
export function Entry({ sort, places = [], editor = 'Submitted', children }: Props): ReactNode {
  const [icon, tone, label] = SORTS[sort]
  const [first] = places
  const goThere = (target: Element): void => {
    if (first && !target.closest('button') && getSelection()?.isCollapsed !== false) reveal(editor, first)
  }
  return (
    <li className={`entry ${sort}${first ? ' leads' : ''}`} onClick={({ target }) => goThere(target as Element)}>
      <Icon name={icon} tone={tone} label={label} />
      <div className="entry-body">{children}</div>
      <div className="entry-places">
        {places.slice(0, MOST_PLACES).map((place, at) => (
          <PlaceLink key={at} place={place} editor={editor} />
        ))}
      </div>
    </li>
  )
}

/** The server's own words. */
export function FindingEntry({ finding, editor }: { finding: Finding; editor?: EditorName }): ReactNode {
  const { sort, message, aside, places } = finding
  return (
    <Entry sort={sort} places={places} editor={editor}>
      <p className="words">{clipped(message)}</p>
      {aside && <p className="soft">{clipped(aside)}</p>}
    </Entry>
  )
}
