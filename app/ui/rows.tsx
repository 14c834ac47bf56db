import { Fragment, useState, type ReactNode } from 'react'
import { foldRows } from './fold.ts'
import { Icon } from './icon.tsx'

/** More rows than this in one go would hold up a keystroke. */
const BATCH = 400

interface Props<T> {
  items: T[]
  /** Which items may not be folded away; without it, none is. */
  inView?: boolean[]
  isChanged: (item: T) => boolean
  children: (item: T) => ReactNode
}

/** A long run of rows: it grows as it is scrolled, and its folds open on a click. */
export function Rows<T>({ items, inView = items.map(() => true), isChanged, children }: Props<T>): ReactNode {
  const [opened, setOpened] = useState<number[]>([])
  const [limit, setLimit] = useState(BATCH)
  const rows = foldRows(items, inView, opened)
  const grow = (): void => setLimit(limit + BATCH)
  const growWhenSeen = (button: HTMLElement | null): (() => void) => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && grow())
    if (button) observer.observe(button)
    return () => observer.disconnect()
  }
  return (
    <>
      {rows.slice(0, limit).map((row, position) => (
        <Fragment key={position}>
          {'item' in row ? (
            children(row.item)
          ) : (
            <button className="fold" onClick={() => setOpened([...opened, row.at])}>
              <Icon name="right" /> {row.folded.length}{' '}
              {row.folded.some(isChanged) ? 'lines, where only bookkeeping changed' : 'unchanged lines'}
            </button>
          )}
        </Fragment>
      ))}
      {rows.length > limit && (
        <button className="fold" ref={growWhenSeen} onClick={grow}>
          <Icon name="down" /> {rows.length - limit} more lines
        </button>
      )}
    </>
  )
}
