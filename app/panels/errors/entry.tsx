import type { MouseEvent, ReactNode } from 'react'
import type { Cause, Finding, Place } from '../../../src/workbench/light.ts'
import { reveal } from '../../editor/handle.ts'
import { revealIn, type TextId } from '../../editor/places.ts'
import { useStore } from '../../state/scenario/store.ts'
import { currentStep } from '../../state/scenario/view.ts'
import { Icon, type IconName } from '../../ui/icon.tsx'
import './errors.css'
import { Message } from './message.tsx'

const SORTS = {
  error: { name: 'error', tone: 'bad', label: 'Error' },
  warning: { name: 'warning', tone: 'warn', label: 'Warning' },
  condition: { name: 'warning', tone: 'warn', label: 'Condition' },
  hint: { name: 'bulb', tone: 'accent', label: 'Hint' },
  caveat: { name: 'question', tone: 'warn', label: 'Not modelled' },
  note: { name: 'info', tone: 'soft', label: 'Note' },
  fine: { name: 'check', tone: 'good', label: 'Fine' },
} satisfies Record<string, { name: IconName; tone: string; label: string }>

const MOST_PLACES = 5

/** A place in one of the scenario's texts; without `text`, in Submitted. */
interface Destination {
  text?: TextId
  place: Place
}

const goTo = ({ text, place }: Destination): void =>
  text === undefined ? reveal('Submitted', place) : revealIn(text, place)

function textName(text: TextId | undefined, current: number): string {
  if (text === undefined || text === current) return ''
  if (text === 'cluster') return 'Cluster, '
  return text === 0 ? 'Existing, ' : `step ${text + 1}, `
}

export function DestinationLink({ destination }: { destination: Destination }): ReactNode {
  const name = useStore(({ scenario }) => textName(destination.text, currentStep(scenario)))
  return (
    <button className="link place" onClick={() => goTo(destination)}>
      {name}
      <span className="unbroken">line {destination.place.line}</span>
    </button>
  )
}

interface Props {
  sort: keyof typeof SORTS
  places?: (Place | undefined)[]
  /** The text that the places are in, unless that is Submitted. */
  text?: TextId
  cause?: Cause
  children: ReactNode
}

/** One item of the Errors list. A click anywhere on it goes to its first place, as its link does for the keyboard. */
export function Entry({ sort, places = [], text, cause, children }: Props): ReactNode {
  const own = places.slice(0, MOST_PLACES).flatMap((place): Destination[] => (place ? [{ text, place }] : []))
  const causes = cause
    ? [{ text: cause.step, place: { line: cause.line, column: 1, endLine: cause.line, endColumn: 1 } }]
    : []
  const [first] = own
  const onClick = ({ target }: MouseEvent): void => {
    const isOnControl = target instanceof Element && target.closest('button, a')
    if (first && !isOnControl && getSelection()?.isCollapsed !== false) goTo(first)
  }
  return (
    <li className={`entry ${sort}${first ? ' leads' : ''}`} onClick={onClick}>
      <Icon {...SORTS[sort]} />
      <div className="entry-body">{children}</div>
      <div className="entry-places">
        {[...own, ...causes].map((destination, at) => (
          <DestinationLink key={at} destination={destination} />
        ))}
      </div>
    </li>
  )
}

/** The server's own words. */
export function FindingEntry({ finding, text }: { finding: Finding; text?: TextId }): ReactNode {
  const { sort, message, aside, places } = finding
  return (
    <Entry sort={sort} places={places} text={text}>
      <p className="words">
        <Message text={message} />
      </p>
      {aside && (
        <p className="soft">
          <Message text={aside} />
        </p>
      )}
    </Entry>
  )
}
