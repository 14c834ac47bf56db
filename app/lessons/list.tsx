import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { visit } from '../state/address/address.ts'
import { useStore } from '../state/scenario/store.ts'
import { DocsLink } from '../ui/docs-link.tsx'
import { nameOf, SECTIONS, wordsOf, type Entry } from './lesson.ts'
import './list.css'

const ENTRIES = Object.entries(
  import.meta.glob<Entry>('./*/*.yaml', { query: '?lesson-entry', import: 'default', eager: true }),
).map(([file, entry]) => ({ ...entry, name: nameOf(file), section: file.split('/')[1] }))

type Listed = (typeof ENTRIES)[number]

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
  const at = stops.indexOf(event.target as HTMLElement)
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (by) stops[at + by]?.focus()
  else if (event.key === 'Enter' && at === 0) stops[1]?.click()
  else return
  event.preventDefault()
}

function LessonLink({ name, title, summary, stepCount }: Listed): ReactNode {
  const isOpen = useStore(({ scenario }) => scenario.title === title)
  return (
    <a className="lesson" href={`#lesson/${name}`} aria-current={isOpen} onClick={open}>
      <strong>{title}</strong> <span className="small soft">{stepCount} steps</span>{' '}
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
      </p>
    </div>
  )
}
