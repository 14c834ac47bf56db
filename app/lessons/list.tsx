import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { visit } from '../state/address/address.ts'
import { useStore } from '../state/scenario/store.ts'
import { DocsLink } from '../ui/docs-link.tsx'
import { Icon } from '../ui/icon.tsx'
import { ENTRIES, type Listed } from './entries.ts'
import { SECTIONS, wordsOf } from './lesson.ts'
import './list.css'
import { forgetProgress, taskId, useSolved } from './progress.ts'

function search(query: string): Listed[] {
  const wanted = wordsOf(query)
  return ENTRIES.filter(({ name, title, summary, words }) => {
    const text = `${name} ${title} ${summary} ${words}`.toLowerCase()
    return wanted.every((word) => text.includes(word))
  })
}

function open(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
  event.preventDefault()
  event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover()
  void visit(event.currentTarget.hash)
}

/** The arrow keys go through the search box and the lessons. Enter in the box opens the first. */
function move(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .lesson')]
  const at = stops.findIndex((stop) => stop === event.target)
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (by) stops[at + by]?.focus()
  else if (event.key === 'Enter' && at === 0) stops[1]?.click()
  else return
  event.preventDefault()
}

/** A lesson's length, or how far the reader has got with an exercise. */
function Extent({ title, stepCount, goals }: Listed): ReactNode {
  const solvedCount = useSolved((ids) => goals.filter((goal) => ids.includes(taskId(title, goal))).length)
  if (goals.length === 0) return `${stepCount} steps`
  if (solvedCount === 0) return goals.length === 1 ? '1 task' : `${goals.length} tasks`
  if (solvedCount < goals.length) return `${solvedCount} of ${goals.length} solved`
  return (
    <span className="good">
      <Icon name="check" /> solved
    </span>
  )
}

function LessonLink(entry: Listed): ReactNode {
  const { name, title, summary } = entry
  const isOpen = useStore(({ scenario }) => scenario.title === title)
  return (
    <a className="lesson" href={`#lesson/${name}`} aria-current={isOpen} onClick={open}>
      <strong>{title}</strong>{' '}
      <span className="small soft">
        <Extent {...entry} />
      </span>{' '}
      <span className="soft">{summary}</span>
    </a>
  )
}

/** On a phone the focus would bring up a keyboard over the list. */
function focusWithMouse(input: HTMLInputElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) requestAnimationFrame(() => input?.focus())
}

export function LessonList(): ReactNode {
  const [query, setQuery] = useState('')
  const found = search(query)
  const hasProgress = useSolved((ids) => ids.length > 0)
  return (
    <div className="lessons" onKeyDown={move}>
      <div className="lessons-search">
        <input
          ref={focusWithMouse}
          className="input"
          type="search"
          aria-label="Search the lessons"
          placeholder="Search: a field, a verb, a kind"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <span className="small soft" aria-live="polite">
          {found.length === 1 ? '1 lesson' : `${found.length} lessons`}
        </span>
      </div>
      {Object.entries(SECTIONS).map(([section, heading]) => {
        const entries = found.filter((entry) => entry.section === section)
        return (
          entries.length > 0 && (
            <div key={section}>
              <h2 className="caption">{heading}</h2>
              <ul>
                {entries.map((entry) => (
                  <li key={entry.name}>
                    <LessonLink {...entry} />
                  </li>
                ))}
              </ul>
            </div>
          )
        )
      })}
      <p className="lessons-foot soft">
        {found.length === 0 && 'No lesson has all of those words. '}
        <DocsLink page="teaching">Write your own</DocsLink>
        {hasProgress && (
          <button className="link" onClick={forgetProgress}>
            Forget what I solved
          </button>
        )}
      </p>
    </div>
  )
}
