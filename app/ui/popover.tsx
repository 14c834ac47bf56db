import { useId, useRef, useState, type ReactNode } from 'react'
import { Guarded } from './guarded.tsx'
import { Icon } from './icon.tsx'

const MARGIN = 8

interface Props {
  /** The button's content, and the name of what it opens. */
  label: ReactNode
  name: string
  wide?: boolean
  buttonClass?: string
  /** Rendered only while it is open, so it may load on first use. */
  children: ReactNode
}

/** The browser's own popover, which closes on Escape or a click outside, hung below its button. */
export function Popover({ label, name, wide, buttonClass = 'quiet', children }: Props): ReactNode {
  const id = useId()
  const button = useRef<HTMLButtonElement>(null)
  const [isOpen, setOpen] = useState(false)
  const place = (popover: HTMLElement): void => {
    const { left, bottom } = button.current!.getBoundingClientRect()
    const width = Number.parseFloat(getComputedStyle(popover).width)
    const room = document.documentElement.clientWidth - width - MARGIN
    popover.style.left = `${Math.max(MARGIN, Math.min(left, room))}px`
    popover.style.top = `${bottom + 4}px`
    popover.style.maxHeight = `${innerHeight - bottom - 2 * MARGIN}px`
  }
  return (
    <>
      <button ref={button} className={`button ${buttonClass}`} popoverTarget={id} aria-expanded={isOpen}>
        {label}
        <Icon name="down" />
      </button>
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={name}
        className={wide ? 'popover wide' : 'popover'}
        onBeforeToggle={({ newState, currentTarget }) => {
          if (newState === 'open') place(currentTarget)
          setOpen(newState === 'open')
        }}
      >
        {isOpen && <Guarded>{children}</Guarded>}
      </div>
    </>
  )
}
